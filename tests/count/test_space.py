import pytest

from blended import make_blend
from tiny import make_corpus, make_space, random_documents


def test_a_blends_stored_vectors_are_its_prototypes(tmp_path):
    space = make_blend(tmp_path, make_corpus(tmp_path, random_documents(0, 200, 60), shards=2))
    for word in range(0, 50, 7):
        assert space.prototype(space.corpus.occurrences(word)) == pytest.approx(space.vectors[word], abs=1e-4)


def test_only_a_function_words_vector_comes_from_a_sample(tmp_path, monkeypatch):
    sentences = [f"the-x w{i % 7}-n w{i % 5}-n rare-n" if i < 3 else f"the-x w{i % 7}-n w{i % 5}-n" for i in range(40)]
    corpus = make_corpus(tmp_path, [sentences])
    space, find = make_space(tmp_path, corpus, words=7), corpus.vocabulary.find
    monkeypatch.setattr("sensecomp.count.space.MOST", 2)
    assert space.vector(find("the-x")) == pytest.approx(space.prototype(corpus.occurrences(find("the-x")).evenly(2)))
    assert space.vector(find("rare-n")) == pytest.approx(space.prototype(corpus.occurrences(find("rare-n"))))
