"""Spherical k-means (Dhillon and Modha 2001), on the rows of a dense or a sparse matrix."""

import numpy as np
from scipy import sparse

from sensecomp.numeric.similarity import unit

RESTARTS, ROUNDS, FEW_ROUNDS = 3, 25, 8


def clusters_for(contexts: int, min_contexts: int, most: int) -> int:
    """One for every `min_contexts` contexts, from 1 up to `most`."""
    return min(most, max(contexts // min_contexts, 1))


def spherical_kmeans(rows: np.ndarray | sparse.csr_array, clusters: int, rng: np.random.Generator) -> np.ndarray:
    """The labels, among a few restarts, under which the rows are most like their centroids."""
    best, best_fit = np.zeros(0), -np.inf
    for _ in range(RESTARTS):
        labels = np.full(rows.shape[0], -1)
        labels[rng.choice(len(labels), clusters, replace=False)] = np.arange(clusters)
        labels, fit = _refine(rows, labels, ROUNDS)
        if fit > best_fit:
            best, best_fit = labels, fit
    return best


def spread_kmeans(rows: np.ndarray, clusters: int, rng: np.random.Generator) -> np.ndarray:
    """One short run, from seeds that are drawn far from each other, so that a rare kind of row gets one."""
    labels, gaps = np.full(len(rows), -1), np.ones(len(rows))
    for cluster in range(clusters):
        odds = (gaps**2 + 1e-12) * (labels < 0)  # rows may all be equal
        labels[seed := rng.choice(len(rows), p=odds / odds.sum())] = cluster
        gaps = np.minimum(gaps, 1 - rows @ rows[seed])
    return _refine(rows, labels, FEW_ROUNDS)[0]


def _refine(rows: np.ndarray | sparse.csr_array, labels: np.ndarray, rounds: int) -> tuple[np.ndarray, float]:
    """Lloyd's rounds. Also gives the sum of the rows' products with their centroids."""
    for _ in range(rounds):
        products, before = rows @ centroids_of(rows, labels).T, labels
        labels = without_gaps(products.argmax(axis=1))
        if np.array_equal(labels, before):
            break
    return labels, products.max(axis=1).sum()


def centroids_of(rows: np.ndarray | sparse.csr_array, labels: np.ndarray) -> np.ndarray:
    """Of length 1. A negative label is left out."""
    members = labels == np.arange(labels.max() + 1)[:, None]  # (clusters, rows)
    return unit(members.astype(rows.dtype) @ rows).astype(rows.dtype)


def without_gaps(labels: np.ndarray) -> np.ndarray:
    """The labels renumbered from 0 in their order, so that no cluster is empty."""
    return np.unique(labels, return_inverse=True)[1]
