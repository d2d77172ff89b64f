"""Reddy et al., section 3.1.1: the words and collocations that describe a context, chosen by log-likelihood."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numba import njit, types, vectorize
from numba.extending import intrinsic
from scipy import sparse

from sensecomp.corpus import Corpus
from sensecomp.corpus.occurrences import Occurrences, Window
from sensecomp.numeric.arrays import offsets_of


class Features:
    """Learnt from all of a word's contexts. Called on any occurrences, it gives their words and their collocations."""

    def __init__(
        self,
        word: int,
        corpus: Corpus,
        window: Window,
        classes: Sequence[str],
        word_threshold: float,
        collocation_threshold: float,
    ) -> None:
        vocabulary, occurrences = corpus.vocabulary, corpus.occurrences(word)
        eligible = np.isin(vocabulary.classes[: vocabulary.content_words], np.array(list(classes), "S1"))
        if word < len(eligible):  # it may be a function word
            eligible[word] = False
        near = occurrences.totals(_columns(eligible), window)
        overall = vocabulary.counts[np.flatnonzero(eligible)]
        seen = np.flatnonzero(near)
        g2 = signed_g2(near[seen], near.sum() - near[seen], overall[seen], overall.sum() - overall[seen])
        self.words = np.flatnonzero(eligible)[seen[(g2 > 0) & (g2 >= word_threshold)]]
        kept = np.zeros(self.words.max(initial=0) + 1, bool)
        kept[self.words] = True
        self.window, self._columns = window, _columns(kept)
        bags = sparse.vstack([self._bags(piece) for piece in occurrences.pieces()], format="csr")
        self.collocations = Collocations(bags, collocation_threshold)

    def __call__(self, occurrences: Occurrences) -> tuple[sparse.csr_array, sparse.csr_array]:
        bags = self._bags(occurrences)
        return bags, self.collocations.within(bags)

    def _bags(self, occurrences: Occurrences) -> sparse.csr_array:
        return occurrences.contexts(self._columns, self.window).astype(bool)


@vectorize(cache=True)
def signed_g2(a: float, b: float, c: float, d: float) -> float:
    """Dunning's G² for the table [[a, b], [c, d]], negative unless `a` is more than expected."""
    a, b, c, d = float(a), float(b), float(c), float(d)
    total, g2 = a + b + c + d, 0.0
    for cell, row, column in ((a, a + b, a + c), (b, a + b, b + d), (c, c + d, a + c), (d, c + d, b + d)):
        if cell > 0:
            g2 += 2 * cell * np.log(cell * total / (row * column))
    return abs(g2) if a * d > b * c else -abs(g2)


def _columns(mask: np.ndarray) -> np.ndarray:
    return np.where(mask, np.cumsum(mask) - 1, -1).astype(np.int32)


class Collocations:
    """The pairs of words a < b that share more of the contexts `bags` than chance, with G² at least `threshold`.

    They are the set bits of a (words, words) matrix, and are numbered in its order.
    """

    def __init__(self, bags: sparse.csr_array, threshold: float) -> None:
        by_word = bags.tocsc()
        self.bits = _significant_pairs(*_sorted_rows(by_word), by_word.indptr, by_word.indices, threshold)
        before = offsets_of(np.bitwise_count(self.bits).ravel())
        self.count, self._before = int(before[-1]), before[:-1].astype(np.int32).reshape(self.bits.shape)

    def within(self, bags: sparse.csr_array) -> sparse.csr_array:
        """Which of them each context has: (contexts, collocations)."""
        indices, indptr = _present_pairs(*_sorted_rows(bags.tocsc()), self.bits, self._before)
        indptr = indptr.astype(np.int32 if indptr[-1] < 2**31 else np.int64)
        return sparse.csr_array((np.ones(len(indices), bool), indices, indptr), (bags.shape[0], self.count))


def _sorted_rows(by_word: sparse.csc_array) -> tuple[np.ndarray, np.ndarray]:
    rows = by_word.tocsr()  # the conversion sorts each row, faster than sorting does
    return rows.indptr, rows.indices.astype(np.uint32)


@njit(cache=True)
def _significant_pairs(
    row_starts: np.ndarray, words: np.ndarray, word_starts: np.ndarray, contexts: np.ndarray, threshold: float
) -> np.ndarray:
    n, frequency = len(row_starts) - 1, np.diff(word_starts).astype(np.int64)
    cursors = row_starts[:-1].copy()  # each context's words after the current one start here
    together = np.zeros(len(frequency), np.int32)
    bits = np.zeros((len(frequency), len(frequency) // 64 + 1), np.uint64)
    for a in range(len(frequency)):
        for context in contexts[word_starts[a] : word_starts[a + 1]]:
            cursors[context] += 1
            for b in words[cursors[context] : row_starts[context + 1]]:
                together[b] += 1
        for b in range(a + 1, len(frequency)):
            both, together[b] = np.int64(together[b]), 0
            if both * n > frequency[a] * frequency[b]:
                only_a, only_b = frequency[a] - both, frequency[b] - both
                if signed_g2(both, only_a, only_b, n - both - only_a - only_b) >= threshold:
                    bits[a, b >> 6] |= np.uint64(1) << np.uint64(b & 63)
    return bits


@intrinsic
def _count_bits(_: Any, value: Any) -> Any:
    """The processor's own instruction, which numba doesn't expose."""
    return types.int64(types.uint64), lambda _, builder, __, arguments: builder.ctpop(arguments[0])


@njit(cache=True)
def _present_pairs(
    row_starts: np.ndarray, words: np.ndarray, bits: np.ndarray, before: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    sizes = np.diff(row_starts).astype(np.int64)
    found, indptr, end = np.empty((sizes * sizes // 2).sum() + 1, np.int32), np.zeros(len(sizes) + 1, np.int64), 0
    for context in range(len(sizes)):
        bag = words[row_starts[context] : row_starts[context + 1]]
        for i, a in enumerate(bag):
            for b in bag[i + 1 :]:
                up_to_b = bits[a, b >> np.uint32(6)] << np.uint64(63 - (b & 63))
                found[np.uint64(end)] = before[a, b >> np.uint32(6)] + _count_bits(up_to_b) - 1  # type: ignore[call-arg]
                end += int(np.int64(up_to_b >> np.uint64(63)))  # keeps it if b's own bit is set, with no branch
        indptr[context + 1] = end
    return found[:end], indptr
