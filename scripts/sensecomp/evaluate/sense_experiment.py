"""Score several inducers, the baselines and the gold standard on sense-labelled instances."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from sensecomp.evaluate.bootstrap import draws, with_intervals
from sensecomp.evaluate.evidence import coverage, score_status
from sensecomp.evaluate.senses import Word, change_correlation, score_words
from sensecomp.store.names import GOLD, ONE_SENSE, SINGLETONS

FEWEST_WORDS = 3  # whose resamples give an interval


class Answers(NamedTuple):
    """What a model, under one setting, says of each target word."""

    model: str
    setting: str
    labels: Mapping[str, Sequence]  # the cluster of each of the word's instances
    notes: Mapping[str, str] = {}  # not empty where the word is rare or absent
    chances: Mapping[str, Sequence | None] = {}  # (instances, clusters)

    @classmethod
    def of(cls, model: str, setting: str, assigned: Mapping[str, Mapping[str, Any]], inducer: int = 0) -> "Answers":
        """From each word's `Assigned`."""
        labels, chances = ({w: found[key][inducer] for w, found in assigned.items()} for key in ("labels", "chances"))
        return cls(model, setting, labels, {word: found["note"] for word, found in assigned.items()}, chances)


def score_assignments(
    instances: pd.DataFrame, models: Sequence[Answers], *, experiment: str, dataset: str, resamples: int, seed: int
) -> pd.DataFrame:
    """A table of scores, whose resamples are of the words. `instances` has the fields of `Instance.record`."""
    words = instances.groupby("target", sort=False).agg(list)
    gold = words["sense"].to_dict()
    fixed = [
        Answers(ONE_SENSE, "", {word: [0] * len(senses) for word, senses in gold.items()}),
        Answers(SINGLETONS, "", {word: range(len(senses)) for word, senses in gold.items()}),
        Answers(GOLD, "", gold),
    ]
    drawn = np.vstack(list(draws(len(words), resamples, seed)))
    rows, resampled = [], []
    for model, setting, labels, notes, chances in [*models, *fixed]:
        answered = [Word(gold[w], labels[w], np.array(tested), chances.get(w)) for w, tested in words["tested"].items()]
        scores = score_words(answered, drawn)
        if "change" in instances and instances["change"].notna().all():
            scores["change_spearman"] = change_correlation(answered, words["later"], words["change"].str[0], drawn)
        statuses = pd.Series([notes.get(word) or "ok" for word in gold])
        evidence = {"coverage": coverage(statuses), "status": score_status(statuses, "targets", fewest=1)}
        for metric, values in scores.items():
            rows.append({"model": model, "setting": setting, "metric": metric, **evidence})
            resampled.append(values)
    table = pd.DataFrame(rows).assign(experiment=experiment, dataset=dataset, composition="none")
    table = with_intervals(table, resampled)
    return table if len(words) >= FEWEST_WORDS else table.assign(low=np.nan, high=np.nan)
