"""Chinese Whispers (Biemann 2006), as Reddy et al. describe it in section 3.1.1."""

import numpy as np
from numba import njit


@njit(cache=True)
def chinese_whispers(
    indptr: np.ndarray, neighbours: np.ndarray, weights: np.ndarray, rng: np.random.Generator, rounds: int
) -> np.ndarray:
    """The class of each vertex of a symmetric graph in CSR form, with positive weights.

    In each round the vertices, in random order, take the class with the most edge weight among their neighbours.
    Ties are broken at random, and updates count at once. It stops early when a round changes nothing.
    """
    n = len(indptr) - 1
    classes = np.arange(n).astype(np.int32)
    strength, seen = np.zeros(n), np.empty(n, np.int32)
    for _ in range(rounds):
        changed = False
        for vertex in np.argsort(rng.random(n)):
            count = 0
            for edge in range(indptr[vertex], indptr[vertex + 1]):
                candidate = classes[neighbours[edge]]
                if strength[candidate] == 0:
                    seen[count] = candidate
                    count += 1
                strength[candidate] += weights[edge]
            strongest, ties = 0.0, 0
            for k in range(count):  # gather the strongest classes at the front of `seen`
                candidate = seen[k]
                if strength[candidate] > strongest:
                    strongest, ties = strength[candidate], 0
                if strength[candidate] == strongest:
                    seen[ties] = candidate
                    ties += 1
                strength[candidate] = 0
            if ties:
                chosen = seen[int(rng.random() * ties)] if ties > 1 else seen[0]
                changed |= chosen != classes[vertex]
                classes[vertex] = chosen
        if not changed:
            break
    return classes
