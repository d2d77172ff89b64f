import random

import numpy as np
import pytest
from sklearn.metrics.cluster import contingency_matrix

from sensecomp.induce.senses import Inventory, cluster_word
from tiny import make_corpus, make_space

INDUCER = {"method": "dirichlet", "seed": 0, "components": 2, "max_senses": 8, "min_contexts": 12, "max_contexts": 240}


@pytest.mark.parametrize("topics", [2, 3])
def test_it_finds_how_many_topics_were_planted(tmp_path, topics):
    rng, gold = random.Random(0), np.arange(300) % topics
    lines = [" ".join(["bank-n", *(f"t{topic}w{rng.randrange(30)}-n" for _ in range(12))]) for topic in gold]
    space = make_space(tmp_path, make_corpus(tmp_path, [[*lines, "rare-n t0w0-n", "alone-n"]]))
    senses, find = Inventory(space, INDUCER), space.corpus.vocabulary.find
    table = contingency_matrix(gold, senses(0).labels)
    assert table.shape == (topics, topics) and table.max(axis=1).sum() == 300
    assigned = cluster_word(0, space, **INDUCER).assign(space.corpus.occurrences(0))
    assert np.count_nonzero(contingency_matrix(gold, assigned)) == topics
    assert senses(find("rare-n")).sizes.tolist() == senses(find("alone-n")).sizes.tolist() == [1]
