import numpy as np

from sensecomp.select import nearest, recast
from sensecomp.select.phrase import Phrase
from tiny import make_corpus, make_inventory, make_space, random_documents


def test_the_papers_own_clusters_give_the_papers_own_vectors(tmp_path):
    corpus = make_corpus(tmp_path, random_documents(0))
    space, other = make_space(tmp_path, corpus), make_space(tmp_path, corpus, dimensions=5)
    senses, phrase = make_inventory(space, "hierarchical"), Phrase([0, 1], [0, 1], "nn")
    ours, theirs = recast.select(phrase, space, senses), nearest.select(phrase, space, senses)
    assert ours.senses == theirs.senses
    np.testing.assert_allclose(list(ours.vectors.values()), list(theirs.vectors.values()), rtol=1e-5)
    assert recast.select(phrase, other, senses).vectors[0].shape == (5,)
