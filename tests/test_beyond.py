"""Our own spaces and methods, each against a slow version."""

from collections import Counter

import numpy as np
import pytest
from scipy import sparse

from sensecomp.compose import dilation, kronecker, weighted
from sensecomp.compose.pairs import Composed, compare
from sensecomp.count.space import Space, build_blend
from sensecomp.count.svd import Reduction
from sensecomp.evaluate.ratings import Rating, without
from sensecomp.induce.context_graph import ContextGraph
from sensecomp.induce.kmeans import spherical_kmeans
from sensecomp.report.beyond import target_table
from sensecomp.select import soft
from sensecomp.select.phrase import Phrase
from sensecomp.similarity import cosine, unit
from tiny import make_corpus, make_space, new_folder, random_documents, sentences_of


@pytest.mark.parametrize("seed", range(3))
def test_smoothed_ppmi_by_position(tmp_path, seed):
    corpus = make_corpus(tmp_path, documents := random_documents(seed), shards=2)
    space, vocabulary = make_space(tmp_path, corpus, 8, 5, 2, "ppmi", positions=True, smoothing=0.75), corpus.vocabulary
    basis = [vocabulary.name(w) for w in (*range(8), *range(vocabulary.content_words, len(vocabulary)))]
    prior = np.tile([vocabulary.count(name) ** 0.75 for name in basis], 4)
    for word in range(10):  # stored, and counted on demand
        places = [(s, i) for s in sentences_of(documents) for i, name in enumerate(s) if name == vocabulary.name(word)]
        seen = Counter((k, s[i + k]) for s, i in places for k in (-2, -1, 1, 2) if 0 <= i + k < len(s))
        counts = np.array([seen[k, name] for k in (-2, -1, 1, 2) for name in basis])
        expected = np.log(np.maximum(counts / counts.sum() / (prior / prior.sum()), 1))
        assert space.vector(word) == pytest.approx(expected, abs=1e-5)


@pytest.mark.parametrize(("seed", "density", "power"), [(0, 0.5, 0), (1, 0.04, 0.5), (2, 0.2, 1)])
def test_the_reduction_is_numpys_svd(seed, density, power):
    rng = np.random.default_rng(seed)
    matrix = (rng.random((200, 60)) * (rng.random((200, 60)) < density)).astype(np.float32)
    u, s, _ = np.linalg.svd(unit(matrix), full_matrices=False)
    expected = unit(u[:, :10] * s[:10] ** power) * matrix.any(axis=1, keepdims=True)
    expected = (expected - expected.mean(axis=0)) * matrix.any(axis=1, keepdims=True)
    reduction, vectors = Reduction.fit(sparse.csr_array(matrix), 10, power)
    assert cosine(vectors, vectors) == pytest.approx(cosine(expected, expected), abs=1e-3)
    assert reduction(sparse.csr_array(matrix)) == pytest.approx(vectors, abs=1e-4)


@pytest.fixture(scope="module")
def dense(tmp_path_factory):
    folder, documents = tmp_path_factory.mktemp("dense"), random_documents(0, 200, 60)
    corpus, before = make_corpus(folder, documents, shards=2), {*folder.iterdir()}
    for positions in (False, True):
        make_space(folder, corpus, window=2, weighting="ppmi", svd=6, positions=positions)
    parts = sorted({*folder.iterdir()} - before)
    build_blend(parts, out := new_folder(folder), weights=[1, 0.5])
    return Space(corpus, out), sentences_of(documents)


def test_a_blends_stored_vectors_are_its_prototypes(dense):
    space = dense[0]
    for word in range(0, 50, 7):
        assert space.prototype(space.corpus.occurrences(word)) == pytest.approx(space.vectors[word], abs=1e-4)


