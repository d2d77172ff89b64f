"""Weighted addition (Reddy et al., Equation 1; Mitchell and Lapata 2010)."""

import numpy as np


def compose(
    vectors: np.ndarray, classes: str, *, verb_weight: float = 1, head_weight: float = 1, other_weight: float = 1
) -> np.ndarray:
    """A word that isn't a verb is a head if it ends the phrase or precedes a verb, and otherwise a modifier."""
    weights = [
        verb_weight if own == "v" else head_weight if following == "v" else other_weight
        for own, following in zip(classes, classes[1:] + "v")
    ]
    return np.array(weights) @ vectors
