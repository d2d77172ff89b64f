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
    settled = np.zeros(n, np.bool_)  # it had no tie and no neighbour has changed since, so it would choose the same
    for _ in range(rounds):
        changed = False
        for vertex in np.argsort(rng.random(n)):
            if settled[vertex]:
                continue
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
            settled[vertex] = ties <= 1
            if ties:
                chosen = seen[int(rng.random() * ties)] if ties > 1 else seen[0]
                if chosen != classes[vertex]:
                    classes[vertex], changed = chosen, True
                    for neighbour in neighbours[indptr[vertex] : indptr[vertex + 1]]:
                        settled[neighbour] = False
        if not changed:
            break
    return classes
