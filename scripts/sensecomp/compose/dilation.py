"""Dilation (Mitchell and Lapata 2010): p = (u·u) v + (λ - 1) (u·v) u."""

import numpy as np

from sensecomp.numeric.similarity import unit


def compose(vectors: np.ndarray, *, stretch: float = 2) -> np.ndarray:
    """From the right, each word stretches what follows it along its own direction, by λ = `stretch`."""
    phrase = vectors[-1]
    for direction in unit(vectors[-2::-1]):
        phrase = phrase + (stretch - 1) * (direction @ phrase) * direction
    return phrase
