import re
import zlib

import numpy as np
import pytest
from sklearn.metrics import adjusted_rand_score

from blended import TOPICS, make_blend, planted_senses
from sensecomp.induce import contextual
from sensecomp.numeric.similarity import unit
from tiny import make_corpus, make_inventory

WIDTH = 60


@pytest.fixture
def read(monkeypatch):
    """The lines that a fake encoder has read. It knows the planted topics, and gives each line some noise."""
    seen = []

    def encode(lines, model, revision, window):
        rows = []
        for line in lines:
            seen.append(line)
            text = "".join(line)
            topics = [len(re.findall(topic[0][:5], text)) for topic in TOPICS]
            noise = np.random.default_rng(zlib.crc32(text.encode())).normal(0, 0.08, WIDTH)
            rows.append(3 + noise + np.pad(unit(topics), (0, WIDTH - len(topics))))
        return np.array(rows), np.full((len(rows), WIDTH), 3.0)

    monkeypatch.setattr(contextual, "encode", encode)
    return seen


def planted(folder, sizes, seed=0, more=()):
    documents, topics = planted_senses(seed, sizes)
    space = make_blend(folder, make_corpus(folder, [*documents, *more], 2))
    return space, space.corpus.vocabulary.find("bank-n"), np.array(topics)


@pytest.mark.parametrize("seed", range(2))
def test_a_small_sample_labels_every_use_and_finds_a_rare_sense(tmp_path, read, seed):
    space, word, topics = planted(tmp_path, (400, 180, 20), seed)
    inventory = make_inventory(space, "contextual", seed, max_contexts=60)
    senses = inventory.induce(word)
    assert len(read) == 60
    assert np.array_equal(senses.labels, topics)
    assert np.allclose(senses.chances.sum(axis=1), 1, atol=0.01)
    assert senses.stability[0] > 0.9
    again = inventory.induce(word)
    assert np.array_equal(again.chances, senses.chances)


def test_new_sentences_are_encoded_and_need_only_what_is_stored(tmp_path, read):
    space, word, topics = planted(tmp_path, (60, 40, 20))
    inventory = make_inventory(space, "contextual")
    inventory.save(word, inventory.induce(word), tmp_path)
    inventory.folders, new = [tmp_path], space.corpus.occurrences(word)[np.arange(120) < 30]
    read.clear()
    stored = inventory(word)
    chances = stored.in_order(contextual.chances(new, word, space, stored.kept, model="", window=8))
    assert len(read) == 30
    assert np.array_equal(chances.argmax(axis=1), topics[:30])


def test_one_meaning_gives_one_sense_unless_more_are_asked_for(tmp_path, read):
    space, word, _ = planted(tmp_path, (200,))
    assert make_inventory(space, "contextual")(word).sizes.tolist() == [200]
    for exactly in (1, 2, 20):
        assert len(make_inventory(space, "contextual", exactly=exactly)(word).sizes) == exactly


def test_names_are_set_apart_and_never_read(tmp_path, read):
    names = [[f"Bank-n planea-n plane{letter}-n"] for letter in "abcdefghijklmnop"]
    space, word, topics = planted(tmp_path, (50, 30), more=names)
    senses = make_inventory(space, "contextual")(word)
    assert senses.labels.tolist() == [*topics, *[-1] * len(names)]
    assert not any("plane" in line.right for line in read)


@pytest.mark.parametrize("uses", [1, 2, 11])
def test_a_rare_word_has_one_sense(tmp_path, read, uses):
    space, _, _ = planted(tmp_path, (30, 30), more=[[f"rare-n {TOPICS[i % 2][i]}"] for i in range(uses)])
    assert make_inventory(space, "contextual")(space.corpus.vocabulary.find("rare-n")).sizes.tolist() == [uses]


def blobs(likenesses, size=20):
    """Clusters whose centres have these cosines, and their labels."""
    centres = np.pad(np.linalg.cholesky(likenesses), ((0, 0), (0, 200)))
    labels = np.repeat(np.arange(len(centres)), size)
    return unit(centres[labels] + np.random.default_rng(0).normal(0, 0.04, (len(labels), centres.shape[1]))), labels


def test_close_senses_are_kept_apart_only_in_a_word_that_is_clearly_ambiguous():
    rows, labels = blobs([[1, 0.6, 0.1], [0.6, 1, 0.1], [0.1, 0.1, 1]])
    assert adjusted_rand_score(contextual.cluster(rows, rows, 0.5, 0.7), labels) == 1
    assert not contextual.cluster(rows[:40], rows[:40], 0.5, 0.7).any()
    assert adjusted_rand_score(contextual.cluster(rows, rows, 0.5, 0.7, exactly=2), labels == 2) == 1


def test_one_odd_cluster_does_not_split_a_word_whose_uses_are_all_alike():
    rows, labels = blobs([[1, 0.4], [0.4, 1]], 100)
    assert adjusted_rand_score(contextual.cluster(rows, rows, 0.52, 0.7), labels) == 1
    assert not contextual.cluster(rows[:112], rows[:112], 0.52, 0.7).any()


def test_likeness_is_the_mean_cosine_between_over_that_within():
    rows, labels = blobs([[1, 0.3], [0.3, 1]])
    rows, labels = rows[15:], labels[15:]

    def mean(a, b):
        return np.mean([rows[i] @ rows[j] for i in np.flatnonzero(labels == a) for j in np.flatnonzero(labels == b) if i != j])  # fmt: skip

    assert contextual.likeness(rows, labels)[0, 1] == pytest.approx(mean(0, 1) / np.sqrt(mean(0, 0) * mean(1, 1)))


def test_the_sample_favours_a_rare_group_and_its_weights_undo_that():
    rows, labels = blobs(np.eye(2), 500)
    rows, labels = rows[:520], labels[:520]
    chosen, weights = contextual.varied_sample(rows, np.full((520, 2), -1), 10, np.random.default_rng(0))
    assert np.bincount(labels[chosen]).tolist() == [5, 5]
    assert np.bincount(labels[chosen], weights).tolist() == [500, 20]


@pytest.mark.parametrize(("size", "in_compound"), [(20, 3), (60, 10)])
def test_the_sample_takes_more_of_one_compound_only_when_nothing_else_is_left(size, in_compound):
    rows, beside = blobs(np.eye(1), 100)[0], np.full((100, 2), -1)
    beside[:50, 1] = 7
    chosen, _ = contextual.varied_sample(rows, beside, size, np.random.default_rng(0))
    assert (chosen.sum(), chosen[:50].sum()) == (size, in_compound)


def test_a_small_sense_stays_only_if_the_cheap_vectors_can_learn_it():
    rows, labels = blobs(np.eye(2), 60)
    rows, labels, noise = rows[:66], labels[:66], unit(np.random.default_rng(1).normal(size=(66, 200)))
    assert adjusted_rand_score(contextual.cluster(rows, rows, 0.5, 0.7), labels) == 1
    assert not contextual.cluster(rows, noise, 0.5, 0.7).any()


def test_learnable_is_teaching_with_each_row_left_out():
    rows, labels = blobs([[1, 0.5], [0.5, 1]], 6)
    ideal, scores = np.eye(2)[labels] - 0.5, []
    for out, row in enumerate(rows):
        rest = np.delete(rows, out, axis=0)
        scores.append(row @ np.linalg.solve(rest.T @ rest + np.eye(len(row)), rest.T @ np.delete(ideal, out, axis=0)))
    expected = [np.array(scores)[labels == label, label].mean() / 0.5 for label in (0, 1)]
    assert contextual.learnable(rows, labels) == pytest.approx(expected)
