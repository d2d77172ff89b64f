"""Weighted addition (Reddy et al., Equation 1; Mitchell and Lapata 2010)."""

import numpy as np


def compose(
    vectors: np.ndarray, classes: str, *, verb_weight: float = 1, head_weight: float = 1, other_weight: float = 1
) -> np.ndarray:
    """A word that isn't a verb is a head if it ends the phrase or precedes a verb, and otherwise a modifier."""
    weights = []
    for i, word_class in enumerate(classes):
        if word_class == "v":
            weights.append(verb_weight)
        elif i == len(classes) - 1 or classes[i + 1] == "v":
            weights.append(head_weight)
        else:
            weights.append(other_weight)
    return np.array(weights) @ vectors
