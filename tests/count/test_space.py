import pytest

from blended import make_blend
from tiny import make_corpus, random_documents


def test_a_blends_stored_vectors_are_its_prototypes(tmp_path):
    space = make_blend(tmp_path, make_corpus(tmp_path, random_documents(0, 200, 60), shards=2))
    for word in range(0, 50, 7):
        assert space.prototype(space.corpus.occurrences(word)) == pytest.approx(space.vectors[word], abs=1e-4)
