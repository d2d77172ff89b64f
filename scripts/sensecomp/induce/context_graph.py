"""Reddy et al., Equation 2: the graph whose vertices are contexts."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numba import njit
from scipy import sparse

CELLS = 2**23  # possible edges looked at between two allocations


class _Sets(NamedTuple):
    """Set i is `members[starts[i] : starts[i + 1]]`."""

    starts: np.ndarray
    members: np.ndarray


class _Index(NamedTuple):
    """Member m is in the sets `holders[starts[m] : starts[m + 1]]`."""

    starts: np.ndarray
    holders: np.ndarray
    sizes: np.ndarray  # of each set


class ContextGraph:
    """`words` and `collocations` are boolean matrices with a row for each context."""

    def __init__(self, words: sparse.csr_array, collocations: sparse.csr_array) -> None:
        self.words, self.collocations = words, collocations
        self._index = _index(words), _index(collocations)
        self._densest: tuple[float, sparse.csr_array] | None = None

    def edges(self, threshold: float, most: int | None = None) -> sparse.csr_array:
        """The symmetric matrix of the weights above `threshold`, without loops.

        With `most`, an edge stays only if it is among that many strongest of one of its vertices.
        """
        if self._densest is None or threshold < self._densest[0]:
            self._densest = threshold, self._link(self.words, self.collocations, threshold, loops=False)
        lowest, edges = self._densest
        if threshold > lowest:
            edges = edges.multiply(edges > np.float32(threshold))  # a sparse matrix's way to apply a mask
        if most:
            kept = _thinned(edges, most)
            edges = kept.maximum(kept.T).tocsr()
        return edges

    def assigner(self, labels: np.ndarray, threshold: float, most: int | None = None) -> Callable[..., np.ndarray]:
        """A function that gives other contexts the class with most edge weight; class 0 on a tie or with no edge."""
        minority = ContextGraph(self.words[labels > 0], self.collocations[labels > 0])

        def assign(words: sparse.csr_array, collocations: sparse.csr_array) -> np.ndarray:
            assigned = np.zeros(words.shape[0], int)
            # Class 0 is often nearly everything, and a context with no edge outside it needs no more work.
            unsure = np.diff(minority._link(words, collocations, threshold).indptr) > 0
            if unsure.any():
                edges = self._link(words[unsure], collocations[unsure], threshold)
                if most:
                    edges = _thinned(edges, most)
                assigned[unsure] = _strongest(edges.indptr, edges.indices, edges.data, labels)
            return assigned

        return assign

    def _link(
        self, words: sparse.csr_array, collocations: sparse.csr_array, threshold: float, loops: bool = True
    ) -> sparse.csr_array:
        rows, vertices = words.shape[0], self.words.shape[0]
        step = max(1, CELLS // max(vertices, 1))
        sets = _Sets(words.indptr, words.indices), _Sets(collocations.indptr, collocations.indices)
        blocks = [
            _edges(*sets, *self._index, first, min(first + step, rows), np.float32(threshold), loops)
            for first in range(0, max(rows, 1), step)
        ]
        weights, neighbours, degrees = (np.concatenate(arrays) for arrays in zip(*blocks))
        indptr = np.append(0, np.cumsum(degrees)).astype(np.int32 if len(weights) < 2**31 else np.int64)
        return sparse.csr_array((weights, neighbours, indptr), (rows, vertices))


def _thinned(edges: sparse.csr_array, most: int) -> sparse.csr_array:
    """Each row's `most` strongest edges, and any that tie with the last."""
    kept = edges.copy()
    for row in np.flatnonzero(np.diff(kept.indptr) > most):
        weights = kept.data[kept.indptr[row] : kept.indptr[row + 1]]
        weights[weights < np.partition(weights, -most)[-most]] = 0
    kept.eliminate_zeros()
    return kept


def _index(sets: sparse.csr_array) -> _Index:
    by_member = sets.tocsc()
    return _Index(by_member.indptr, by_member.indices.astype(np.uint32), np.diff(sets.indptr).astype(np.int32))


@njit(cache=True)
def _strongest(indptr: np.ndarray, neighbours: np.ndarray, weights: np.ndarray, labels: np.ndarray) -> np.ndarray:
    strongest, strength = np.empty(len(indptr) - 1, np.int64), np.empty(labels.max() + 1)
    for row in range(len(strongest)):
        strength[:] = 0
        for edge in range(indptr[row], indptr[row + 1]):
            strength[labels[neighbours[edge]]] += weights[edge]
        strongest[row] = strength.argmax()
    return strongest


@njit(cache=True)
def _overlaps(row: int, sets: _Sets, index: _Index, shared: np.ndarray) -> int:
    """Fill `shared` with the size of the row's intersection with each indexed set, and give the row's size."""
    (indptr, members), (starts, holders, _) = sets, index
    shared[:] = 0
    for member in members[indptr[row] : indptr[row + 1]]:
        for holder in holders[starts[member] : starts[member + 1]]:
            shared[holder] += 1
    return indptr[row + 1] - indptr[row]


@njit(cache=True, error_model="numpy")
def _edges(
    words: _Sets,
    collocations: _Sets,
    word_index: _Index,
    collocation_index: _Index,
    first: int,
    last: int,
    threshold: np.float32,
    loops: bool,
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """W = (Jaccard of the collocations + Jaccard of the words) / 2, where it is above the threshold.

    Both are rounded to single precision, so that a weight which equals the threshold in theory does in fact.
    """
    word_sizes, collocation_sizes = word_index.sizes, collocation_index.sizes
    n = len(word_sizes)
    shared_words, shared_collocations = np.empty(n, np.int32), np.empty(n, np.int32)
    near, candidates = np.empty(n, np.uint8), np.empty(n + 1, np.uint32)
    bar = np.float32(2 * 0.999 * threshold)
    weights, neighbours = np.empty((last - first) * n, np.float32), np.empty((last - first) * n, np.int32)
    degrees, size = np.empty(last - first, np.int64), 0
    for i in range(first, last):
        my_words = np.int32(_overlaps(i, words, word_index, shared_words))
        my_collocations = np.int32(_overlaps(i, collocations, collocation_index, shared_collocations))
        for j in range(n):  # a rough test without division, which runs on vector instructions
            a, b = np.float32(shared_words[j]), np.float32(shared_collocations[j])
            union_a = np.float32(my_words) + np.float32(word_sizes[j]) - a + np.float32(1e-6)
            union_b = np.float32(my_collocations) + np.float32(collocation_sizes[j]) - b + np.float32(1e-6)
            near[j] = a * union_b + b * union_a > bar * union_a * union_b
        count, before = 0, size
        for j in range(n):  # here and below, adding the test's result keeps an item with no branch to mispredict
            candidates[np.uint64(count)] = j
            count += near[j]
        for j in candidates[:count]:
            sm_wd = shared_words[j] / max(my_words + word_sizes[j] - shared_words[j], 1)
            sm_cl = shared_collocations[j] / max(my_collocations + collocation_sizes[j] - shared_collocations[j], 1)
            weights[size], neighbours[size] = (sm_cl + sm_wd) / 2, j
            size += weights[size] > threshold and (loops or i != j)
        degrees[i - first] = size - before
    return weights[:size].copy(), neighbours[:size].copy(), degrees
