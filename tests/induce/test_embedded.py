from itertools import combinations

import numpy as np
import pytest
from sklearn.metrics import adjusted_rand_score

import slow
from blended import make_blend, planted_senses
from sensecomp.errors import InputError
from sensecomp.induce import embedded
from sensecomp.numeric.similarity import unit
from tiny import make_corpus, make_space, random_documents


def cluster(space, word, seed=0, *, merge_above=0.3, max_contexts=None):
    settings = {"senses": 6, "window": 30, "position_weight": 1, "min_contexts": 12}
    rng = np.random.default_rng(seed)
    return embedded.induce(word, space, rng, merge_above=merge_above, max_contexts=max_contexts, **settings)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("cap", [None, 100])
def test_six_clusters_merge_into_the_three_planted_senses(tmp_path, seed, cap):
    documents, topics = planted_senses(seed)
    space = make_blend(tmp_path, make_corpus(tmp_path, documents, 2))
    word = space.corpus.vocabulary.find("bank-n")
    assert len(cluster(space, word, seed, merge_above=1, max_contexts=cap).senses().sizes) > 3
    found = cluster(space, word, seed, max_contexts=cap)
    senses, occurrences = found.senses(), space.corpus.occurrences(word)
    assert adjusted_rand_score(senses.labels, topics) == 1
    assert np.array_equal(found.assign(occurrences), senses.labels)
    from_stored = embedded.assign(occurrences, word, space, senses, window=30, position_weight=1, max_contexts=cap)
    assert np.array_equal(from_stored, senses.labels)


def slow_view(bags, frequencies, embedding):
    """`bags` is (contexts, words), with each word's weight in each context."""
    seen = bags.sum(axis=0)
    expected = seen.sum() * frequencies / frequencies.sum()
    association = [0.1 + max(np.log((s + 1) / (e + 1)), 0) for s, e in zip(seen, expected)]
    rows = np.array([unit(sum(n * a * vector for n, a, vector in zip(bag, association, embedding))) for bag in bags])
    return unit(rows - rows.mean(axis=0))


@pytest.mark.parametrize("seed", range(3))
def test_a_context_is_its_topic_beside_its_next_words(tmp_path, seed):
    documents = random_documents(seed, 100, 60)
    space = make_blend(tmp_path, make_corpus(tmp_path, documents, 2))
    vocabulary, word = space.corpus.vocabulary, 7
    texts = [[vocabulary.find(name) for name in " ".join(document).split()] for document in documents]
    places = [(text, at) for text in texts for at, other in enumerate(text) if other == word]
    bags = np.zeros((len(places), len(space.vectors)))
    for bag, (text, at) in zip(bags, places):
        for i, other in enumerate(text):
            if 0 < abs(i - at) <= 5 and other < len(bag):
                bag[other] += abs(i - at) ** -0.3
    frequencies = vocabulary.counts[: len(space.vectors)]
    embedding = unit(space.vectors) * (1e-3 / (1e-3 + frequencies / vocabulary.counts.sum()))[:, None]
    embedding[word] = 0
    topic = slow_view(bags, frequencies, embedding)
    block = space.blocks[1]
    next_words = block.counts(space.corpus.occurrences(word)).toarray()
    position = slow_view(next_words, block.frequencies, unit(block.reduction.projection))

    assert embedded.Contexts(word, space, 5, 0.5, None).rows == pytest.approx(
        np.hstack([topic, position / 2]), abs=1e-4
    )
    assert embedded.Contexts(word, space, 5, 0, None).rows == pytest.approx(topic, abs=1e-4)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("threshold", [-1, -0.2, 0.3, 1])
def test_the_most_alike_clusters_merge_first(seed, threshold):
    rows, labels = np.random.default_rng(seed).normal(size=(40, 3)), np.arange(40) % 8
    groups = [list(np.flatnonzero(labels == label)) for label in range(8)]

    def likeness(pair):
        return slow.cosine(*(rows[group].sum(axis=0) for group in pair))

    while len(groups) > 1:
        pair = max(combinations(groups, 2), key=likeness)
        if likeness(pair) <= threshold:
            break
        groups = [group for group in groups if group not in pair] + [pair[0] + pair[1]]
    merged = embedded.merge_alike(rows, labels, threshold)
    assert {frozenset(np.flatnonzero(merged == k)) for k in range(merged.max() + 1)} == set(map(frozenset, groups))


def test_a_word_seen_once_has_one_sense(tmp_path):
    space = make_blend(tmp_path, make_corpus(tmp_path, [*planted_senses(0)[0], ["once-n"]]))
    assert cluster(space, space.corpus.vocabulary.find("once-n")).senses().sizes.tolist() == [1]


def test_a_space_without_svd_is_refused(tmp_path):
    with pytest.raises(InputError, match="needs a space with `svd`"):
        cluster(make_space(tmp_path, make_corpus(tmp_path, random_documents(0))), 0)
