"""Kartsaklis et al., section 4: cluster second-order context vectors, and cut the tree by the variance ratio."""

import fastcluster
import numpy as np
from numba import njit
from scipy import sparse
from scipy.linalg.blas import dsyrk

from sensecomp.count.space import Space
from sensecomp.induce.senses import Senses, draw_sample, rank_by_size
from sensecomp.occurrences import Occurrences, commonest, group_sums
from sensecomp.similarity import nearness, unit


def induce(
    word: int,
    space: Space,
    rng: np.random.Generator,
    *,
    linkage: str,
    distance: str,
    min_senses: int,
    max_senses: int,
    min_contexts: int,
    max_contexts: int | None,
) -> Senses:
    occurrences = space.corpus.occurrences(word)
    shares = context_shares(occurrences, word, space)
    filled = np.diff(shares.indptr) > 0
    if not filled.any():  # nothing to cluster: the word's own vector is its one sense
        only = sparse.csr_array(space.vector(word)[None])
        return Senses(np.zeros(len(filled), int), only, distance, lambda new: np.zeros(len(new), int))

    labels = np.where(filled, 0, -1)
    if filled.sum() >= min_contexts:
        sample = draw_sample(filled, max_contexts, rng)
        vectors = mix(shares[sample], space.vectors)
        labels[sample] = best_cut(vectors, build_tree(vectors, linkage, distance), min_senses, max_senses)
        rest = filled & ~sample
        if rest.any():
            labels[rest] = _nearest(shares[rest], _centroids(shares[sample], labels[sample], space), space, distance)
        labels = rank_by_size(labels)[labels]
    centroids = _centroids(shares, labels, space)

    def assign(new: Occurrences) -> np.ndarray:
        new_shares = context_shares(new, word, space)
        return _nearest(new_shares, centroids, space, distance) * (np.diff(new_shares.indptr) > 0)

    return Senses(labels, sparse.csr_array(centroids), distance, assign)


def context_shares(occurrences: Occurrences, word: int, space: Space) -> sparse.csr_array:
    """Each word's share of each sentence, less the target. `mix` turns these into context vectors."""
    columns = commonest(len(space.vectors))
    columns[word : word + 1] = -1
    shares = occurrences.contexts(columns)
    shares.resize((len(occurrences), len(space.vectors)))
    shares.data /= np.repeat(shares.sum(axis=1), np.diff(shares.indptr))
    return shares


def mix(shares: sparse.csr_array, vectors: np.ndarray) -> np.ndarray:
    """shares @ vectors in double precision, without a double-precision copy of `vectors`."""
    return _mix(shares.indptr, shares.indices, shares.data, vectors)


def build_tree(vectors: np.ndarray, linkage: str, distance: str) -> np.ndarray:
    """SciPy's linkage matrix. The distances come from one matrix product; Ward's update is run on them as they are."""
    products = dsyrk(1.0, unit(vectors, distance).T, trans=1, lower=1).T  # the upper triangle
    return fastcluster.linkage(_condense(products, distance == "euclidean"), linkage, preserve_input=False)


def best_cut(vectors: np.ndarray, tree: np.ndarray, fewest: int, most: int) -> np.ndarray:
    """The labels of the cut with the highest variance ratio (Equations 2 to 4); the fewest clusters on a tie."""
    n = len(vectors)
    most = min(most, n - 1)
    if most < 2:
        return np.zeros(n, int)
    finest = _cut(tree, most)
    sums = group_sums(vectors, finest, most)
    mean = sums.sum(axis=0) / n
    sums, sizes = sums - np.bincount(finest)[:, None] * mean, np.bincount(finest)
    squares = np.vdot(vectors, vectors)
    total = squares - n * (mean @ mean)  # trace(B) + trace(W)
    if total <= 1e-12 * squares:  # the contexts are all the same
        return np.zeros(n, int)
    best, best_ratio = finest, -np.inf
    for k in range(min(fewest, most), most + 1):
        labels = _cut(tree, k)
        merged = np.zeros((k, most))
        merged[labels, finest] = 1
        between = (((merged @ sums) ** 2).sum(axis=1) / (merged @ sizes)).sum()
        ratio = between / max(total - between, 1e-12 * total) * (n - k) / (k - 1)
        if ratio > best_ratio:
            best, best_ratio = labels, ratio
    return best


def _cut(tree: np.ndarray, clusters: int) -> np.ndarray:
    """Undo the last merges, so that exactly `clusters` are left even where heights tie."""
    n = len(tree) + 1
    root = np.arange(2 * n - 1)
    root[tree[: n - clusters, :2].astype(int)] = np.arange(n, 2 * n - clusters)[:, None]
    while not np.array_equal(root, root[root]):
        root = root[root]
    return np.unique(root[:n], return_inverse=True)[1]


def _centroids(shares: sparse.csr_array, labels: np.ndarray, space: Space) -> np.ndarray:
    sizes = np.bincount(labels[labels >= 0])
    return mix(group_sums(shares, labels, len(sizes)), space.vectors) / sizes[:, None]


def _nearest(shares: sparse.csr_array, centroids: np.ndarray, space: Space, distance: str) -> np.ndarray:
    """Equation 1 for each context."""
    weights, biases = nearness(centroids, distance)
    used = np.flatnonzero(np.bincount(shares.indices))
    return np.argmax(shares @ _project(space.vectors, used, np.ascontiguousarray(weights.T)) + biases, axis=1)


@njit(cache=True)
def _mix(indptr: np.ndarray, indices: np.ndarray, shares: np.ndarray, vectors: np.ndarray) -> np.ndarray:
    out = np.zeros((len(indptr) - 1, vectors.shape[1]))
    for row in range(len(out)):
        total = out[row]
        for k in range(indptr[row], indptr[row + 1]):
            share, vector = shares[k], vectors[indices[k]]
            for d in range(len(total)):
                total[d] += share * vector[d]
    return out


@njit(cache=True, fastmath={"reassoc"})  # lets the sum use vector instructions
def _project(vectors: np.ndarray, used: np.ndarray, directions: np.ndarray) -> np.ndarray:
    """vectors @ directions.T, for the rows `used` only."""
    out = np.zeros((len(vectors), len(directions)))
    for row in used:
        for k in range(len(directions)):
            total = 0.0
            for d in range(vectors.shape[1]):
                total += vectors[row, d] * directions[k, d]
            out[row, k] = total
    return out


@njit(cache=True)
def _condense(products: np.ndarray, euclidean: bool) -> np.ndarray:
    """The distances of all pairs i < j, clipped at 0, from the upper triangle of their dot products."""
    n = len(products)
    squares = np.diag(products).copy()
    distances, done = np.empty(n * (n - 1) // 2), 0
    for i in range(n):
        dots, others, out = products[i, i + 1 :], squares[i + 1 :], distances[done : done + n - 1 - i]
        for j in range(len(dots)):
            out[j] = np.sqrt(max(squares[i] + others[j] - 2 * dots[j], 0.0)) if euclidean else max(1 - dots[j], 0.0)
        done += len(dots)
    return distances
