import math
from itertools import pairwise, product

import numpy as np
import pytest
from scipy.spatial.distance import cdist

import slow
from sensecomp.compose import add, mult
from sensecomp.select import compound, dynamic, guided, most_similar, nearest
from sensecomp.select.phrase import Phrase
from tiny import make_corpus, make_inventory, make_relations, make_space, random_documents, sentences_of

DOCUMENTS = random_documents(0, documents=80, words=40)
SENTENCES = sentences_of(DOCUMENTS)
BASIS = slow.basis_of(SENTENCES, 20)
NAMES = list(slow.basis_of(SENTENCES))
PAIRS = [(0, 1), (2, 0), (3, 5), (4, 4)]


@pytest.fixture(scope="module")
def space(tmp_path_factory):
    folder = tmp_path_factory.mktemp("select")
    return make_space(folder, make_corpus(folder, DOCUMENTS, 2), dimensions=20)


@pytest.fixture
def senses(space):
    return make_inventory(space, "hierarchical", min_senses=5)


def test_house_hunting():
    """Reddy et al., Figure 1 and Equation 1."""
    vectors = np.array([[30, 60, 90, 55, 45, 10], [90, 15, 12, 20, 33, 90]])
    assert add.compose(vectors).tolist() == [120, 75, 102, 75, 78, 100]
    assert mult.compose(vectors).tolist() == [2700, 900, 1080, 1100, 1485, 900]


@pytest.mark.parametrize("words", PAIRS)
@pytest.mark.parametrize("activation", [2, 20, 100])
def test_dynamic_prototypes_follow_section_3_2(tmp_path, space, words, activation):
    relations = make_relations(tmp_path, space.corpus, top=12)
    selection = dynamic.select(Phrase(words, (0, 1)), space, relations, activation=activation)
    free = [s for s in SENTENCES if tuple(NAMES[w] for w in words) not in pairwise(s)]
    for position, (word, other) in enumerate([words, words[::-1]]):
        cues = [np.bincount(*cue, len(NAMES)) for cue in (relations.collocations(other), relations.similar(other))]

        def score(bag, cues=cues):
            exemplar = np.array([bag[name] * (name in BASIS) for name in NAMES])
            return round(sum(slow.cosine(exemplar, cue) for cue in cues), 12)

        ranked = sorted(slow.near(free, NAMES[word]), key=score, reverse=True)
        expected = slow.weighted(ranked[: math.ceil(len(ranked) * activation / 100)], BASIS)
        np.testing.assert_allclose(selection.vectors[position], expected, rtol=1e-6)


def test_a_word_seen_only_in_the_compound_keeps_its_single_prototype(tmp_path):
    space = make_space(tmp_path, make_corpus(tmp_path, [["hong-n kong-n city-n", "kong-n ape-n"]]))
    words = tuple(map(space.corpus.vocabulary.find, ("hong-n", "kong-n")))
    selection = dynamic.select(Phrase(words, (0, 1)), space, make_relations(tmp_path, space.corpus), activation=10)
    assert np.array_equal(selection.vectors[0], space.vector(words[0]))
    assert selection.notes == ["no exemplar outside the compound: hong-n"]


def test_graph_prototypes_are_the_weighted_centroids_of_their_exemplars(tmp_path, space):
    found = make_inventory(space, "graph", window=5, word_g2_threshold=1, edge_threshold=0.3, max_contexts=60)(1)
    bags = slow.near(SENTENCES, NAMES[1])
    assert len(found.sizes) > 2 and found.sizes.sum() == len(bags)
    for k, prototype in enumerate(found.largest()):
        expected = slow.weighted([bag for bag, label in zip(bags, found.labels) if label == k], BASIS)
        np.testing.assert_allclose(prototype, expected, rtol=1e-6)


@pytest.mark.parametrize("words", PAIRS[:3])
def test_multi_and_guided_selection(space, senses, words):
    phrase, options = Phrase(words, (0, 1)), [senses(word).largest()[:3] for word in words]
    best = max(product(range(3), repeat=2), key=lambda pair: slow.cosine(options[0][pair[0]], options[1][pair[1]]))
    assert most_similar.select(phrase, space, senses, top=3).senses == dict(enumerate(best))

    names = tuple(NAMES[word] for word in words)
    merged = [" ".join(s).replace(" ".join(names), "COMPOUND").split() for s in SENTENCES]
    if all(sentence.count("COMPOUND") < 2 for sentence in merged):
        expected = slow.weighted(slow.near(merged, "COMPOUND"), BASIS)
        np.testing.assert_allclose(compound.select(phrase, space).vectors[0], expected, rtol=1e-6)
    whole = compound.select(phrase, space).vectors[0]
    closest = [np.argmax([slow.cosine(sense, whole) for sense in vectors]) for vectors in options]
    assert guided.select(phrase, space, senses, top=3).senses == dict(enumerate(closest))


def test_an_unseen_compound_is_noted_and_guided_selection_falls_back(space, senses):
    seen = {pair for sentence in SENTENCES for pair in pairwise(sentence)}
    phrase = Phrase(
        next(p for p in product(range(len(NAMES)), repeat=2) if (NAMES[p[0]], NAMES[p[1]]) not in seen), (0, 1)
    )
    selection = guided.select(phrase, space, senses, top=5)
    assert selection.senses == most_similar.select(phrase, space, senses, top=5).senses
    assert selection.notes == compound.select(phrase, space).notes == ["unseen compound"]


def test_a_phrase_keeps_its_target_if_the_clustered_contexts_did(tmp_path, space):
    senses = make_inventory(space, "hierarchical", min_senses=5, keep_target=True)
    for a, b in product(range(6), range(6, 12)):
        context = (space.vector(a) + space.vector(b)) / 2
        expected = cdist([context], senses(a).largest(), "correlation").argmin()
        assert nearest.select(Phrase((a, b), (0,)), space, senses).senses == {0: expected}
