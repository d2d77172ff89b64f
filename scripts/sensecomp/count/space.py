"""A vector space: one block of contexts, or a blend of several side by side."""

import os
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

import numpy as np
from scipy import sparse

from sensecomp.corpus import Corpus
from sensecomp.corpus.occurrences import Occurrences
from sensecomp.count.block import Block
from sensecomp.count.given import Given
from sensecomp.files.damage import opening
from sensecomp.files.plain import read_json, write_json
from sensecomp.numeric.similarity import unit

MOST = 20_000  # occurrences of a function word or an expression that make its vector: `the` has millions


def build_blend(parts: Sequence[Path], out: Path, *, weights: Sequence[float]) -> None:
    """The parts are the folders of blocks. They are recorded as seen from the folder that holds `out`."""
    vectors = [np.load(part / "vectors.npy", mmap_mode="r") for part in parts]
    words = min(map(len, vectors))
    np.save(out / "vectors.npy", _blend([block[:words] for block in vectors], weights))
    write_json(out / "space.json", {"blend": [os.path.relpath(part, out.parent) for part in parts], "weights": weights})


class Space:
    def __init__(self, corpus: Corpus, folder: Path) -> None:
        settings = read_json(folder / "space.json")
        self.corpus, self._weights = corpus, settings.get("weights")
        parts = [folder.parent / name for name in settings.get("blend", [folder.name])]
        self.blocks, self._given = [Block(corpus, part) for part in parts], list(map(Given.load, parts))
        with opening(folder):
            self.vectors = np.asarray(np.load(folder / "vectors.npy", mmap_mode="r"))  # of the commonest content words
        self.dimensions: int = self.vectors.shape[1]
        self.basis, self.window = self.blocks[0].basis, self.blocks[0].window

    def exemplars(self, occurrences: Occurrences) -> sparse.csr_array:
        """The basis words around each occurrence: (occurrences, basis) counts."""
        return occurrences.contexts(self.basis, self.window)

    def prototype(self, occurrences: Occurrences, weights: np.ndarray | None = None) -> np.ndarray:
        """The vector of the occurrences' summed contexts, each of which may have a weight; zero if there are none."""
        return self.prototypes(occurrences, np.zeros(len(occurrences), int), weights).toarray()[0]

    def prototypes(
        self, occurrences: Occurrences, labels: np.ndarray, weights: np.ndarray | None = None
    ) -> sparse.csr_array:
        """The prototype of each label's occurrences: (labels, dimensions)."""
        vectors = [block.weigh(occurrences.group_totals(labels, block.counts, weights)) for block in self.blocks]
        return sparse.csr_array(_blend([v.toarray() for v in vectors], self._weights)) if self._weights else vectors[0]

    def vector(self, word: int) -> np.ndarray:
        """Any word's first-order vector, which is its single prototype."""
        if word < len(self.vectors):
            return self.vectors[word]
        occurrences = self.corpus.occurrences(word)
        if word >= self.corpus.vocabulary.content_words:
            occurrences = occurrences.evenly(MOST)
        vectors = [
            given.vector(word)
            if given and occurrences.length == 1
            else block.weigh(occurrences.group_totals(np.zeros(len(occurrences), int), block.counts)).toarray()[0]
            for block, given in zip(self.blocks, self._given)
        ]
        return _blend(vectors, self._weights) if self._weights else vectors[0]

    def lacks(self, word: int) -> bool:
        """Whether the space, or a part of it, comes from a file that doesn't have the word."""
        return any(given and not given.vector(word).any() for given in self._given)

    def cosines(self, vectors: np.ndarray) -> np.ndarray:
        """Of a vector, or of each of several, with each stored word."""
        return unit(vectors).astype(np.float32) @ self.vectors.T / self._lengths

    @cached_property
    def _lengths(self) -> np.ndarray:
        return np.maximum(np.sqrt(np.einsum("ij,ij->i", self.vectors, self.vectors)), 1e-30)


def _blend(blocks: Sequence[np.ndarray], weights: Sequence[float]) -> np.ndarray:
    return unit(np.hstack([weight * unit(block) for block, weight in zip(blocks, weights)])).astype(np.float32)
