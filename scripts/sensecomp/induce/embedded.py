"""Spherical k-means on two views of each context, its topic and its next words, in a reduced space."""

from collections.abc import Callable
from functools import lru_cache, partial

import numpy as np
from scipy import sparse

from sensecomp.corpus.occurrences import Occurrences, either_side
from sensecomp.count.block import Block
from sensecomp.count.space import Space
from sensecomp.errors import InputError
from sensecomp.induce.kmeans import centroids_of, clusters_for, spherical_kmeans, without_gaps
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
    labels = spherical_kmeans(contexts.rows, clusters_for(len(contexts.rows), min_contexts, senses), rng)
    labels = merge_alike(contexts.rows, labels, merge_above)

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


def merge_alike(rows: np.ndarray, labels: np.ndarray, threshold: float) -> np.ndarray:
    """Merge the two clusters whose centroids are most alike, for as long as their cosine is above `threshold`."""
    while labels.max() > 0:
        centroids = centroids_of(rows, labels)
        raised = np.triu(centroids @ centroids.T + 1, 1)  # by 1, so that the zeros outside the triangle never win
        if raised.max() - 1 <= threshold:
            break
        kept, merged = np.unravel_index(raised.argmax(), raised.shape)
        labels = without_gaps(np.where(labels == merged, kept, labels))
    return labels


class Contexts:
    """A word's context vectors. In each view, a word counts by its association with the target in a sample.

    That is the mask `sample`, or else `most` occurrences spread evenly.
    """

    def __init__(
        self,
        word: int,
        space: Space,
        window: int,
        position_weight: float,
        most: int | None,
        sample: np.ndarray | None = None,
    ) -> None:
        if not all(block.reduction for block in space.blocks):
            raise InputError("This inducer needs a space with `svd`. Choose one, such as dense.")
        occurrences, counts = space.corpus.occurrences(word), space.corpus.vocabulary.counts
        self.sample = occurrences.spread(most or len(occurrences)) if sample is None else sample
        self._sampled, frequencies = occurrences[self.sample], counts[: len(space.vectors)]
        damping = COMMON / (COMMON + frequencies / counts.sum())
        if word < len(damping):  # a word is no part of its own topic
            damping[word] = 0
        topic = partial(_topic_words, words=len(frequencies), window=window)
        self._views = [self._view(topic, frequencies, _word_embedding(space) * damping[:, None], 1)]
        for block in space.blocks:
            if len(block.offsets) and position_weight:
                embedding = _column_embedding(block)
                self._views.append(self._view(block.counts, block.frequencies, embedding, position_weight))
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
        """From occurrences to the mean direction of what `count` finds around each, centred on the sample."""
        sampled = count(self._sampled)
        seen = sampled.sum(axis=0)
        association = FLOOR + np.log(np.maximum((seen + 1) / (seen.sum() * frequencies / frequencies.sum() + 1), 1))
        weighted = (embedding * association[:, None]).astype(np.float32)
        mean = unit(sampled.astype(np.float32) @ weighted).mean(axis=0)
        return lambda some: weight * unit(unit(count(some).astype(np.float32) @ weighted) - mean)


_contexts = lru_cache(maxsize=1)(Contexts)  # a grid asks for the same word in a row


@lru_cache(maxsize=2)
def _word_embedding(space: Space) -> np.ndarray:
    """A vector of length 1 for each stored word."""
    return unit(space.vectors[:, :TOPIC_DIMENSIONS]).astype(np.float32)


@lru_cache(maxsize=3)
def _column_embedding(block: Block) -> np.ndarray:
    """A vector of length 1 for each column of a reduced block."""
    assert block.reduction
    return unit(block.reduction.projection).astype(np.float32)


def _topic_words(occurrences: Occurrences, words: int, window: int) -> sparse.csr_array:
    offsets = either_side(window)
    around = occurrences.neighbours(offsets, "document")
    rows, places = np.nonzero((around >= 0) & (around < words))
    bounds = np.searchsorted(rows, np.arange(len(around) + 1))
    return sparse.csr_array(((np.abs(offsets) ** -DECAY)[places], around[rows, places], bounds), (len(around), words))
