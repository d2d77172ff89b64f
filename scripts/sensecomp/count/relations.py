"""The collocations and the thesaurus that Reddy et al. (section 3.2.1) took from Sketch Engine."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy import sparse

from sensecomp.corpus import Corpus
from sensecomp.corpus.occurrences import Window, commonest
from sensecomp.count.cooccurrence import count_windows, weigh
from sensecomp.count.grammar import Source
from sensecomp.count.triples import PARTS, Triples, save_triples
from sensecomp.files.damage import opening
from sensecomp.files.plain import read_json, write_json
from sensecomp.numeric.similarity import unit_rows


class Scored(NamedTuple):
    """Words with their scores, the best first."""

    words: np.ndarray
    scores: np.ndarray


def build_relations(
    corpus: Corpus,
    out: Path,
    *,
    grammars: Sequence[Source],
    thesaurus: str,
    window: int,
    top: int,
    words: int,
    dimensions: int,
    association: str,
) -> str:
    """Store the triples of the `words` commonest content words, and if the thesaurus is by windows, their vectors.

    Gives the warning of `save_triples`.
    """
    dimensions, words = (min(size, corpus.vocabulary.content_words) for size in (dimensions, words))
    warning = save_triples(corpus, grammars, words, out)
    settings = {"window": window, "top": top, "association": association, "shape": None}
    if thesaurus == "windows":
        blocks = count_windows(corpus.shards, words, dimensions, window)
        profiles = sparse.vstack([_profiles(counts, corpus) for counts in blocks], format="csr")
        for name in PARTS:
            np.save(out / f"{name}.npy", getattr(profiles, name))
        settings["shape"] = profiles.shape
    write_json(out / "relations.json", settings)
    return warning


class Relations:
    def __init__(self, corpus: Corpus, folder: Path) -> None:
        settings = read_json(folder / "relations.json")
        self.corpus, self.window, self.top = corpus, Window(settings["window"]), settings["top"]
        self.association, self._folder = settings["association"], folder
        self._profiles: sparse.csr_array | None = None  # of a thesaurus by windows
        if settings["shape"]:
            with opening(folder):
                arrays = tuple(np.load(folder / f"{name}.npy", mmap_mode="r") for name in PARTS)
            self._profiles = sparse.csr_array(arrays, tuple(settings["shape"]))

    @cached_property
    def triples(self) -> Triples:
        """A run in format 1 has none."""
        return Triples(self.corpus, self._folder)

    def collocations(self, word: int) -> Scored:
        """The content words with the highest Dice coefficient, 2 f(word, other) / (f(word) + f(other))."""
        counts = self.corpus.vocabulary.counts
        together = self._neighbours(word, self.corpus.vocabulary.content_words)
        dice = 2 * together / (counts[word] + counts[: len(together)])
        if self.association == "logdice":
            return self._best(14 + np.log2(np.maximum(dice, 2**-14)), word)
        return self._best(dice, word)

    def similar(self, word: int) -> Scored:
        """The most similar words of the same class: by their relations, or by the cosine of their windows' PPMI."""
        if self._profiles is None:
            scores = self.triples.similarities(word)
        else:
            counts = self._neighbours(word, self._profiles.shape[1])[None]
            scores = self._profiles @ _profiles(counts, self.corpus).toarray()[0]
        classes = self.corpus.vocabulary.classes
        scores[classes[: len(scores)] != classes[word]] = 0
        return self._best(scores, word)

    def _neighbours(self, word: int, size: int) -> np.ndarray:
        return self.corpus.occurrences(word).totals(commonest(size), self.window)

    def _best(self, scores: np.ndarray, word: int) -> Scored:
        others = np.flatnonzero(scores > 0)
        others = others[others != word]
        best = others[np.argsort(-scores[others], kind="stable")[: self.top]]
        return Scored(best, scores[best].astype(np.float64))


def _profiles(counts: np.ndarray, corpus: Corpus) -> sparse.csr_array:
    return unit_rows(weigh(counts, corpus.vocabulary.counts[: counts.shape[1]], "ppmi"))
