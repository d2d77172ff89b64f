from collections import Counter

import numpy as np
import pytest

import slow
from sensecomp.count import cooccurrence
from tiny import make_corpus, make_space, random_documents, sentences_of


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
