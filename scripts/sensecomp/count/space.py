"""A vector space whose dimensions are the commonest content words."""

from pathlib import Path

import numpy as np
from scipy import sparse

from sensecomp.arrays import append_rows
from sensecomp.corpus import Corpus
from sensecomp.count.cooccurrence import count_windows, weigh
from sensecomp.files import read_json, write_json
from sensecomp.occurrences import Occurrences, Window, commonest


def build_space(corpus: Corpus, out: Path, *, dimensions: int, words: int, window: int | None, weighting: str) -> None:
    """Store the first-order vectors of the `words` commonest content words."""
    dimensions, words = (min(size, corpus.vocabulary.content_words) for size in (dimensions, words))
    frequencies = corpus.vocabulary.counts[:dimensions]
    for counts in count_windows(corpus.shards, words, dimensions, window):
        append_rows(out / "vectors.npy", weigh(counts, frequencies, weighting).toarray())
    write_json(out / "space.json", {"window": window, "weighting": weighting})


class Space:
    def __init__(self, corpus: Corpus, folder: Path) -> None:
        settings = read_json(folder / "space.json")
        self.corpus = corpus
        self.window, self.weighting = Window(settings["window"]), settings["weighting"]
        self.vectors = np.asarray(np.load(folder / "vectors.npy", mmap_mode="r"))
        self.dimensions: int = self.vectors.shape[1]
        self.basis = commonest(self.dimensions)

    def weigh(self, counts: np.ndarray | sparse.csr_array) -> sparse.csr_array:
        return weigh(counts, self.corpus.vocabulary.counts[: self.dimensions], self.weighting)

    def exemplars(self, occurrences: Occurrences) -> sparse.csr_array:
        """The basis words around each occurrence: (occurrences, dimensions) counts."""
        return occurrences.contexts(self.basis, self.window)

    def prototype(self, occurrences: Occurrences) -> np.ndarray:
        """The weighted centroid of the occurrences' exemplars; zero if there are none."""
        return self.weigh(occurrences.totals(self.basis, self.window)[None]).toarray()[0]

    def prototypes(self, occurrences: Occurrences, labels: np.ndarray) -> sparse.csr_array:
        """The prototype of each label's occurrences: (labels, dimensions)."""
        return self.weigh(occurrences.group_totals(labels, self.basis, self.window))

    def vector(self, word: int) -> np.ndarray:
        """Any word's first-order vector, which is its single prototype."""
        return self.vectors[word] if word < len(self.vectors) else self.prototype(self.corpus.occurrences(word))
