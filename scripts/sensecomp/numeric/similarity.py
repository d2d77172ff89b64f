"""Similarities and distances between vectors. A zero vector has cosine and correlation 0 with everything."""

import numpy as np
from scipy import sparse


def unit(vectors: np.ndarray, distance: str = "cosine") -> np.ndarray:
    """Vectors as `distance` sees them: centred for correlation, and of length 1 unless Euclidean."""
    vectors = np.asarray(vectors, np.float64)
    if distance == "euclidean":
        return vectors
    if distance == "correlation":
        vectors = vectors - vectors.mean(axis=-1, keepdims=True)
    lengths = np.sqrt(np.einsum("...i,...i->...", vectors, vectors))[..., None]
    return vectors / np.where(lengths > 0, lengths, 1)


def unit_rows(rows: sparse.csr_array) -> sparse.csr_array:
    """Scale sparse rows to length 1, in place."""
    rows.data /= np.repeat(np.maximum(np.sqrt(rows.power(2).sum(axis=1)), 1e-30), np.diff(rows.indptr))
    return rows


def cosine(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """a·b / (|a| |b|), for each row of `a` and each row of `b`."""
    return unit(a) @ unit(b).T


def nearness(centroids: np.ndarray, distance: str) -> tuple[np.ndarray, np.ndarray]:
    """Weights (dimensions, centroids) and biases such that argmax(x @ weights + biases) is the centroid nearest to x.

    Being linear in x, they let a mean of word vectors be assigned without ever being formed.
    """
    centroids = unit(centroids, distance)
    biases = -0.5 * (centroids**2).sum(axis=1) if distance == "euclidean" else np.zeros(len(centroids))
    return centroids.T, biases
