import numpy as np
import pytest

from blended import make_blend
from sensecomp.numeric.similarity import cosine, unit
from sensecomp.select import soft
from sensecomp.select.phrase import Phrase
from tiny import make_corpus, random_documents, sentences_of


@pytest.fixture(scope="module")
def dense(tmp_path_factory):
    folder, documents = tmp_path_factory.mktemp("dense"), random_documents(0, 200, 60)
    return make_blend(folder, make_corpus(folder, documents, shards=2)), sentences_of(documents)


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
