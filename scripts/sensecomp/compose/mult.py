"""Reddy et al., Equation 1, MULT."""

import numpy as np


def compose(vectors: np.ndarray) -> np.ndarray:
    """(words, dimensions), in reading order, to (dimensions,)."""
    return vectors.prod(axis=0)
