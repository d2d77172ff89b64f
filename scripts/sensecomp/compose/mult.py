"""Reddy et al., Equation 1, MULT."""

import numpy as np


def compose(vectors: np.ndarray) -> np.ndarray:
    """(words, dimensions), in reading order, to (dimensions,)."""
    product = vectors[0]
    for vector in vectors[1:]:
        product = product * vector / max(np.abs(product).max() / 1e50, 1)  # a long phrase would overflow
    return product
