"""The scores of SemEval-2010 Task 14: V-measure, paired F and supervised recall."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from sklearn.metrics import v_measure_score
from sklearn.metrics.cluster import contingency_matrix

METRICS = ("v_measure", "paired_f", "supervised_recall", "clusters")


class Word(NamedTuple):
    """One target word's instances."""

    gold: Sequence
    answers: Sequence  # those that are "" form one cluster, and are never recalled
    tested: np.ndarray  # (instances, splits): whether each is scored, or else maps clusters to senses


def v_measure(clusters: np.ndarray, senses: np.ndarray) -> float:
    """As in the official scorer, one cluster scores 0. scikit-learn gives it 1 if the word has one sense."""
    return v_measure_score(senses, clusters) if len(set(clusters)) > 1 else 0.0


def paired_f(table: np.ndarray) -> float:
    """The F-score over pairs of instances, from (clusters, senses) counts.

    As in the official scorer, and unlike in scikit-learn's pair_confusion_matrix, a group of one counts as one pair.
    """
    clusters, senses = (np.maximum(n * (n - 1) / 2, 1).sum() for n in (table.sum(axis=1), table.sum(axis=0)))
    alone = table[table.sum(axis=1) == 1][:, table.sum(axis=0) == 1].sum()
    return 2 * ((table * (table - 1) / 2).sum() + alone) / (clusters + senses)


def recalled(clusters: np.ndarray, senses: np.ndarray, tested: np.ndarray) -> np.ndarray:
    """Which tested instances have the commonest sense of their cluster's others. An unseen cluster is wrong."""
    mapping = np.zeros((clusters.max() + 1, senses.max() + 1))
    np.add.at(mapping, (clusters[~tested], senses[~tested]), 1)
    return tested & (mapping.sum(axis=1) > 0)[clusters] & (mapping.argmax(axis=1)[clusters] == senses)


def score_words(words: Sequence[Word], draws: np.ndarray) -> dict[str, np.ndarray]:
    """Each metric in each resample; `draws` (resamples, words) counts how often it has each word.

    V-measure and paired F are averaged by instances, recall over the splits, and the number of clusters by words.
    """
    v, f, right, clusters = [], [], [], []
    for word in words:
        answers, gold = (np.unique(labels, return_inverse=True)[1] for labels in (word.answers, word.gold))
        table = contingency_matrix(answers, gold)
        v.append(v_measure(answers, gold))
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
