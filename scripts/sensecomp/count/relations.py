"""The collocations and the thesaurus that Reddy et al. (section 3.2.1) took from Sketch Engine."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy import sparse

from sensecomp.corpus import Corpus
from sensecomp.corpus.occurrences import Window, commonest
from sensecomp.count.cooccurrence import count_windows, weigh
from sensecomp.files.damage import opening
from sensecomp.files.plain import read_json, write_json
from sensecomp.numeric.similarity import unit_rows

PARTS = ("data", "indices", "indptr")  # of the thesaurus, each in a file that can be mapped


class Scored(NamedTuple):
    """Words with their scores, the best first."""

    words: np.ndarray
    scores: np.ndarray


def build_relations(
    corpus: Corpus, out: Path, *, window: int, top: int, words: int, dimensions: int, association: str = "dice"
) -> None:
    """Store the thesaurus: a PPMI vector of length 1 for each of the `words` commonest content words."""
    dimensions, words = (min(size, corpus.vocabulary.content_words) for size in (dimensions, words))
    blocks = count_windows(corpus.shards, words, dimensions, window)
    thesaurus = sparse.vstack([_profiles(counts, corpus) for counts in blocks], format="csr")
    for name in PARTS:
        np.save(out / f"{name}.npy", getattr(thesaurus, name))
    write_json(
        out / "relations.json", {"window": window, "top": top, "association": association, "shape": thesaurus.shape}
    )


class Relations:
    def __init__(self, corpus: Corpus, folder: Path) -> None:
        settings = read_json(folder / "relations.json")
        self.corpus, self.window, self.top = corpus, Window(settings["window"]), settings["top"]
        self.association = settings["association"]
        with opening(folder):
            arrays = tuple(np.load(folder / f"{name}.npy", mmap_mode="r") for name in PARTS)
        self.thesaurus = sparse.csr_array(arrays, tuple(settings["shape"]))

    def collocations(self, word: int) -> Scored:
        """The content words with the highest Dice coefficient, 2 f(word, other) / (f(word) + f(other))."""
        counts = self.corpus.vocabulary.counts
        together = self._neighbours(word, self.corpus.vocabulary.content_words)
        dice = 2 * together / (counts[word] + counts[: len(together)])
        if self.association == "logdice":
            return self._best(14 + np.log2(np.maximum(dice, 2**-14)), word)
        return self._best(dice, word)

    def similar(self, word: int) -> Scored:
        """The words of the same class whose PPMI vectors have the highest cosine with this word's."""
        profile = _profiles(self._neighbours(word, self.thesaurus.shape[1])[None], self.corpus).toarray()[0]
        classes = self.corpus.vocabulary.classes
        cosines = self.thesaurus @ profile
        cosines[classes[: len(cosines)] != classes[word]] = 0
        return self._best(cosines, word)

    def _neighbours(self, word: int, size: int) -> np.ndarray:
        return self.corpus.occurrences(word).totals(commonest(size), self.window)

    def _best(self, scores: np.ndarray, word: int) -> Scored:
        others = np.flatnonzero(scores > 0)
        others = others[others != word]
        best = others[np.argsort(-scores[others], kind="stable")[: self.top]]
        return Scored(best, scores[best].astype(np.float64))


def _profiles(counts: np.ndarray, corpus: Corpus) -> sparse.csr_array:
    return unit_rows(weigh(counts, corpus.vocabulary.counts[: counts.shape[1]], "ppmi"))
