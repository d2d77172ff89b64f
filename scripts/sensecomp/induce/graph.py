"""Reddy et al., section 3.1.1: cluster a graph of the word's contexts with Chinese Whispers."""

import numpy as np
from scipy import sparse

from sensecomp.count.space import Space
from sensecomp.induce.context_graph import ContextGraph
from sensecomp.induce.features import Features
from sensecomp.induce.senses import Senses, draw_sample, rank_by_size
from sensecomp.induce.whispers import chinese_whispers
from sensecomp.occurrences import Occurrences, Window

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
) -> Senses:
    occurrences = space.corpus.occurrences(word)
    labels = np.zeros(len(occurrences), int)
    if len(occurrences) < min_contexts:
        return Senses(labels, space.prototypes(occurrences, labels), "cosine", lambda new: np.zeros(len(new), int))

    features = Features(
        word, space.corpus, Window(window, "document"), classes, word_g2_threshold, collocation_g2_threshold
    )
    sample = draw_sample(np.ones(len(occurrences), bool), max_contexts, rng)
    graph = ContextGraph(*features(occurrences[sample]), edge_threshold)
    vertex_labels = cluster(graph.edges(), rng, rounds)

    def strongest(new: Occurrences) -> np.ndarray:
        return np.concatenate([graph.assign(*features(piece), vertex_labels) for piece in new.pieces(PIECE)])

    labels[sample], labels[~sample] = vertex_labels, strongest(occurrences[~sample])
    rank = rank_by_size(labels)
    return Senses(rank[labels], space.prototypes(occurrences, rank[labels]), "cosine", lambda new: rank[strongest(new)])


def cluster(edges: sparse.csr_array, rng: np.random.Generator, rounds: int) -> np.ndarray:
    """The class of each vertex, the largest first."""
    classes = chinese_whispers(edges.indptr, edges.indices, edges.data, rng, rounds)
    labels = np.unique(classes, return_inverse=True)[1]
    return rank_by_size(labels)[labels]
