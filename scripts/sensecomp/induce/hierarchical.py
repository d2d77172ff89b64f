"""Kartsaklis et al., section 4: cluster second-order context vectors, and cut the tree by the variance ratio."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import fastcluster
import numpy as np
from numba import njit
from scipy import sparse
from scipy.linalg.blas import dsyrk

from sensecomp.corpus.occurrences import Occurrences, commonest, group_sums
from sensecomp.count.space import Space
from sensecomp.induce.senses import Clustering, Senses, by_size, draw_sample, seeded
from sensecomp.numeric.similarity import nearness

NEEDS = {"bytes_per_pair": 20}


class Sample(NamedTuple):
    mask: np.ndarray  # (occurrences,) which are clustered
    vectors: np.ndarray  # (contexts, dimensions)
    products: np.ndarray  # (contexts, contexts) the upper triangle of the vectors' dot products


class Trees(NamedTuple):
    mask: np.ndarray  # (occurrences,) which are the leaves
    trees: list[np.ndarray]  # SciPy's linkage matrices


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
    keep_target: bool = False,
    standardise: bool = False,
) -> Clustering:
    shares = corpus_shares(word, space, keep_target)
    filled = np.diff(shares.indptr) > 0
    labels = np.where(filled, 0, -1)
    if filled.sum() >= min_contexts:
        sample, vectors, products = sample_contexts(word, space, rng, max_contexts, keep_target)
        tree = build_tree(vectors, products, linkage, distance, standardise)
        labels[sample] = best_cut(vectors, tree, min_senses, max_senses)
        rest = filled & ~sample
        if rest.any():
            labels[rest] = _nearest(shares[rest], _centroids(shares[sample], labels[sample], space), space, distance)
        labels, _ = by_size(labels)
    if filled.any():
        centroids = _centroids(shares, labels, space)
    else:  # nothing to cluster: the word's own vector is its one sense
        labels, centroids = np.zeros_like(labels), space.vector(word)[None]
    senses = Senses(labels, sparse.csr_array(centroids), distance)
    return Clustering(lambda new: assign(new, word, space, senses, keep_target=keep_target), lambda: senses)


def assign(new: Occurrences, word: int, space: Space, senses: Senses, *, keep_target: bool = False) -> np.ndarray:
    """An empty context takes the largest sense."""
    shares = context_shares(new, word, space, keep_target)
    filled = np.diff(shares.indptr) > 0
    return np.where(filled, _nearest(shares, senses.largest(), space, senses.distance), 0)


def trees(word: int, space: Space, inducer: Mapping[str, Any], linkages: Sequence[str]) -> Trees:
    """The sample that an inducer clusters, and its tree under each linkage."""
    rng = seeded(inducer["seed"], space.corpus.vocabulary.name(word))
    sample, vectors, products = sample_contexts(
        word, space, rng, inducer["max_contexts"], inducer.get("keep_target", False)
    )
    distance, standardise = inducer["distance"], inducer.get("standardise", False)
    return Trees(sample, [build_tree(vectors, products, linkage, distance, standardise) for linkage in linkages])


def sample_contexts(
    word: int, space: Space, rng: np.random.Generator, cap: int | None, keep_target: bool = False
) -> Sample:
    """At most `cap` of the word's contexts that aren't empty."""
    sample = draw_sample(np.diff(corpus_shares(word, space, keep_target).indptr) > 0, cap, rng)
    return Sample(sample, *_sampled_vectors(word, space, sample.tobytes(), keep_target))


@lru_cache(maxsize=1)  # a grid of linkages and distances asks for the same word in a row
def corpus_shares(word: int, space: Space, keep_target: bool) -> sparse.csr_array:
    return context_shares(space.corpus.occurrences(word), word, space, keep_target)


@lru_cache(maxsize=1)
def _sampled_vectors(word: int, space: Space, sample: bytes, keep_target: bool) -> tuple[np.ndarray, np.ndarray]:
    vectors = mix(corpus_shares(word, space, keep_target)[np.frombuffer(sample, bool)], space.vectors)
    return vectors, dot_products(vectors)


def context_shares(occurrences: Occurrences, word: int, space: Space, keep_target: bool = False) -> sparse.csr_array:
    """Each word's share of each sentence, by default less the target. `mix` turns these into context vectors."""
    columns = commonest(len(space.vectors))
    if keep_target:
        occurrences = Occurrences(occurrences.parts, length=0)  # covering no word, it hides none from its context
    elif word < len(columns):
        columns[word] = -1
    shares = occurrences.contexts(columns)
    shares.resize((len(occurrences), len(space.vectors)))
    shares.data /= np.repeat(shares.sum(axis=1), np.diff(shares.indptr))
    return shares


def context_centroids(word: int, labels: np.ndarray, space: Space) -> np.ndarray:
    """The mean context vector of each label's occurrences."""
    return _centroids(corpus_shares(word, space, False), labels, space)


def mix(shares: sparse.csr_array, vectors: np.ndarray) -> np.ndarray:
    """shares @ vectors in double precision, without a double-precision copy of `vectors`."""
    return _mix(shares.indptr, shares.indices, shares.data, vectors)


def dot_products(vectors: np.ndarray) -> np.ndarray:
    """The upper triangle of vectors @ vectors.T."""
    return dsyrk(1.0, vectors.T, trans=1, lower=1).T


def build_tree(
    vectors: np.ndarray, products: np.ndarray, linkage: str, distance: str, standardise: bool = False
) -> np.ndarray:
    """SciPy's linkage matrix. Ward's update is run on the distances as they are, whatever their kind."""
    centred = distance == "correlation"
    shifts = vectors.mean(axis=1) * np.sqrt(vectors.shape[1]) if centred else np.zeros(len(vectors))
    distances = _distances(products, shifts, distance == "euclidean")
    if centred and standardise:  # Euclidean, between centred vectors of length 1
        distances = np.sqrt(2 * distances)
    return fastcluster.linkage(distances, linkage, preserve_input=False)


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
    return mix(group_sums(shares, labels, len(sizes)), space.vectors) / np.maximum(sizes, 1)[:, None]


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
def _distances(products: np.ndarray, shifts: np.ndarray, euclidean: bool) -> np.ndarray:
    """The distances of all pairs i < j, clipped at 0. Centring two vectors lowers their product by that of `shifts`."""
    n = len(products)
    squares = np.diag(products) - shifts**2
    scales = np.where(squares > 1e-12 * np.diag(products), 1 / np.sqrt(np.abs(squares) + 1e-300), 0)
    distances, done = np.empty(n * (n - 1) // 2), 0
    for i in range(n):
        dots, out = products[i, i + 1 :], distances[done : done + n - 1 - i]
        other_squares, other_shifts, other_scales = squares[i + 1 :], shifts[i + 1 :], scales[i + 1 :]
        if euclidean:
            for j in range(len(dots)):
                out[j] = np.sqrt(max(squares[i] + other_squares[j] - 2 * dots[j], 0.0))
        else:
            for j in range(len(dots)):
                out[j] = max(1 - (dots[j] - shifts[i] * other_shifts[j]) * scales[i] * other_scales[j], 0.0)
        done += len(dots)
    return distances
