"""The graph senses of one word, from the corpus to the classes, with all its contexts."""

from collections.abc import Callable
from typing import Any

import numpy as np
from scipy import sparse
from scipy.special import xlogy

from bench.measure import Folders
from sensecomp.corpus import Corpus
from sensecomp.corpus.occurrences import Window
from sensecomp.induce.context_graph import ContextGraph
from sensecomp.induce.features import Features
from sensecomp.induce.graph import cluster

STAGE, PEER = "Graph senses of light", "scipy.sparse and chinese-whispers"
WORD, WINDOW, P1, P2, P3, ROUNDS = "light-n", Window(50, "document"), 15, 10, 0.05, 20


def _word(folders: Folders) -> tuple[Corpus, int]:
    corpus = Corpus(folders["corpus"][0])
    word = corpus.vocabulary.find(WORD)
    assert word is not None
    return corpus, word


def ours(folders: Folders) -> Callable[[], Any]:
    corpus, word = _word(folders)

    def work() -> Any:
        edges = ContextGraph(*Features(word, corpus, WINDOW, "nv", P1, P2)(corpus.occurrences(word))).edges(P3)
        return edges, cluster(edges, np.random.default_rng(0), ROUNDS)

    return work


def peer(folders: Folders) -> Callable[[], Any]:
    """It gets the contexts as a sparse matrix for free."""
    import networkx
    from chinese_whispers import chinese_whispers

    corpus, word = _word(folders)
    eligible = np.flatnonzero(np.isin(corpus.vocabulary.classes[: corpus.vocabulary.content_words], [b"n", b"v"]))
    eligible = eligible[eligible != word]
    contexts = corpus.occurrences(word).contexts(np.arange(eligible[-1] + 1), WINDOW)[:, eligible]
    overall = corpus.vocabulary.counts[eligible].astype(float)

    def work() -> Any:
        near, n = contexts.sum(axis=0), contexts.shape[0]
        bags = (contexts[:, _significant(near, near.sum() - near, overall, overall.sum() - overall, P1)] > 0).astype(
            np.float32
        )
        pairs, frequency = sparse.triu(bags.T @ bags, 1).tocoo(), bags.sum(axis=0).astype(float)
        only_a, only_b = frequency[pairs.row] - pairs.data, frequency[pairs.col] - pairs.data
        kept = _significant(pairs.data.astype(float), only_a, only_b, n - pairs.data - only_a - only_b, P2)
        by_word = bags.tocsc()
        collocations = (by_word[:, pairs.row[kept]] * by_word[:, pairs.col[kept]]).tocsr()
        weights = ((_jaccard(bags) + _jaccard(collocations)) / 2).astype(np.float32)
        edges = sparse.triu(weights * (weights > np.float32(P3)), 1)
        graph = chinese_whispers(networkx.from_scipy_sparse_array(edges), iterations=ROUNDS, seed=0)
        return sparse.csr_array(edges + edges.T), np.array([graph.nodes[vertex]["label"] for vertex in range(n)])

    return work


def check(our_answer: Any, their_answer: Any) -> dict[str, Any]:
    (edges, labels), (their_edges, their_labels) = our_answer, their_answer
    assert (edges != their_edges).nnz == 0
    largest = [np.unique(each, return_counts=True)[1].max() for each in (labels, their_labels)]
    same = f"all {edges.nnz // 2:,} edges; largest class {largest[0]:,} and {largest[1]:,}"
    return {"input": f"{len(labels):,} contexts", "same": same}


def _significant(a: np.ndarray, b: np.ndarray, c: np.ndarray, d: np.ndarray, threshold: float) -> np.ndarray:
    cells, margins = (
        sum(xlogy(x, x) for x in terms) for terms in ((a, b, c, d, a + b + c + d), (a + b, c + d, a + c, b + d))
    )
    return (a * d > b * c) & (2 * (cells - margins) >= threshold)


def _jaccard(sets: sparse.csr_array) -> sparse.csr_array:
    shared, sizes = (sets @ sets.T).astype(float), sets.sum(axis=1)
    shared.data /= np.repeat(sizes, np.diff(shared.indptr)) + sizes[shared.indices] - shared.data
    return shared
