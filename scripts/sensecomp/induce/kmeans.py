"""Spherical k-means (Dhillon and Modha 2001), on the rows of a dense or a sparse matrix."""

from typing import Any

import numpy as np

from sensecomp.numeric.similarity import unit

RESTARTS, ROUNDS = 3, 25


def spherical_kmeans(rows: Any, clusters: int, rng: np.random.Generator) -> np.ndarray:
    """The labels, among a few restarts, under which the rows are most like their centroids."""
    best, best_fit = np.zeros(0), -np.inf
    for _ in range(RESTARTS):
        labels = np.full(rows.shape[0], -1)
        labels[rng.choice(len(labels), clusters, replace=False)] = np.arange(clusters)
        for _ in range(ROUNDS):
            products, before = rows @ centroids_of(rows, labels).T, labels
            if np.array_equal(labels := np.unique(products.argmax(axis=1), return_inverse=True)[1], before):
                break
        if (fit := products.max(axis=1).sum()) > best_fit:
            best, best_fit = labels, fit
    return best


def centroids_of(rows: Any, labels: np.ndarray) -> np.ndarray:
    """Of length 1. A negative label is left out."""
    return unit((labels == np.arange(labels.max() + 1)[:, None]).astype(rows.dtype) @ rows).astype(rows.dtype)
