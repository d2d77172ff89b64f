from fractions import Fraction

import numpy as np
import pytest
from scipy import sparse

from sensecomp.induce import context_graph
from sensecomp.induce.context_graph import ContextGraph
from sensecomp.induce.graph import cluster


def weight(a, b):
    """Equation 2, for two contexts given as (words, collocations)."""
    return sum(Fraction(len(x & y), len(x | y) or 1) for x, y in zip(a, b)) / 2


def matrices(contexts):
    universes = [sorted(set().union(*sets)) for sets in zip(*contexts)]
    return [
        sparse.csr_array(np.array([[x in c[k] for x in u] for c in contexts], bool)) for k, u in enumerate(universes)
    ]


def random_contexts(seed, count):
    rng = np.random.default_rng(seed)
    return [tuple(set(rng.choice(n, rng.integers(7)).tolist()) for n in (20, 30)) for _ in range(count)]


def test_the_graph_of_figure_2():
    words = ["device windows move pc", "animal move cat tail", "computer pc windows", "mousetrap catch tail"]
    collocations = [{1, 2, 3, 4, 5, 6}, {7, 8, 9, 10, 11, 12}, {5, 13, 14}, {15, 16, 17}]
    edges = ContextGraph(*matrices([(set(w.split()), c) for w, c in zip(words, collocations)])).edges(0.05)
    ac, ab, bd = (1 / 8 + 2 / 5) / 2, 1 / 7 / 2, 1 / 6 / 2
    np.testing.assert_allclose(
        edges.toarray(), [[0, ab, ac, 0], [ab, 0, 0, bd], [ac, 0, 0, 0], [0, bd, 0, 0]], rtol=1e-6
    )
    device, animal, computer, trap = cluster(edges, np.random.default_rng(0), 20)
    assert device == computer != animal == trap


@pytest.mark.parametrize("seed", range(3))
def test_edges_follow_equation_2_in_any_order_of_thresholds(seed, monkeypatch):
    monkeypatch.setattr(context_graph, "CELLS", 500)
    contexts = random_contexts(seed, 60)
    graph = ContextGraph(*matrices(contexts))
    for threshold in ("0.1", "0.05", "0.125", "0.1"):
        expected = [
            [w if (w := weight(a, b)) > Fraction(threshold) and a is not b else 0 for b in contexts] for a in contexts
        ]
        edges = graph.edges(float(threshold))
        np.testing.assert_allclose(edges.toarray(), np.array(expected, float), rtol=1e-6)
        assert edges.data.all()


@pytest.mark.parametrize("seed", range(3))
def test_other_contexts_go_to_the_class_with_most_weight(seed):
    contexts = random_contexts(seed, 90)
    words, collocations = matrices(contexts)
    labels = np.random.default_rng(seed).choice(4, 30, p=[0.7, 0.1, 0.1, 0.1])
    assigned = ContextGraph(words[:30], collocations[:30]).assigner(labels, 0.1)(words[30:], collocations[30:])
    for context, label in zip(contexts[30:], assigned):
        strength = np.bincount(
            labels, [float(w) if (w := weight(context, v)) > Fraction("0.1") else 0 for v in contexts[:30]]
        )
        assert strength[label] == pytest.approx(strength.max())
        assert strength.any() or label == 0


def test_only_the_strongest_edges_stay():
    bags = sparse.csr_array(np.random.default_rng(0).random((40, 30)) < 0.3)
    full, thin = (ContextGraph(bags, bags).edges(0.05, most).toarray() for most in (None, 3))
    strong = full >= np.sort(full, axis=1)[:, [-3]]
    assert np.array_equal(thin, full * (strong | strong.T))
