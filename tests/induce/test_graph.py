from collections import Counter
from fractions import Fraction
from itertools import combinations

import chinese_whispers
import networkx
import numpy as np
import pytest
from scipy import sparse
from scipy.stats import chi2_contingency
from sklearn.metrics import adjusted_rand_score

import slow
from sensecomp.corpus.occurrences import Window
from sensecomp.induce import context_graph
from sensecomp.induce.context_graph import ContextGraph
from sensecomp.induce.features import Features, signed_g2
from sensecomp.induce.graph import cluster
from tiny import make_corpus, make_inventory, make_space, random_documents


def g2(a, b, c, d):
    """SciPy's G², or -1 unless `a` is more than expected."""
    return chi2_contingency([[a, b], [c, d]], False, "log-likelihood").statistic if a * d > b * c else -1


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


@pytest.mark.parametrize("seed", range(5))
def test_g2_is_scipys(seed):
    a, b, c, d = np.random.default_rng(seed).integers([0, 1, 1, 1], [50, 10**4, 500, 10**10]).tolist()
    expected = chi2_contingency([[a, b], [c, d]], False, "log-likelihood").statistic
    assert signed_g2(a, b, c, d) == pytest.approx(expected if a * d > b * c else -expected, rel=1e-5)
    assert signed_g2(b, a, d, c) == pytest.approx(-signed_g2(a, b, c, d))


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


@pytest.mark.parametrize("seed", range(3))
def test_features_are_filtered_as_in_the_paper(tmp_path, seed):
    documents = random_documents(seed, documents=60, words=40)
    corpus, texts = make_corpus(tmp_path, documents, 3), [" ".join(document).split() for document in documents]
    target = corpus.vocabulary.name(3)

    def eligible(bag):
        return Counter({word: count for word, count in bag.items() if word[-1] in "nv" and word != target})

    bags = [eligible(bag) for bag in slow.near(texts, target, 6)]
    near, overall = sum(bags, Counter()), eligible(Counter(word for text in texts for word in text))
    kept = {w for w in near if g2(near[w], near.total() - near[w], overall[w], overall.total() - overall[w]) >= 1}
    sets = [kept & set(bag) for bag in bags]
    pairs = set()
    for a, b in combinations(sorted(kept), 2):
        table = Counter((a in words, b in words) for words in sets)
        if g2(table[True, True], table[True, False], table[False, True], table[False, False]) >= 0.5:
            pairs.add((a, b))
    assert pairs

    features = Features(3, corpus, Window(6, "document"), "nv", 1, 0.5)
    names = [corpus.vocabulary.name(word) for word in features.words]
    bits = np.unpackbits(features.collocations.bits.view(np.uint8), axis=1, bitorder="little")
    listed = [tuple(sorted((names[a], names[b]))) for a, b in zip(*bits.nonzero())]
    words, collocations = features(corpus.occurrences(3))
    assert [{names[i] for i in np.flatnonzero(row)} for row in words.toarray()] == sets
    assert [{listed[i] for i in np.flatnonzero(row)} for row in collocations.toarray()] == [
        pairs & set(combinations(sorted(words), 2)) for words in sets
    ]


@pytest.mark.parametrize("seed", range(5))
def test_whispers_agrees_with_the_package_on_planted_communities(seed):
    graph = networkx.random_partition_graph([30, 20, 12, 1], 0.8, 0.0, seed=seed)
    graph.add_edges_from([(0, 30), (31, 50)])
    rng = np.random.default_rng(seed)
    networkx.set_edge_attributes(graph, {edge: rng.uniform(0.5, 1) for edge in graph.edges}, "weight")
    edges = networkx.to_scipy_sparse_array(graph, sorted(graph))
    ours = cluster(edges, np.random.default_rng(seed), 20)
    chinese_whispers.chinese_whispers(graph, seed=seed)
    assert adjusted_rand_score(ours, [graph.nodes[node]["label"] for node in sorted(graph)]) == 1
    assert np.bincount(ours).tolist() == [30, 20, 12, 1]


@pytest.mark.parametrize("seed", range(5))
def test_whispers_is_seeded_and_ends_with_every_vertex_in_its_strongest_class(seed):
    edges = sparse.random_array((80, 80), density=0.02, rng=seed)
    edges = sparse.csr_array(sparse.triu(edges, 1) + sparse.triu(edges, 1).T)
    labels = cluster(edges, np.random.default_rng(seed), 100)
    assert np.array_equal(labels, cluster(edges, np.random.default_rng(seed), 100))
    for vertex, row in enumerate(edges.toarray()):
        assert not row.any() or np.bincount(labels, row).argmax() == labels[vertex]


def test_ties_are_broken_at_random():
    """The middle vertex is drawn equally to two triangles."""
    graph = networkx.Graph()
    graph.add_weighted_edges_from([(a, b, 9.0) for t in ((0, 1, 2), (4, 5, 6)) for a, b in combinations(t, 2)])
    graph.add_weighted_edges_from([(2, 3, 1.0), (3, 4, 1.0)])
    edges = networkx.to_scipy_sparse_array(graph, range(7))
    left = [
        labels[3] == labels[0] for seed in range(60) for labels in [cluster(edges, np.random.default_rng(seed), 20)]
    ]
    assert 15 < sum(left) < 45


def test_contexts_without_features_are_each_their_own_sense(tmp_path):
    space = make_space(tmp_path, make_corpus(tmp_path, [["cat-n big-j"]] * 15))
    word = space.corpus.vocabulary.find("cat-n")
    assert make_inventory(tmp_path, space, "graph", max_contexts=12)(word).sizes.tolist() == [4] + [1] * 11
    assert make_inventory(tmp_path, space, "graph", min_contexts=16)(word).sizes.tolist() == [15]


def test_only_the_strongest_edges_stay():
    bags = sparse.csr_array(np.random.default_rng(0).random((40, 30)) < 0.3)
    full, thin = (ContextGraph(bags, bags).edges(0.05, most).toarray() for most in (None, 3))
    strong = full >= np.sort(full, axis=1)[:, [-3]]
    assert np.array_equal(thin, full * (strong | strong.T))
