"""What an inducer gives, and the store that keeps it for each word."""

import hashlib
import os
import uuid
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from scipy import sparse

from sensecomp.count.space import Space
from sensecomp.files import read_json
from sensecomp.methods import find_method
from sensecomp.occurrences import Occurrences


@dataclass
class Senses:
    labels: np.ndarray  # the sense of each occurrence in the corpus: 0 is the largest, -1 is none
    prototypes: sparse.csr_array  # (senses, dimensions)
    distance: str  # by which a context is compared with the prototypes
    assign: Callable[[Occurrences], np.ndarray] | None = None  # labels new occurrences; it isn't stored

    @property
    def sizes(self) -> np.ndarray:
        return np.bincount(self.labels[self.labels >= 0], minlength=self.prototypes.shape[0])

    def largest(self, top: int | None = None) -> np.ndarray:
        """The prototypes of the `top` largest senses."""
        return self.prototypes[:top].toarray()


def rank_by_size(labels: np.ndarray) -> np.ndarray:
    """The new number of each label, the most frequent first. Its last entry keeps -1 as -1."""
    order = np.argsort(-np.bincount(labels[labels >= 0]), kind="stable")
    return np.append(np.argsort(order), -1)


def draw_sample(eligible: np.ndarray, cap: int | None, rng: np.random.Generator) -> np.ndarray:
    """A mask of at most `cap` of the `eligible`."""
    sample = np.zeros(len(eligible), bool)
    sample[rng.permutation(np.flatnonzero(eligible))[:cap]] = True
    return sample


def in_batch(name: str, batch: int, batches: int) -> bool:
    """A word's batch doesn't depend on the other words."""
    return zlib.crc32(name.encode()) % batches == batch


class Inventory:
    """The senses of any word under one inducer. They are induced when first asked for, and kept in `folder`."""

    def __init__(self, space: Space, folder: Path) -> None:
        self.space, self.folder = space, folder
        self.settings: dict[str, Any] = read_json(folder / "inducer.json")
        self.method, self.seed = self.settings.pop("method"), self.settings.pop("seed")

    def rng(self, word: int) -> np.random.Generator:
        """Seeded by the word, so that no result depends on batching."""
        return np.random.default_rng([self.seed, *self.space.corpus.vocabulary.name(word).encode()])

    def induce(self, word: int) -> Senses:
        return find_method("induce", self.method)(word, self.space, self.rng(word), **self.settings)

    def __call__(self, word: int) -> Senses:
        name = self.space.corpus.vocabulary.name(word)
        readable = "".join(filter(str.isalnum, name[:-2]))[:40]
        path = self.folder / f"{readable}{name[-2:]}.{hashlib.sha1(name.encode()).hexdigest()[:8]}.npz"
        if not path.exists():
            _save(self.induce(word), path)
        with np.load(path) as stored:
            prototypes = sparse.csr_array((stored["data"], stored["indices"], stored["indptr"]), tuple(stored["shape"]))
            return Senses(stored["labels"], prototypes, str(stored["distance"]))


def _save(senses: Senses, path: Path) -> None:
    """All or nothing, since jobs may be killed and may race for a word."""
    prototypes = sparse.csr_array(senses.prototypes, dtype=np.float32)
    arrays = {name: np.asarray(getattr(prototypes, name)) for name in ("data", "indices", "indptr", "shape")}
    scratch = path.with_name(f".{uuid.uuid4().hex}.partial")
    try:
        with scratch.open("wb") as file:
            np.savez(
                file, allow_pickle=False, labels=senses.labels.astype(np.int32), distance=senses.distance, **arrays
            )
        os.replace(scratch, path)
    finally:
        scratch.unlink(missing_ok=True)
