"""A verb as a tensor (Grefenstette and Sadrzadeh 2011): (verb ⊗ verb) ⊙ (subject ⊗ object)."""

import numpy as np


def compose(vectors: np.ndarray, classes: str) -> np.ndarray:
    """That is (verb ⊙ subject) ⊗ (verb ⊙ object), which is given as its two factors.

    The subject is the sum of the words before the verb, and the object of those after it. Where one is missing, the
    factor is the verb itself. Without a verb, the first word takes its place.
    """
    place = classes.index("v") if "v" in classes else 0
    verb, sides = vectors[place], (vectors[:place], vectors[place + 1 :])
    return np.array([verb * side.sum(axis=0) if len(side) else verb for side in sides])
