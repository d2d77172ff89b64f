"""Spherical k-means (Dhillon and Modha 2001), on the rows of a dense or a sparse matrix."""

import numpy as np
from scipy import sparse

from sensecomp.numeric.similarity import unit

RESTARTS, ROUNDS = 3, 25


def clusters_for(contexts: int, min_contexts: int, most: int) -> int:
    """One for every `min_contexts` contexts, from 1 up to `most`."""
    return min(most, max(contexts // min_contexts, 1))


def spherical_kmeans(rows: np.ndarray | sparse.csr_array, clusters: int, rng: np.random.Generator) -> np.ndarray:
    """The labels, among a few restarts, under which the rows are most like their centroids."""
    best, best_fit = np.zeros(0), -np.inf
    for _ in range(RESTARTS):
        labels = np.full(rows.shape[0], -1)
        labels[rng.choice(len(labels), clusters, replace=False)] = np.arange(clusters)
        for _ in range(ROUNDS):
            products, before = rows @ centroids_of(rows, labels).T, labels
            labels = without_gaps(products.argmax(axis=1))
            if np.array_equal(labels, before):
                break
        if (fit := products.max(axis=1).sum()) > best_fit:
            best, best_fit = labels, fit
    return best


def centroids_of(rows: np.ndarray | sparse.csr_array, labels: np.ndarray) -> np.ndarray:
    """Of length 1. A negative label is left out."""
    members = labels == np.arange(labels.max() + 1)[:, None]  # (clusters, rows)
    return unit(members.astype(rows.dtype) @ rows).astype(rows.dtype)


def without_gaps(labels: np.ndarray) -> np.ndarray:
    """The labels renumbered from 0 in their order, so that no cluster is empty."""
    return np.unique(labels, return_inverse=True)[1]
