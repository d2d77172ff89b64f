"""Reisinger and Mooney (2010): spherical clustering of a word's exemplars.

A word is weighted by the log of its inverse frequency among tokens, where they count documents.
"""

import numpy as np
from scipy import sparse

from sensecomp.corpus.occurrences import Occurrences
from sensecomp.count.space import Space
from sensecomp.induce.kmeans import centroids_of, clusters_for, spherical_kmeans
from sensecomp.induce.senses import Clustering, Senses, draw_sample
from sensecomp.numeric.similarity import unit_rows


def induce(
    word: int, space: Space, rng: np.random.Generator, *, senses: int, min_contexts: int, max_contexts: int | None
) -> Clustering:
    """A word has a sense for every `min_contexts` contexts, up to `senses`."""
    occurrences, counts = space.corpus.occurrences(word), space.corpus.vocabulary.counts
    rarity = np.log(counts.sum() / counts[space.basis])
    rarity[space.basis == word] = 0

    def features(some: Occurrences) -> sparse.csr_array:
        return unit_rows(space.exemplars(some).multiply(rarity).tocsr())

    rows = features(occurrences[draw_sample(np.ones(len(occurrences), bool), max_contexts, rng)])
    centroids = centroids_of(rows, spherical_kmeans(rows, clusters_for(rows.shape[0], min_contexts, senses), rng))

    def assign(new: Occurrences) -> np.ndarray:
        return np.concatenate([(features(piece) @ centroids.T).argmax(axis=1) for piece in new.pieces()])

    return Clustering(assign, lambda: Senses.of(occurrences, assign(occurrences), space))
