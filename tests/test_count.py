from collections import Counter

import numpy as np
import pytest

import slow
from sensecomp.count import cooccurrence
from tiny import make_corpus, make_relations, make_space, random_documents, sentences_of


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("window", "weighting"), [(None, "ratio"), (2, "ratio"), (5, "ppmi")])
def test_stored_and_counted_vectors_are_the_papers_weights(tmp_path, monkeypatch, seed, window, weighting):
    monkeypatch.setattr(cooccurrence, "CELLS", 50)
    monkeypatch.setattr(cooccurrence, "ROWS", 2)
    sentences = sentences_of(documents := random_documents(seed))
    space = make_space(
        tmp_path, make_corpus(tmp_path, documents, 3), dimensions=10, words=14, window=window, weighting=weighting
    )
    for word, name in enumerate(space.corpus.vocabulary.names.to_pylist()):
        expected = slow.weighted(slow.near(sentences, name, window), slow.basis_of(sentences, 10), weighting)
        np.testing.assert_allclose(space.vector(word), expected, rtol=1e-6)


def test_a_word_without_context_has_a_zero_vector(tmp_path):
    space = make_space(tmp_path, make_corpus(tmp_path, [["a-n b-n", "alone-n"]]))
    assert not space.vector(space.corpus.vocabulary.find("alone-n")).any()


@pytest.mark.parametrize("seed", range(3))
def test_collocations_are_by_dice_and_similar_words_by_ppmi(tmp_path, seed):
    sentences = sentences_of(documents := random_documents(seed))
    corpus, basis = make_corpus(tmp_path, documents, 2), slow.basis_of(sentences)
    relations = make_relations(tmp_path, corpus, top=3)
    profiles = {name: slow.weighted(slow.near(sentences, name, 3), basis, "ppmi") for name in basis}
    for word, name in enumerate(basis):
        together = sum(slow.near(sentences, name, 3), Counter())
        dice = {other: 2 * together[other] / (basis[name] + basis[other]) for other in basis}
        alike = {other: slow.cosine(profiles[name], profiles[other]) for other in basis if other[-1] == name[-1]}
        for found, scores in ((relations.collocations(word), dice), (relations.similar(word), alike)):
            expected = sorted((score for other, score in scores.items() if other != name and score > 0), reverse=True)[
                :3
            ]
            np.testing.assert_allclose(found.scores, expected, rtol=1e-5)
            np.testing.assert_allclose([scores[corpus.vocabulary.name(w)] for w in found.words], expected, rtol=1e-5)
