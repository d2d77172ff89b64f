"""Reddy et al., Equation 1, ADD with equal weights."""

import numpy as np


def compose(vectors: np.ndarray) -> np.ndarray:
    """(words, dimensions), in reading order, to (dimensions,)."""
    return vectors.sum(axis=0)
