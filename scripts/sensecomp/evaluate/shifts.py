"""Whether words' senses differ between groups of documents, by a permutation test that corrects for their number.

Each document counts once, with the shares of the senses among its uses, so that no long one decides.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numba import njit
from scipy import sparse
from scipy.special import xlogy

from sensecomp.numeric.arrays import offsets_of

PERMUTATIONS = 999


class Shift(NamedTuple):
    size: float  # the Jensen-Shannon divergence of the groups in bits, less the part that 1 shuffle in 20 would give
    p: float
    corrected: float  # for the number of words
    sense: int  # the one that differs most
    highest: int  # the group in which it is most clearly above its overall share
    lowest: int  # and below


def find_shifts(
    words: Sequence[tuple[np.ndarray, sparse.csr_array]],
    groups: np.ndarray,
    rng: np.random.Generator,
    progress: Callable[[range], Iterable[int]] = iter,
) -> list[Shift]:
    """Each word is as `by_document` gives it. `groups` numbers every document's."""
    shuffles = _Shuffles(words, groups)
    observed = shuffles.measure(np.argsort(shuffles.groups, kind="stable"))
    statistics = [observed.statistic]
    for _ in progress(range(PERMUTATIONS)):
        statistics.append(shuffles.measure(rng.permutation(len(shuffles.groups))).statistic)
    by_chance = np.quantile(statistics[1:], 0.95, axis=0) / np.maximum(observed.statistic, 1e-9)
    sizes = np.maximum(observed.divergence, 0) * np.maximum(1 - by_chance, 0)
    shifts = []
    for i, (p, corrected) in enumerate(zip(*max_t(np.array(statistics)))):
        scores = observed.scores[:, shuffles.starts[i] : shuffles.starts[i + 1]]
        sense = int((scores**2).sum(axis=0).round(6).argmax())  # of two, which mirror each other, the first
        highest, lowest = shuffles.numbers[[scores[:, sense].argmax(), scores[:, sense].argmin()]].tolist()
        shifts.append(Shift(float(sizes[i]), float(p), float(corrected), sense, highest, lowest))
    return shifts


def max_t(statistics: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each test's p-value, alone and by Westfall and Young's step-down max-T.

    `statistics` is (1 + permutations, tests), the observed first. They are like chi-squares with unequal degrees of
    freedom, so their cube roots, which are nearly normal, are standardised before they are compared.
    """
    roots = np.cbrt(statistics).round(8)  # so that the order of a sum breaks no tie
    scores = (roots - roots.mean(axis=0)) / np.maximum(roots.std(axis=0), 1e-6)
    order = np.argsort(scores[0])
    beaten = (np.maximum.accumulate(scores[:, order], axis=1) >= scores[0, order]).mean(axis=0)
    corrected = np.maximum.accumulate(beaten[::-1])[::-1]
    return (scores >= scores[0]).mean(axis=0), corrected[np.argsort(order)]


class _Measures(NamedTuple):
    scores: np.ndarray  # (groups, the senses of all words): standard errors above the sense's overall share
    statistic: np.ndarray  # for each word, the sum of their squares
    divergence: np.ndarray  # for each word


class _Shuffles:
    """One order of all the documents shuffles every word. Each deals its own documents' groups out in that order, so
    its groups keep their sizes, and words of the same documents are shuffled alike."""

    def __init__(self, words: Sequence[tuple[np.ndarray, sparse.csr_array]], groups: np.ndarray) -> None:
        used = np.unique(np.concatenate([documents for documents, _ in words]))
        self.numbers, self.groups = np.unique(groups[used], return_inverse=True)
        blocks, decks, noises = [], [], []
        for documents, counts in words:
            rows, cells, uses = np.searchsorted(used, documents), counts.tocoo(), counts.sum(axis=1)
            shares = sparse.csr_array((cells.data / uses[cells.row], (cells.row, cells.col)), counts.shape)
            blocks.append(sparse.csr_array((shares.data, (rows[cells.row], cells.col)), (len(used), counts.shape[1])))
            noises.append(sparse.csr_array((_noise(shares, uses), (rows, 0 * rows)), (len(used), 1)))
            decks.append(np.sort(self.groups[rows]).astype(np.int32))
        self._shares = sparse.hstack(blocks, format="csr").sorted_indices()
        self._noises = sparse.hstack(noises, format="csr").sorted_indices().data  # by document, then by word
        self._firsts = offsets_of(np.bincount(np.searchsorted(used, np.concatenate([d for d, _ in words]))))
        senses = np.array([block.shape[1] for block in blocks])
        self.starts, self._word_of = offsets_of(senses), np.repeat(np.arange(len(words)), senses)
        self._decks, self._tops = np.concatenate(decks), offsets_of(np.array(list(map(len, decks))))[:-1]
        self._sizes = np.array([np.bincount(deck, minlength=len(self.numbers)) for deck in decks]).T[:, self._word_of]
        self._total = self._sizes.sum(axis=0)
        self._mean = self._shares.sum(axis=0) / self._total

    def measure(self, order: np.ndarray) -> _Measures:
        sums, squares, noise = np.zeros((3, *self._sizes.shape))
        cells = self._shares.indptr, self._shares.indices, self._shares.data, self._firsts, self._noises
        _deal(order, *cells, self._word_of, self._decks, self._tops.copy(), sums, squares, noise)
        expected, part = self._sizes * self._mean, self._sizes / self._total
        # A group's variance is its own, or what its documents' lengths imply if that is more. With one variance for
        # all, a group of short documents would seem to differ from a group of long ones.
        implied = noise[:, self._word_of] * self._mean * (1 - self._mean)
        own = np.maximum((squares * self._sizes - sums**2) / np.maximum(self._sizes - 1, 1), implied)
        variance = (1 - part) ** 2 * own + part**2 * (own.sum(axis=0) - own)
        scores = (sums - expected) / np.sqrt(np.maximum(variance, 1e-9))
        bits = xlogy(sums, sums / np.maximum(expected, 1e-300)).sum(axis=0) / self._total / np.log(2)
        return _Measures(scores, np.bincount(self._word_of, (scores**2).sum(axis=0)), np.bincount(self._word_of, bits))


def _noise(shares: sparse.csr_array, uses: np.ndarray) -> np.ndarray:
    """The variance of each document's shares, where a single use's is 1. Uses in one document are correlated."""
    squared_mean, independent = (shares.mean(axis=0) ** 2).sum(), np.mean(1 / uses)
    seen = ((shares.data**2).sum() / len(uses) - squared_mean) / max(1 - squared_mean, 1e-9)
    correlation = np.clip((seen - independent) / max(1 - independent, 1e-9), 0, 1)
    return correlation + (1 - correlation) / uses


@njit(cache=True)
def _deal(
    order: np.ndarray,
    starts: np.ndarray,
    senses: np.ndarray,
    shares: np.ndarray,
    firsts: np.ndarray,
    noises: np.ndarray,
    word_of: np.ndarray,
    decks: np.ndarray,
    tops: np.ndarray,
    sums: np.ndarray,
    squares: np.ndarray,
    noise: np.ndarray,
) -> None:
    """Add each document's shares, their squares and its noise to the group that is next in each of its words' decks."""
    for document in order:
        word, group, place = -1, 0, firsts[document]
        for cell in range(starts[document], starts[document + 1]):
            sense = senses[cell]
            if word_of[sense] != word:
                word = word_of[sense]
                group = decks[tops[word]]
                noise[group, word] += noises[place]
                tops[word] += 1
                place += 1
            sums[group, sense] += shares[cell]
            squares[group, sense] += shares[cell] ** 2
