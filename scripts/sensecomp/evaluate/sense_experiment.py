"""Score several inducers, the baselines and the gold standard on sense-labelled instances."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from sensecomp.evaluate.bootstrap import draws, with_intervals
from sensecomp.evaluate.evidence import coverage, score_status
from sensecomp.evaluate.senses import Word, score_words
from sensecomp.store.names import GOLD, ONE_SENSE, SINGLETONS


class Answers(NamedTuple):
    """What a model, under one setting, says of each target word."""

    model: str
    setting: str
    labels: Mapping[str, Sequence]  # the cluster of each of the word's instances
    notes: Mapping[str, str] = {}  # not empty where the word is rare or absent


def score_assignments(
    instances: pd.DataFrame, models: Sequence[Answers], *, experiment: str, dataset: str, resamples: int, seed: int
) -> pd.DataFrame:
    """A table of scores, whose resamples are of the words. `instances` has the columns target, sense and tested."""
    words = instances.groupby("target", sort=False)[["sense", "tested"]].agg(list)
    gold = words["sense"].to_dict()
    fixed = [
        Answers(ONE_SENSE, "", {word: [0] * len(senses) for word, senses in gold.items()}),
        Answers(SINGLETONS, "", {word: range(len(senses)) for word, senses in gold.items()}),
        Answers(GOLD, "", gold),
    ]
    drawn = np.vstack(list(draws(len(words), resamples, seed)))
    rows, resampled = [], []
    for model, setting, labels, notes in [*models, *fixed]:
        answered = [Word(senses, labels[word], np.array(tested)) for word, senses, tested in words.itertuples()]
        statuses = pd.Series([notes.get(word) or "ok" for word in gold])
        evidence = {"coverage": coverage(statuses), "status": score_status(statuses, "targets")}
        for metric, values in score_words(answered, drawn).items():
            rows.append({"model": model, "setting": setting, "metric": metric, **evidence})
            resampled.append(values)
    table = pd.DataFrame(rows).assign(experiment=experiment, dataset=dataset, composition="none")
    return with_intervals(table, resampled)
