"""Weighted addition (Reddy et al., Equation 1; Mitchell and Lapata 2010)."""

import numpy as np


def compose(
    vectors: np.ndarray,
    classes: str,
    *,
    verb_weight: float = 1,
    head_weight: float = 1,
    other_weight: float = 1,
    order: float = 0,
) -> np.ndarray:
    """A word that isn't a verb is a head if it ends the phrase or precedes a verb, and otherwise a modifier.

    A sum forgets who did what. So a subject is turned towards a copy of itself with its dimensions shifted by one
    (after Sahlgren et al. 2008), until its cosine with its old self is 1 - `order`. Subjects stay as alike as before.
    """
    if order and "v" in classes:
        subject, rest = np.split(vectors, [classes.rfind("n", 0, classes.index("v")) + 1])
        turned = (1 - order) * subject + np.sqrt(1 - (1 - order) ** 2) * np.roll(subject, 1, axis=1)
        vectors = np.vstack([turned, rest])
    weights = []
    for i, word_class in enumerate(classes):
        if word_class == "v":
            weights.append(verb_weight)
        elif i == len(classes) - 1 or classes[i + 1] == "v":
            weights.append(head_weight)
        else:
            weights.append(other_weight)
    return np.array(weights) @ vectors
