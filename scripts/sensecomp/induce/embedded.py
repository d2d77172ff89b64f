"""Spherical k-means on two views of each context, its topic and its next words, in a reduced space."""

from collections.abc import Callable
from functools import lru_cache, partial

import numpy as np
from scipy import sparse

from sensecomp.corpus.occurrences import Occurrences, either_side
from sensecomp.count.space import Space
from sensecomp.errors import InputError
from sensecomp.induce.kmeans import centroids_of, spherical_kmeans
from sensecomp.induce.senses import Clustering, Senses
from sensecomp.numeric.similarity import unit

TOPIC_DIMENSIONS = 150  # the first of the space
DECAY = 0.3  # a topic word counts by its distance to the power of minus this
COMMON = 1e-3  # a topic word with this share of the corpus counts half
FLOOR = 0.1  # the weight of a word that has no association with the target
PIECE = 10_000


def induce(
    word: int,
    space: Space,
    rng: np.random.Generator,
    *,
    senses: int,
    window: int,
    position_weight: float,
    merge_above: float,
    min_contexts: int,
    max_contexts: int | None,
) -> Clustering:
    """A sense for every `min_contexts` contexts, up to `senses`. Those with a cosine over `merge_above` then merge."""
    contexts = _contexts(word, space, window, position_weight, max_contexts)
    labels = spherical_kmeans(contexts.rows, min(senses, len(contexts.rows) // min_contexts or 1), rng)
    while labels.max():
        cosines = np.triu((centroids := centroids_of(contexts.rows, labels)) @ centroids.T + 1, 1)
        if cosines.max() - 1 <= merge_above:
            break
        kept, merged = np.unravel_index(cosines.argmax(), cosines.shape)
        labels = np.unique(np.where(labels == merged, kept, labels), return_inverse=True)[1]

    def all_senses() -> Senses:
        occurrences = space.corpus.occurrences(word)
        every = contexts.nearest(labels, occurrences)
        every[contexts.sample] = labels
        return Senses.of(occurrences, every, space)

    return Clustering(partial(contexts.nearest, labels), all_senses)


def assign(
    new: Occurrences,
    word: int,
    space: Space,
    found: Senses,
    *,
    window: int,
    position_weight: float,
    max_contexts: int | None,
) -> np.ndarray:
    contexts = _contexts(word, space, window, position_weight, max_contexts)
    return contexts.nearest(found.labels[contexts.sample], new)


class Contexts:
    """A word's context vectors. In each view, a word counts by its association with the target in an even sample."""

    def __init__(self, word: int, space: Space, window: int, position_weight: float, most: int | None) -> None:
        if not all(block.reduction for block in space.blocks):
            raise InputError("The inducer `embedded` needs a space with `svd`. Choose one, such as dense.")
        occurrences, counts = space.corpus.occurrences(word), space.corpus.vocabulary.counts
        self.sample = occurrences.spread(most or len(occurrences))
        self._sampled, frequencies = occurrences[self.sample], counts[: len(space.vectors)]
        damping = COMMON / (COMMON + frequencies / counts.sum()) * (np.arange(len(frequencies)) != word)
        topic = partial(_topic_words, words=len(frequencies), window=window)
        self._views = [self._view(topic, frequencies, _embedding(space, None) * damping[:, None], 1)]
        self._views += [
            self._view(block.counts, block.frequencies, _embedding(space, i), position_weight)
            for i, block in enumerate(space.blocks)
            if len(block.offsets) and position_weight
        ]
        self.rows = self(self._sampled)

    def __call__(self, occurrences: Occurrences) -> np.ndarray:
        return np.hstack([view(occurrences) for view in self._views]).astype(np.float32)

    def nearest(self, labels: np.ndarray, new: Occurrences) -> np.ndarray:
        """Given the sample's labels, that of the nearest centroid for each of `new`."""
        centroids = centroids_of(self.rows, labels)
        return np.concatenate([(self(piece) @ centroids.T).argmax(axis=1) for piece in new.pieces(PIECE)])

    def _view(
        self,
        count: Callable[[Occurrences], sparse.csr_array],
        frequencies: np.ndarray,
        embedding: np.ndarray,
        weight: float,
    ) -> Callable[[Occurrences], np.ndarray]:
        seen = (sampled := count(self._sampled)).sum(axis=0)
        association = FLOOR + np.log(np.maximum((seen + 1) / (seen.sum() * frequencies / frequencies.sum() + 1), 1))
        weighted = (embedding * association[:, None]).astype(np.float32)
        mean = unit(sampled.astype(np.float32) @ weighted).mean(axis=0)
        return lambda some: weight * unit(unit(count(some).astype(np.float32) @ weighted) - mean)


_contexts = lru_cache(maxsize=1)(Contexts)  # a grid asks for the same word in a row


@lru_cache(maxsize=4)
def _embedding(space: Space, block: int | None) -> np.ndarray:
    """A vector of length 1 for each stored word, or for each column of a block."""
    reduction = None if block is None else space.blocks[block].reduction
    return unit(reduction.projection if reduction else space.vectors[:, :TOPIC_DIMENSIONS]).astype(np.float32)


def _topic_words(occurrences: Occurrences, words: int, window: int) -> sparse.csr_array:
    offsets = either_side(window)
    around = occurrences.neighbours(offsets, "document")
    rows, places = np.nonzero((around >= 0) & (around < words))
    bounds = np.searchsorted(rows, np.arange(len(around) + 1))
    return sparse.csr_array(((np.abs(offsets) ** -DECAY)[places], around[rows, places], bounds), (len(around), words))
