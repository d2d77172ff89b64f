import numpy as np
import pytest
from scipy.cluster import hierarchy
from scipy.cluster.hierarchy import linkage
from scipy.spatial.distance import cdist, pdist
from scipy.stats import zscore
from sklearn.metrics import adjusted_rand_score, calinski_harabasz_score

import slow
from sensecomp.induce.describe import sense_counts, tf_icf, top_words
from sensecomp.induce.hierarchical import best_cut, build_tree, context_shares, dot_products
from sensecomp.induce.senses import cluster_word, draw_sample, seeded
from tiny import make_corpus, make_inventory, make_space, random_documents, sentences_of

DISTANCES = ["correlation", "cosine", "euclidean"]


def tree_of(vectors, linkage="ward", distance="euclidean"):
    return build_tree(vectors, dot_products(vectors), linkage, distance)


def slow_cut(vectors, tree, fewest=2, most=10):
    cuts = [hierarchy.fcluster(tree, k, "maxclust") for k in range(fewest, most + 1)]
    return max(cuts, key=lambda labels: calinski_harabasz_score(vectors, labels))


@pytest.mark.parametrize("linkage", ["ward", "complete", "average", "single"])
@pytest.mark.parametrize("distance", DISTANCES)
def test_trees_and_cuts_are_scipys_and_scikit_learns(linkage, distance):
    for seed in range(3):
        rng = np.random.default_rng(seed)
        vectors = rng.gamma(1, size=(5, 12))[rng.integers(5, size=70)] + rng.gamma(1, 0.5, (70, 12))
        tree = tree_of(vectors, linkage, distance)
        np.testing.assert_allclose(tree, hierarchy.linkage(pdist(vectors, distance), linkage), atol=1e-9)
        for span in ((2, 10), (5, 5)):
            assert adjusted_rand_score(best_cut(vectors, tree, *span), slow_cut(vectors, tree, *span)) == 1


def test_three_gaussians_give_three_clusters():
    """Figure 1."""
    points = np.random.default_rng(0).normal(np.repeat([[0, 0], [9, 0], [0, 9]], 30, axis=0))
    assert adjusted_rand_score(best_cut(points, tree_of(points), 2, 10), np.arange(90) // 30) == 1


def test_degenerate_contexts():
    same, two_kinds = np.tile([1.0, 2, 4], (20, 1)), np.repeat([[1.0, 2, 4], [4, 1, 1]], 10, axis=0)
    assert not best_cut(same, tree_of(same, distance="correlation"), 2, 10).any()
    assert np.bincount(best_cut(two_kinds, tree_of(two_kinds, distance="correlation"), 2, 10)).tolist() == [10, 10]
    flat = np.array([[0.0, 0, 0], [2, 2, 2], [1, 2, 4]])
    assert tree_of(flat, "single", "correlation")[:, 2].tolist() == [1, 1]


@pytest.mark.parametrize("distance", DISTANCES)
@pytest.mark.parametrize("cap", [None, 40])
def test_senses_follow_section_4(tmp_path, distance, cap):
    sentences = sentences_of(documents := random_documents(1, documents=60, words=60))
    space = make_space(tmp_path, make_corpus(tmp_path, documents, 2), dimensions=15, window=5)
    name, basis = space.corpus.vocabulary.name(0), slow.basis_of(sentences, 15)
    first_order = {word: slow.weighted(slow.near(sentences, word, 5), basis) for word in slow.basis_of(sentences)}
    contexts = [
        [first_order[w] for w in bag.elements() if w in first_order and w != name] for bag in slow.near(sentences, name)
    ]
    filled = np.array([bool(context) for context in contexts])
    vectors = np.array([np.mean(context, axis=0) if context else np.zeros(15) for context in contexts])
    sample = draw_sample(filled, cap, seeded(0, name))
    labels = np.full(len(vectors), -1)
    labels[sample] = slow_cut(vectors[sample], hierarchy.linkage(pdist(vectors[sample], distance), "ward")) - 1
    centroids = [vectors[labels == k].mean(axis=0) for k in range(labels.max() + 1)]
    labels[filled & ~sample] = cdist(vectors[filled & ~sample], centroids, distance).argmin(axis=1)

    inventory = make_inventory(space, "hierarchical", distance=distance, max_contexts=cap)
    senses = inventory(0)
    assert adjusted_rand_score(senses.labels, labels) == 1
    assert np.array_equal(senses.labels < 0, ~filled) and not filled.all()
    assert senses.sizes.tolist() == sorted(senses.sizes, reverse=True)
    for k, prototype in enumerate(senses.largest()):
        np.testing.assert_allclose(prototype, vectors[senses.labels == k].mean(axis=0), rtol=1e-5)
    assigned = cluster_word(0, space, **inventory.inducer).assign(space.corpus.occurrences(0))
    assert np.array_equal(assigned[filled], cdist(vectors[filled], senses.largest(), distance).argmin(axis=1))


def test_rare_and_lonely_words_have_one_sense(tmp_path):
    space = make_space(tmp_path, make_corpus(tmp_path, [[f"cat-n {w}-n" for w in "abcdefghijk"] + ["alone-n"] * 20]))
    inventory = make_inventory(space, "hierarchical")
    assert inventory(space.corpus.vocabulary.find("cat-n")).sizes.tolist() == [11]
    assert inventory(space.corpus.vocabulary.find("alone-n")).sizes.tolist() == [20]


def test_tf_icf(tmp_path):
    corpus = make_corpus(tmp_path, [["key-n disk-n disk-n use-v", "key-n piano-n use-v", "key-n piano-n door-n use-v"]])
    scores = tf_icf(sense_counts(corpus.vocabulary.find("key-n"), np.arange(3), corpus))
    assert scores[0, corpus.vocabulary.find("disk-n")] == pytest.approx(2 * np.log(3))
    assert scores[1, corpus.vocabulary.find("piano-n")] == pytest.approx(np.log(3 / 2))
    assert [top_words(scores, k, corpus, 5) for k in range(3)] == [["disk-n"], ["piano-n"], ["door-n", "piano-n"]]


@pytest.mark.parametrize("seed", range(3))
def test_ward_on_standardised_rows_is_scipys(seed):
    vectors = np.random.default_rng(seed).random((40, 12))
    tree = build_tree(vectors, dot_products(vectors), "ward", "correlation", standardise=True)
    assert tree == pytest.approx(linkage(zscore(vectors, axis=1) / np.sqrt(12), "ward"))


def test_a_context_can_keep_its_target(tmp_path):
    space = make_space(tmp_path, corpus := make_corpus(tmp_path, [["bank-n loan-n bank-n the-x"]]))
    shares = [context_shares(corpus.occurrences(0), 0, space, keep).toarray()[0] for keep in (False, True)]
    assert np.array(shares) == pytest.approx(np.array([[0, 1], [2 / 3, 1 / 3]]))
