"""What an inducer gives, and the store that keeps it for each word."""

import hashlib
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse

from sensecomp.atomic import whole_or_absent
from sensecomp.count.space import Space
from sensecomp.files import read_json
from sensecomp.methods import find_method
from sensecomp.occurrences import Occurrences


@dataclass
class Senses:
    labels: np.ndarray  # the sense of each of the word's occurrences in the corpus; -1 for none
    prototypes: sparse.csr_array  # (senses, dimensions)
    distance: str  # by which a context is compared with the prototypes

    @property
    def sizes(self) -> np.ndarray:
        return np.bincount(self.labels[self.labels >= 0], minlength=self.prototypes.shape[0])

    def largest(self, top: int | None = None) -> np.ndarray:
        """The prototypes of the first `top` senses, which in an inventory are the largest."""
        return self.prototypes[:top].toarray()


class Clustering(NamedTuple):
    """What an inducer gives. Scoring senses needs only `assign`, and so is spared the work of `senses`."""

    assign: Callable[[Occurrences], np.ndarray]  # the sense of each of some new occurrences
    senses: Callable[[], Senses]


def by_size(labels: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The labels renumbered so that 0 is the most frequent, and the old number of each new one. -1 stays -1."""
    sizes = np.bincount(labels[labels >= 0])
    order = np.argsort(-sizes, kind="stable")
    return np.append(np.argsort(order), -1)[labels], order[: np.count_nonzero(sizes)]


def seeded(seed: int, name: str) -> np.random.Generator:
    """Each word has its own random numbers, so that no result depends on batching."""
    return np.random.default_rng([seed, *name.encode()])


def cluster_word(word: int, space: Space, *, method: str, seed: int, **settings: Any) -> Clustering:
    return find_method("induce", method)(word, space, seeded(seed, space.corpus.vocabulary.name(word)), **settings)


def draw_sample(eligible: np.ndarray, cap: int | None, rng: np.random.Generator) -> np.ndarray:
    """A mask of at most `cap` of the `eligible`."""
    sample = np.zeros(len(eligible), bool)
    sample[rng.permutation(np.flatnonzero(eligible))[:cap]] = True
    return sample


def in_batch(name: str, batch: int, batches: int) -> bool:
    """A word's batch doesn't depend on the other words."""
    return zlib.crc32(name.encode()) % batches == batch


class Inventory:
    """Any word's senses under one inducer, the largest first. They are induced on demand and kept in `folder`."""

    def __init__(self, space: Space, folder: Path) -> None:
        self.space, self.folder = space, folder
        self.inducer: dict[str, Any] = read_json(folder / "inducer.json")

    def __call__(self, word: int) -> Senses:
        name = self.space.corpus.vocabulary.name(word)
        readable = "".join(filter(str.isalnum, name[:-2]))[:40]
        path = self.folder / f"{readable}{name[-2:]}.{hashlib.sha1(name.encode()).hexdigest()[:8]}.npz"
        if not path.exists():
            senses = cluster_word(word, self.space, **self.inducer).senses()
            labels, order = by_size(senses.labels)
            _save(Senses(labels, sparse.csr_array(senses.prototypes)[order], senses.distance), path)
        with np.load(path) as stored:
            prototypes = sparse.csr_array((stored["data"], stored["indices"], stored["indptr"]), tuple(stored["shape"]))
            return Senses(stored["labels"], prototypes, str(stored["distance"]))


def _save(senses: Senses, path: Path) -> None:
    """All or nothing, since jobs may be killed and may race for a word."""
    prototypes = sparse.csr_array(senses.prototypes, dtype=np.float32)
    arrays = {name: np.asarray(getattr(prototypes, name)) for name in ("data", "indices", "indptr", "shape")}
    with whole_or_absent(path) as scratch, scratch.open("wb") as file:
        np.savez(file, allow_pickle=False, labels=senses.labels.astype(np.int32), distance=senses.distance, **arrays)
