"""Reddy et al., section 3.1.1: the words and collocations that describe a context, chosen by log-likelihood."""

from collections.abc import Sequence

import numpy as np
from numba import njit, vectorize
from scipy import sparse

from sensecomp.corpus import Corpus
from sensecomp.occurrences import Occurrences, Window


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
        eligible = np.isin(vocabulary.classes[: vocabulary.content_words], np.array(classes, "S1"))
        eligible[word : word + 1] = False
        near = occurrences.totals(_columns(eligible), window)
        overall = vocabulary.counts[np.flatnonzero(eligible)]
        seen = np.flatnonzero(near)
        g2 = signed_g2(near[seen], near.sum() - near[seen], overall[seen], overall.sum() - overall[seen])
        self.words = np.flatnonzero(eligible)[seen[(g2 > 0) & (g2 >= word_threshold)]]
        kept = np.zeros(self.words.max(initial=0) + 1, bool)
        kept[self.words] = True
        self.window, self._columns = window, _columns(kept)
        bags = sparse.vstack([self._bags(piece) for piece in occurrences.pieces()], format="csr")
        self.collocations = find_collocations(bags, collocation_threshold)

    def __call__(self, occurrences: Occurrences) -> tuple[sparse.csr_array, sparse.csr_array]:
        bags = self._bags(occurrences)
        return bags, collocations_in(bags, self.collocations)

    def _bags(self, occurrences: Occurrences) -> sparse.csr_array:
        return occurrences.contexts(self._columns, self.window).astype(bool)


def find_collocations(bags: sparse.csr_array, threshold: float) -> sparse.csr_array:
    """The pairs of words a < b that share more contexts than chance, with G² at least `threshold`: (words, words)."""
    by_word = bags.tocsc()
    indices, indptr = _significant_pairs(*_sorted_rows(by_word), by_word.indptr, by_word.indices, threshold)
    return _sets(indices, indptr, bags.shape[1])


def collocations_in(bags: sparse.csr_array, collocations: sparse.csr_array) -> sparse.csr_array:
    """Which collocations each context has: (contexts, collocations), numbered in the order of their entries."""
    by_word = bags.tocsc()
    rows = _sorted_rows(by_word)
    indices, indptr = _present_pairs(*rows, by_word.indptr, by_word.indices, collocations.indptr, collocations.indices)
    return _sets(indices, indptr, collocations.nnz)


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


def _sorted_rows(by_word: sparse.csc_array) -> tuple[np.ndarray, np.ndarray]:
    rows = by_word.tocsr()  # the conversion sorts each row, faster than sorting does
    return rows.indptr, rows.indices


def _sets(indices: np.ndarray, indptr: np.ndarray, width: int) -> sparse.csr_array:
    indptr = indptr.astype(np.int32 if indptr[-1] < 2**31 else np.int64)
    return sparse.csr_array((np.ones(len(indices), bool), indices, indptr), (len(indptr) - 1, width))


@njit(cache=True)
def _significant_pairs(
    row_starts: np.ndarray, words: np.ndarray, word_starts: np.ndarray, contexts: np.ndarray, threshold: float
) -> tuple[np.ndarray, np.ndarray]:
    n, frequency = len(row_starts) - 1, np.diff(word_starts).astype(np.int64)
    cursors = row_starts[:-1].copy()  # each context's words after the current one start here
    together = np.zeros(len(frequency), np.int32)
    partners = [np.int32(0) for _ in range(0)]
    indptr = np.zeros(len(frequency) + 1, np.int64)
    for a in range(len(frequency)):
        for context in contexts[word_starts[a] : word_starts[a + 1]]:
            cursors[context] += 1
            for b in words[cursors[context] : row_starts[context + 1]]:
                together[np.uint32(b)] += 1
        for b in range(a + 1, len(frequency)):
            both, together[b] = np.int64(together[b]), 0
            if both * n > frequency[a] * frequency[b]:
                only_a, only_b = frequency[a] - both, frequency[b] - both
                if signed_g2(both, only_a, only_b, n - both - only_a - only_b) >= threshold:
                    partners.append(np.int32(b))
        indptr[a + 1] = len(partners)
    return np.array(partners), indptr


@njit(cache=True)
def _present_pairs(
    row_starts: np.ndarray,
    words: np.ndarray,
    word_starts: np.ndarray,
    contexts: np.ndarray,
    pair_starts: np.ndarray,
    partners: np.ndarray,
) -> tuple[np.ndarray, np.ndarray]:
    sizes = np.diff(row_starts).astype(np.int64)
    room = np.cumsum(sizes * (sizes - 1) // 2 + 1)  # each context's end, were all its pairs collocations
    firsts = room - (sizes * (sizes - 1) // 2 + 1)
    found, ends = np.empty(room[-1] if len(room) else 0, np.int32), firsts.copy()
    cursors = row_starts[:-1].copy()
    number = np.full(len(word_starts) - 1, -1, np.int32)  # of the current word's collocation with each other word
    for a in range(len(number)):
        if word_starts[a] == word_starts[a + 1]:
            continue
        for k in range(pair_starts[a], pair_starts[a + 1]):
            number[partners[k]] = k
        for context in contexts[word_starts[a] : word_starts[a + 1]]:
            cursors[context] += 1
            end = ends[context]
            for b in words[cursors[context] : row_starts[context + 1]]:
                found[end] = number[np.uint32(b)]
                end += found[end] >= 0
            ends[context] = end
        for k in range(pair_starts[a], pair_starts[a + 1]):
            number[partners[k]] = -1
    indptr = np.zeros(len(sizes) + 1, np.int64)
    for context in range(len(sizes)):  # close the gaps
        indptr[context + 1] = indptr[context] + ends[context] - firsts[context]
        for k in range(ends[context] - firsts[context]):
            found[indptr[context] + k] = found[firsts[context] + k]
    return found[: indptr[-1]].copy(), indptr
