import numpy as np

from sensecomp.corpus.occurrences import commonest
from tiny import make_corpus


def bags(corpus, matrix):
    return [{corpus.vocabulary.name(w): row[w] for w in np.flatnonzero(row)} for row in matrix.toarray()]


def test_a_compound_is_its_lemmas_side_by_side_within_a_sentence(tmp_path):
    corpus = make_corpus(
        tmp_path, [["red-j traffic-n light-j go-v", "light-n traffic-n", "light-n traffic-n the-x light-n"]]
    )
    compound = corpus.compound([corpus.vocabulary.find(name) for name in ("traffic-n", "light-n")])
    assert bags(corpus, compound.contexts(commonest(5))) == [{"red-j": 1, "go-v": 1}]
