"""Score several inducers, the baselines and the gold standard on sense-labelled instances."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from sensecomp.evaluate.bootstrap import draws
from sensecomp.evaluate.senses import Word, score_words


def score_assignments(
    instances: Sequence[Mapping[str, Any]],
    models: Sequence[tuple[str, Sequence[str], Mapping[str, Any]]],
    *,
    resamples: int,
    seed: int,
) -> tuple[list[dict[str, Any]], list[np.ndarray]]:
    """Rows of scores.tsv, and their values in each resample of the words.

    A model is its name, its settings' names, and what `assign_instances` gave for each target word.
    """
    by_word = defaultdict(list)
    for instance in instances:
        by_word[instance["target"]].append(instance)
    gold = [[instance["sense"] for instance in word] for word in by_word.values()]
    tested = [np.array([instance["tested"] for instance in word]) for word in by_word.values()]
    systems = [
        (
            name,
            setting,
            [found[word]["labels"][i] for word in by_word],
            sum(not word["note"] for word in found.values()) / len(found),
        )
        for name, settings, found in models
        for i, setting in enumerate(settings)
    ]
    systems += [
        ("most-frequent-sense", "", [[0] * len(senses) for senses in gold], 1.0),
        ("one-per-instance", "", [list(range(len(senses))) for senses in gold], 1.0),
        ("gold", "", gold, 1.0),
    ]
    drawn = np.vstack(list(draws(len(gold), resamples, seed)))
    rows, values = [], []
    for name, setting, answers, coverage in systems:
        for metric, scores in score_words(list(map(Word, gold, answers, tested)), drawn).items():
            rows.append(
                {"model": name, "setting": setting, "composition": "none", "metric": metric, "coverage": coverage}
            )
            values.append(scores)
    return rows, values
