"""Ward's method on correlation, from context vectors to the tree."""

from collections.abc import Callable
from typing import Any

import fastcluster
import numpy as np

from bench.measure import Folders
from sensecomp.corpus import Corpus
from sensecomp.count.space import Space
from sensecomp.induce.hierarchical import best_cut, build_tree, dot_products, sample_contexts

STAGE, PEER = "Ward on correlation", "fastcluster's own metric"
WORD, CONTEXTS = "light-n", 5000


def _vectors(folders: Folders) -> np.ndarray:
    space = Space(Corpus(folders["corpus"][0]), folders["kartsaklis"][0])
    word = space.corpus.vocabulary.find(WORD)
    assert word is not None
    return sample_contexts(word, space, np.random.default_rng(0), CONTEXTS)[1]


def ours(folders: Folders) -> Callable[[], Any]:
    vectors = _vectors(folders)
    return lambda: (vectors, build_tree(vectors, dot_products(vectors), "ward", "correlation"))


def peer(folders: Folders) -> Callable[[], Any]:
    vectors = _vectors(folders)
    return lambda: fastcluster.linkage(vectors, "ward", "correlation")


def check(our_answer: Any, their_tree: np.ndarray) -> dict[str, Any]:
    vectors, tree = our_answer
    np.testing.assert_allclose(tree[:, 2], their_tree[:, 2], atol=1e-7)
    ours_cut, their_cut = (best_cut(vectors, each, 2, 10) for each in (tree, their_tree))
    assert np.array_equal(ours_cut, their_cut)
    return {"input": f"{len(vectors):,} × {vectors.shape[1]:,}", "same": "every merge height and sense"}
