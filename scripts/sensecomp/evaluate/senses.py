"""The scores of SemEval-2010 Task 14: V-measure, paired F and supervised recall; and some that it lacks."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from scipy.spatial.distance import jensenshannon
from sklearn.metrics import adjusted_rand_score, v_measure_score
from sklearn.metrics.cluster import contingency_matrix

from sensecomp.evaluate.spearman import unit_ranks

SECOND_SENSE = 0.1  # a word is ambiguous if its second sense has this share of its instances
BINS = 5  # of confidence, equally wide


class Word(NamedTuple):
    """One target word's instances."""

    gold: Sequence
    answers: Sequence  # those that are "" form one cluster, and are never recalled
    tested: np.ndarray  # (instances, splits): whether each is scored, or else maps clusters to senses
    chances: Sequence | None = None  # (instances, clusters)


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


def confidences(chances: np.ndarray, senses: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The chance given to each choice between senses, and whether it was right.

    A cluster stands for its commonest sense, and those of one sense pool their chances. There is no choice to judge
    where all stand for one sense, or where none stands for the instance's.
    """
    has_sense = senses[:, None] == np.arange(senses.max() + 1)
    members = np.eye(chances.shape[1])[chances.argmax(axis=1)] + 1e-6 * chances  # which places an empty cluster too
    stands_for = (members.T @ has_sense).argmax(axis=1)
    pooled = chances @ np.eye(senses.max() + 1)[stands_for]
    judged = np.isin(senses, stands_for) & (len(set(stands_for)) > 1)
    return pooled.max(axis=1)[judged], (pooled.argmax(axis=1) == senses)[judged]


def score_words(words: Sequence[Word], draws: np.ndarray) -> dict[str, np.ndarray]:
    """Each metric that these words allow, in each resample; `draws` (resamples, words) counts how often it has each.

    V-measure and paired F are averaged by instances, recall over the splits, and the rest by words.
    """
    v, f, rand, right, clusters, second = [], [], [], [], [], []
    excess, judged = np.zeros((len(words), BINS)), np.zeros(len(words))
    for i, word in enumerate(words):
        answers, gold = (np.unique(labels, return_inverse=True)[1] for labels in (word.answers, word.gold))
        table = contingency_matrix(answers, gold)
        v.append(v_measure(answers, gold))
        f.append(paired_f(table))
        rand.append(adjusted_rand_score(gold, answers))
        answered = np.array([answer != "" for answer in word.answers])
        right.append([recalled(answers, gold, tested)[answered].sum() for tested in word.tested.T])
        clusters.append(len(table))
        second.append(np.sort(np.bincount(gold, minlength=2))[-2] / len(gold))
        if word.chances is not None:
            confidence, correct = confidences(np.array(word.chances), gold)
            np.add.at(excess[i], np.minimum(confidence * BINS, BINS - 1).astype(int), confidence - correct)
            judged[i] = len(correct)

    def ratio(totals: np.ndarray, counts: np.ndarray) -> np.ndarray:
        """A resample that has none of the words that count gets the sample's own value."""
        return np.where(counts > 0, totals / np.maximum(counts, 1), totals[0] / counts[0])

    def mean(values: Sequence | np.ndarray, weights: np.ndarray) -> np.ndarray:
        return ratio(draws @ (weights * np.array(values)), draws @ weights)

    sizes, asked = np.array([len(word.gold) for word in words]), draws @ [word.tested.sum(axis=0) for word in words]
    scores = {
        "v_measure": mean(v, sizes),
        "paired_f": mean(f, sizes),
        "supervised_recall": (draws @ right / np.maximum(asked, 1)).mean(axis=1),
        "clusters": mean(clusters, np.ones(len(words))),
        "geometric_mean": np.sqrt(mean(v, sizes) * mean(f, sizes)),
        "adjusted_rand": mean(rand, np.ones(len(words))),
    }
    single, ambiguous, split = np.equal(second, 0), np.greater_equal(second, SECOND_SENSE), np.greater(clusters, 1)
    if draws[0] @ single:
        scores["unambiguous_whole"] = mean(~split, single)
    if draws[0] @ ambiguous:
        scores |= {"ambiguous_split": mean(split, ambiguous), "ambiguous_rand": mean(rand, ambiguous)}
    if draws[0] @ judged:
        scores["calibration_error"] = ratio(np.abs(draws @ excess).sum(axis=1), draws @ judged)
    return scores


def change_correlation(
    words: Sequence[Word], later: Iterable[Sequence[bool]], changes: Sequence[float], draws: np.ndarray
) -> np.ndarray:
    """Spearman's correlation of `changes` with the Jensen-Shannon distance between a word's clusters in two periods."""
    found = [jensenshannon(*contingency_matrix(period, word.answers)) for word, period in zip(words, later)]
    return (draws * unit_ranks(np.round(found, 9), draws) * unit_ranks(np.array(changes), draws)).sum(axis=1)
