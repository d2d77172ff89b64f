"""The scores of SemEval-2010 Task 14: V-measure, paired F and supervised recall."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.stats import entropy

METRICS = ("v_measure", "paired_f", "supervised_recall", "clusters")


class Word(NamedTuple):
    """One target word's instances."""

    gold: Sequence
    answers: Sequence  # those that are "" form one cluster, and are never recalled
    tested: np.ndarray  # (instances, splits): whether each is scored, or else maps clusters to senses


def v_measure(table: np.ndarray) -> float:
    """The harmonic mean of homogeneity and completeness, from (clusters, senses) counts. One cluster scores 0."""
    clusters, senses = entropy(table.sum(axis=1)), entropy(table.sum(axis=0))
    return max(2 * (clusters + senses - entropy(table.ravel())) / (clusters + senses), 0) if clusters else 0.0


def paired_f(table: np.ndarray) -> float:
    """The F-score over pairs of instances. As in the official scorer, a group of one counts as one pair."""
    clusters, senses = (np.maximum(n * (n - 1) / 2, 1).sum() for n in (table.sum(axis=1), table.sum(axis=0)))
    alone = table[table.sum(axis=1) == 1][:, table.sum(axis=0) == 1].sum()
    return 2 * ((table * (table - 1) / 2).sum() + alone) / (clusters + senses)


def recalled(clusters: np.ndarray, senses: np.ndarray, tested: np.ndarray) -> np.ndarray:
    """Which tested instances have the commonest sense of their cluster's others. An unseen cluster is wrong."""
    mapping = _table(clusters, senses, ~tested)
    return tested & (mapping.sum(axis=1) > 0)[clusters] & (mapping.argmax(axis=1)[clusters] == senses)


def score_words(words: Sequence[Word], draws: np.ndarray) -> dict[str, np.ndarray]:
    """Each metric in each resample; `draws` (resamples, words) counts how often it has each word.

    V-measure and paired F are averaged by instances, recall over the splits, and the number of clusters by words.
    """
    v, f, right, clusters = [], [], [], []
    for word in words:
        answers, gold = (np.unique(labels, return_inverse=True)[1] for labels in (word.answers, word.gold))
        table = _table(answers, gold, np.ones(len(gold), bool))
        v.append(v_measure(table))
        f.append(paired_f(table))
        answered = np.array([answer != "" for answer in word.answers])
        right.append([recalled(answers, gold, tested)[answered].sum() for tested in word.tested.T])
        clusters.append(len(table))
    weights, asked = draws * [len(word.gold) for word in words], draws @ [word.tested.sum(axis=0) for word in words]
    values = (
        weights @ v / weights.sum(axis=1),
        weights @ f / weights.sum(axis=1),
        (draws @ right / np.maximum(asked, 1)).mean(axis=1),
        draws @ clusters / draws.sum(axis=1),
    )
    return dict(zip(METRICS, values))


def _table(clusters: np.ndarray, senses: np.ndarray, counted: np.ndarray) -> np.ndarray:
    table = np.zeros((clusters.max() + 1, senses.max() + 1))
    np.add.at(table, (clusters[counted], senses[counted]), 1)
    return table
