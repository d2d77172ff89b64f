"""The collocations and the thesaurus that Reddy et al. (section 3.2.1) took from Sketch Engine."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy import sparse

from sensecomp.corpus import Corpus
from sensecomp.count.cooccurrence import count_windows, weigh
from sensecomp.files import read_json, write_json
from sensecomp.occurrences import Window, commonest


class Scored(NamedTuple):
    """Words with their scores, the best first."""

    words: np.ndarray
    scores: np.ndarray


def build_relations(corpus: Corpus, out: Path, *, window: int, top: int, words: int, dimensions: int) -> None:
    """Store the thesaurus: a PPMI vector of length 1 for each of the `words` commonest content words."""
    dimensions, words = (min(size, corpus.vocabulary.content_words) for size in (dimensions, words))
    blocks = count_windows(corpus.shards, words, dimensions, window)
    thesaurus = sparse.vstack([_profiles(counts, corpus) for counts in blocks], format="csr")
    sparse.save_npz(out / "thesaurus.npz", thesaurus, compressed=False)
    write_json(out / "relations.json", {"window": window, "top": top})


class Relations:
    def __init__(self, corpus: Corpus, folder: Path) -> None:
        settings = read_json(folder / "relations.json")
        self.corpus, self.window, self.top = corpus, Window(settings["window"]), settings["top"]
        self.thesaurus = sparse.load_npz(folder / "thesaurus.npz")

    def collocations(self, word: int) -> Scored:
        """The content words with the highest Dice coefficient, 2 f(word, other) / (f(word) + f(other))."""
        counts = self.corpus.vocabulary.counts
        together = self._neighbours(word, self.corpus.vocabulary.content_words)
        return self._best(2 * together / (counts[word] + counts[: len(together)]), word)

    def similar(self, word: int) -> Scored:
        """The words of the same class whose PPMI vectors have the highest cosine with this word's."""
        profile = _profiles(self._neighbours(word, self.thesaurus.shape[1])[None], self.corpus).toarray()[0]
        classes = self.corpus.vocabulary.classes
        return self._best((self.thesaurus @ profile) * (classes[: self.thesaurus.shape[0]] == classes[word]), word)

    def _neighbours(self, word: int, size: int) -> np.ndarray:
        return self.corpus.occurrences(word).totals(commonest(size), self.window)

    def _best(self, scores: np.ndarray, word: int) -> Scored:
        others = np.flatnonzero(scores > 0)
        others = others[others != word]
        best = others[np.argsort(-scores[others], kind="stable")[: self.top]]
        return Scored(best, scores[best].astype(np.float64))


def _profiles(counts: np.ndarray, corpus: Corpus) -> sparse.csr_array:
    vectors = weigh(counts, corpus.vocabulary.counts[: counts.shape[1]], "ppmi")
    vectors.data /= np.repeat(np.sqrt(vectors.power(2).sum(axis=1)), np.diff(vectors.indptr))
    return vectors
