"""Reddy et al., section 3.1.1: cluster a graph of the word's contexts with Chinese Whispers."""

from functools import lru_cache

import numpy as np
from scipy import sparse

from sensecomp.corpus import Corpus
from sensecomp.corpus.occurrences import Occurrences, Window
from sensecomp.count.space import Space
from sensecomp.induce.context_graph import ContextGraph
from sensecomp.induce.features import Features
from sensecomp.induce.senses import Clustering, Senses, by_size, draw_sample
from sensecomp.induce.whispers import chinese_whispers

NEEDS = {"bytes_per_pair": 5}
PIECE = 2000  # contexts assigned at once


def induce(
    word: int,
    space: Space,
    rng: np.random.Generator,
    *,
    window: int,
    classes: list[str],
    word_g2_threshold: float,  # p1
    collocation_g2_threshold: float,  # p2
    edge_threshold: float,  # p3
    rounds: int,
    min_contexts: int,
    max_contexts: int | None,
    strongest_edges: int | None = None,
) -> Clustering:
    occurrences = space.corpus.occurrences(word)
    labels = np.zeros(len(occurrences), int)
    if len(occurrences) < min_contexts:
        only = Senses.of(occurrences, labels, space)
        return Clustering(lambda new: np.zeros(len(new), int), lambda: only)

    sample = draw_sample(np.ones(len(occurrences), bool), max_contexts, rng)
    features, graph = build_graph(
        word,
        space.corpus,
        sample.tobytes(),
        Window(window, "document"),
        tuple(classes),
        word_g2_threshold,
        collocation_g2_threshold,
    )
    vertex_labels = cluster(graph.edges(edge_threshold, strongest_edges), rng, rounds)
    strongest = graph.assigner(vertex_labels, edge_threshold, strongest_edges)

    def assign(new: Occurrences) -> np.ndarray:
        return np.concatenate([strongest(*features(piece)) for piece in new.pieces(PIECE)])

    def senses() -> Senses:
        labels[sample], labels[~sample] = vertex_labels, assign(occurrences[~sample])
        return Senses.of(occurrences, labels, space)

    return Clustering(assign, senses)


@lru_cache(maxsize=1)  # a grid shares each graph across p3
def build_graph(
    word: int, corpus: Corpus, sample: bytes, window: Window, classes: tuple[str, ...], p1: float, p2: float
) -> tuple[Features, ContextGraph]:
    features = Features(word, corpus, window, classes, p1, p2)
    return features, ContextGraph(*features(corpus.occurrences(word)[np.frombuffer(sample, bool)]))


def cluster(edges: sparse.csr_array, rng: np.random.Generator, rounds: int) -> np.ndarray:
    """The class of each vertex, the largest first."""
    return by_size(chinese_whispers(edges.indptr, edges.indices, edges.data, rng, rounds))[0]
