from collections import Counter

import numpy as np
import pytest

import slow
from tiny import make_corpus, make_relations, random_documents, sentences_of


@pytest.mark.parametrize("seed", range(3))
def test_collocations_are_by_dice_and_similar_words_by_ppmi(tmp_path, seed):
    sentences = sentences_of(documents := random_documents(seed))
    corpus, basis = make_corpus(tmp_path, documents, 2), slow.basis_of(sentences)
    relations = make_relations(tmp_path, corpus, top=3, thesaurus="windows")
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


def test_logdice(tmp_path):
    relations = make_relations(tmp_path, make_corpus(tmp_path, random_documents(0)))
    words, dice = relations.collocations(0)
    relations.association = "logdice"
    assert np.array(relations.collocations(0)) == pytest.approx(np.array([words, 14 + np.log2(dice)]))
