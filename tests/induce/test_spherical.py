import math
from collections import Counter

import numpy as np
import pytest
from sklearn.metrics import adjusted_rand_score

import slow
from blended import planted_senses
from sensecomp.induce import kmeans
from sensecomp.induce.spherical import induce
from tiny import make_corpus, make_space, random_documents, sentences_of


def cluster(space, word, seed=0, senses=3, min_contexts=12, max_contexts=None):
    rng = np.random.default_rng(seed)
    return induce(word, space, rng, senses=senses, min_contexts=min_contexts, max_contexts=max_contexts)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("cap", [None, 90])
def test_planted_senses_are_found_also_outside_the_sample(tmp_path, monkeypatch, seed, cap):
    monkeypatch.setattr(kmeans, "RESTARTS", 20)  # a start with two seeds in one sense may end in a local optimum
    documents, topics = planted_senses(seed, (100, 100, 100))
    space = make_space(tmp_path, make_corpus(tmp_path, documents, 2))
    senses = cluster(space, space.corpus.vocabulary.find("bank-n"), seed, max_contexts=cap).senses()
    assert adjusted_rand_score(senses.labels, topics) == 1


@pytest.mark.parametrize("seed", range(3))
def test_each_context_is_nearest_to_its_own_centroid_under_the_papers_weights(tmp_path, seed):
    sentences = sentences_of(documents := random_documents(seed))
    space = make_space(tmp_path, make_corpus(tmp_path, documents, 2))
    name, counts = space.corpus.vocabulary.name(2), Counter(word for sentence in sentences for word in sentence)
    rarity = {word: math.log(counts.total() / counts[word]) for word in slow.basis_of(sentences) if word != name}
    bags = slow.near(sentences, name)
    rows = np.array([[bag[word] * weight for word, weight in rarity.items()] for bag in bags])
    rows = np.array([row / (np.linalg.norm(row) or 1) for row in rows])

    senses = cluster(space, 2, seed).senses()
    assert len(senses.sizes) == 3
    centroids = [rows[senses.labels == sense].sum(axis=0) for sense in range(3)]
    for row, label in zip(rows, senses.labels):
        cosines = [slow.cosine(row, centroid) for centroid in centroids]
        assert cosines[label] == pytest.approx(max(cosines))
    for sense, prototype in enumerate(senses.largest()):
        own = [bag for bag, label in zip(bags, senses.labels) if label == sense]
        assert prototype == pytest.approx(slow.weighted(own, slow.basis_of(sentences)), rel=1e-5)


@pytest.mark.parametrize(("min_contexts", "senses"), [(10, 3), (15, 2), (16, 1), (100, 1)])
def test_a_word_has_a_sense_for_every_min_contexts(tmp_path, min_contexts, senses):
    space = make_space(tmp_path, make_corpus(tmp_path, planted_senses(0, (10, 10, 10))[0]))
    found = cluster(space, space.corpus.vocabulary.find("bank-n"), min_contexts=min_contexts).senses()
    assert len(found.sizes) == senses


def test_a_word_without_context_has_one_sense(tmp_path):
    space = make_space(tmp_path, make_corpus(tmp_path, [["a-n b-n"] + ["alone-n"] * 40]))
    assert cluster(space, space.corpus.vocabulary.find("alone-n")).senses().sizes.tolist() == [40]