@pytest.mark.parametrize("names", [("wca-v", "waa-n"), ("wda-j", "wba-n"), ("wba-n", "wia-v")])
def test_soft_activation(dense, names):
    (space, sentences), vocabulary = dense, dense[0].corpus.vocabulary
    words = tuple(map(vocabulary.find, names))
    i = 1 if names[1].endswith("v") else 0

    def like(name):
        return (
            0
            if name.endswith("x")
            else max(cosine(space.vector(vocabulary.find(name)), space.vector(words[1 - i])), 0) ** 2
        )

    weights = []
    for sentence, at in ((s, at) for s in sentences for at, name in enumerate(s) if name == names[i]):
        side = sentence[:at][::-1][:2] if i else sentence[at + 1 : at + 4]
        slot = next((like(name) for name in side if name[-1] == names[1 - i][-1]), 0)
        weights.append(1e-9 + slot + 0.1 * max(map(like, sentence[:at][-8:] + sentence[at + 1 : at + 9]), default=0))
    expected = unit(
        0.4 * space.vector(words[i]) + 0.6 * space.prototype(space.corpus.occurrences(words[i]), np.array(weights))
    )
    phrase = Phrase(words, (i,), classes="".join(name[-1] for name in names))
    assert soft.select(phrase, space, share=0.6, nearby=0.1).vectors[i] == pytest.approx(expected, abs=1e-4)


def test_cues():
    assert [soft.cues("jnvjn", i) for i in range(5)] == [[1], [0], [4], [4], [3]]
    assert [soft.cues("nvrvn", i) for i in (1, 3)] == [[0], [4]] and soft.cues("v", 0) == []


@pytest.mark.parametrize("seed", range(3))
def test_compositions(seed):
    (s, v, o), other = np.random.default_rng(seed).normal(size=(2, 3, 6))
    full = [(np.outer(v, v) * np.outer(s, o)).ravel() for s, v, o in ((s, v, o), other)]
    factored = (Composed(kronecker.compose(np.array(words), "nvn"), []) for words in ((s, v, o), other))
    assert float(compare(("a", "b"), *factored)["similarity"]) == pytest.approx(cosine(*full))
    assert unit(dilation.compose(np.array([v, o]), stretch=3)) == pytest.approx(unit((v @ v) * o + 2 * (v @ o) * v))
    assert weighted.compose(np.array([s, s, v, o]), "jnvn", verb_weight=3, head_weight=2) == pytest.approx(
        3 * s + 3 * v + 2 * o
    )


@pytest.mark.parametrize("kind", [np.array, sparse.csr_array])
def test_kmeans_finds_planted_directions(kind):
    rng, truth = np.random.default_rng(0), np.arange(90) % 3
    labels = spherical_kmeans(kind(unit(np.eye(8)[truth] + rng.normal(0, 0.15, (90, 8)))), 3, rng)
    assert len({*zip(labels, truth)}) == len({*labels}) == 3


def test_only_the_strongest_edges_stay():
    bags = sparse.csr_array(np.random.default_rng(0).random((40, 30)) < 0.3)
    full, thin = (ContextGraph(bags, bags).edges(0.05, most).toarray() for most in (None, 3))
    strong = full >= np.sort(full, axis=1)[:, [-3]]
    assert np.array_equal(thin, full * (strong | strong.T))


def test_a_development_pair_that_a_test_has_is_dropped():
    ratings = [Rating("tax charges", "interest rate", "", 1), Rating("tax charge", "tax rate", "", 1)]
    assert without(ratings, [Rating("interest-n rate-n", "tax-n charge-n", "a", 2)]) == ratings[1:]


@pytest.mark.parametrize(
    ("v_measure", "clusters", "recall", "verdict"),
    [(0.28, 6, 0.62, "met"), (0.27, 5, 0.7, "missed"), (0.3, 6.1, 0.7, "missed"), (0.3, 5, 0.61, "missed")],
)
def test_the_target_for_senses_has_three_parts(v_measure, clusters, recall, verdict):
    row = {"experiment": "beyond", "dataset": "semeval2010-nouns", "model": "best-senses", "low": "0", "high": "1"}
    values = {"v_measure": v_measure, "clusters": clusters, "supervised_recall": recall}
    table = target_table([row | {"metric": metric, "value": str(value)} for metric, value in values.items()])
    assert table.rows[0][3] == f".28, {verdict}"
