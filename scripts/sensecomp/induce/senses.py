"""What an inducer gives, and the inventory that keeps it for each word."""

import hashlib
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse

from sensecomp.corpus.occurrences import Occurrences
from sensecomp.count.space import Space
from sensecomp.errors import InputError
from sensecomp.files.atomic import whole_or_absent
from sensecomp.induce.sample import names_apart
from sensecomp.model.methods import find_method
from sensecomp.model.records import Inducer, Method
from sensecomp.numeric.similarity import cosine

REMEMBERED = 256  # words whose senses are in no folder
OPTIONAL = {"names": bool, "chances": np.float16, "typicality": np.float16, "stability": np.float32, "order": np.int32}


@dataclass
class Senses:
    labels: np.ndarray  # the sense of each of the word's occurrences in the corpus; -1 for none
    prototypes: sparse.csr_array  # (senses, dimensions)
    distance: str  # by which a context is compared with the prototypes
    names: np.ndarray | None = None  # a mask of the occurrences that are names, and so -1; None if none can be
    chances: np.ndarray | None = None  # (occurrences, senses); each row sums to 1
    typicality: np.ndarray | None = None  # (occurrences,); the higher, the better an example of its sense
    stability: np.ndarray | None = None  # (senses,), from 0 to 1
    kept: dict[str, np.ndarray] = field(default_factory=dict)  # the inducer's own, which are stored as they are
    order: np.ndarray | None = None  # in an inventory, the inducer's own number for each sense

    @classmethod
    def of(cls, occurrences: Occurrences, labels: np.ndarray, space: Space) -> "Senses":
        """Each sense's prototype is counted from its occurrences."""
        return cls(labels, space.prototypes(occurrences, labels), "cosine")

    @classmethod
    def of_chances(cls, occurrences: Occurrences, chances: np.ndarray, space: Space, **more: Any) -> "Senses":
        """Each occurrence has its likeliest sense, unless it is a name. `more` are any of the other fields."""
        names, labels = names_apart(occurrences), chances.argmax(axis=1)
        if names is not None:
            labels[names] = -1
        return replace(cls.of(occurrences, labels, space), names=names, chances=chances, **more)

    def largest_first(self) -> "Senses":
        """Renumbered, without any empty sense, and as precise as they are stored."""
        labels, order = by_size(self.labels)
        prototypes = sparse.csr_array(self.prototypes, dtype=np.float32)[order]
        senses = replace(self, labels=labels, prototypes=prototypes, order=order)
        senses.chances = None if self.chances is None else senses.in_order(self.chances)
        senses.stability = None if self.stability is None else self.stability[order]
        return replace(senses, **{name: array.astype(OPTIONAL[name]) for name, array in senses.optional().items()})

    def in_order(self, chances: np.ndarray) -> np.ndarray:
        """From the inducer's own numbers for the senses to these."""
        chances = np.maximum(chances[:, self.order].astype(np.float32), 1e-30)
        return chances / chances.sum(axis=1, keepdims=True)

    def optional(self) -> dict[str, Any]:
        return {name: np.asarray(array) for name in OPTIONAL if (array := getattr(self, name)) is not None}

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
    chances: Callable[[Occurrences], np.ndarray] | None = None  # of each sense for each of them: (new, senses)

    @classmethod
    def of_chances(cls, chances: Callable[[Occurrences], np.ndarray], senses: Callable[[], Senses]) -> "Clustering":
        return cls(lambda new: chances(new).argmax(axis=1), senses, chances)


def by_size(labels: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The labels renumbered so that 0 is the most frequent, and the old number of each new one. -1 stays -1."""
    sizes = np.bincount(labels[labels >= 0])
    order = np.argsort(-sizes, kind="stable")
    return np.append(np.argsort(order), -1)[labels], order[: np.count_nonzero(sizes)]


def seeded(seed: int, name: str) -> np.random.Generator:
    """Each word has its own random numbers, so that no result depends on batching."""
    return np.random.default_rng([seed, *name.encode()])


def cluster_word(word: int, space: Space, *, method: Method, seed: int, **settings: Any) -> Clustering:
    """An inducer may give just a label for each of the word's occurrences."""
    found = find_method("induce", method)(word, space, seeded(seed, space.corpus.vocabulary.name(word)), **settings)
    if isinstance(found, Clustering):
        return found
    occurrences, labels = space.corpus.occurrences(word), np.asarray(found)
    if labels.shape != (len(occurrences),) or labels.dtype.kind not in "iub" or labels.max() < 0:
        raise InputError("An inducer must give a whole number for each of the word's occurrences, and not only -1.")
    labels = by_size(np.maximum(labels.astype(int), -1))[0]
    senses = Senses.of(occurrences, labels, space)

    def assign(new: Occurrences) -> np.ndarray:
        return cosine(space.prototypes(new, np.arange(len(new))).toarray(), senses.largest()).argmax(axis=1)

    return Clustering(assign, lambda: senses)


def draw_sample(eligible: np.ndarray, cap: int | None, rng: np.random.Generator) -> np.ndarray:
    """A mask of at most `cap` of the `eligible`."""
    sample = np.zeros(len(eligible), bool)
    sample[rng.permutation(np.flatnonzero(eligible))[:cap]] = True
    return sample


def in_batch(name: str, batch: int, batches: int) -> bool:
    """A word's batch doesn't depend on the other words."""
    return zlib.crc32(name.encode()) % batches == batch


class Inventory:
    """Any word's senses under one inducer, the largest first: from `folders` if they have it, or else induced now."""

    def __init__(self, space: Space, inducer: Inducer, folders: Sequence[Path] = ()) -> None:
        self.space, self.inducer, self.folders = space, inducer, list(folders)
        self._induced = lru_cache(REMEMBERED)(self.induce)

    def __call__(self, word: int) -> Senses:
        for folder in self.folders:
            if (path := folder / self.file_name(word)).exists():
                return load_senses(path)
        return self._induced(word)

    def file_name(self, word: int) -> str:
        name = self.space.corpus.vocabulary.name(word)
        readable = "".join(filter(str.isalnum, name[:-2]))[:40]
        return f"{readable}{name[-2:]}.{hashlib.sha1(name.encode()).hexdigest()[:8]}.npz"

    def induce(self, word: int) -> Senses:
        return cluster_word(word, self.space, **self.inducer).senses().largest_first()

    def save(self, word: int, senses: Senses, folder: Path) -> None:
        """All or nothing, since queries may be killed and may race for a word."""
        arrays = {name: np.asarray(getattr(senses.prototypes, name)) for name in ("data", "indices", "indptr", "shape")}
        arrays |= {"labels": senses.labels.astype(np.int32), "word": np.array(self.space.corpus.vocabulary.name(word))}
        arrays |= senses.optional() | {f"kept.{name}": array for name, array in senses.kept.items()}
        with whole_or_absent(folder / self.file_name(word)) as scratch, scratch.open("wb") as file:
            np.savez(file, allow_pickle=False, distance=senses.distance, **arrays)


def load_senses(path: Path) -> Senses:
    with np.load(path) as stored:
        prototypes = sparse.csr_array((stored["data"], stored["indices"], stored["indptr"]), tuple(stored["shape"]))
        kept = {name.removeprefix("kept."): stored[name] for name in stored if name.startswith("kept.")}
        optional = {name: stored[name] for name in OPTIONAL if name in stored}
        return Senses(stored["labels"], prototypes, str(stored["distance"]), kept=kept, **optional)
