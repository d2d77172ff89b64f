"""Score an experiment's predictions against a benchmark's ratings."""

import logging
from itertools import groupby
from operator import itemgetter
from typing import Any

import numpy as np

from sensecomp.benchmarks.ratings import Rating, pairs_of
from sensecomp.evaluate.agreement import Agreement
from sensecomp.evaluate.bootstrap import draws
from sensecomp.evaluate.spearman import Spearman, scales
from sensecomp.store.names import MODEL

log = logging.getLogger(__name__)


def score_predictions(
    predictions: list[dict[str, str]], ratings: list[Rating], *, resamples: int, seed: int
) -> tuple[list[dict[str, Any]], list[np.ndarray]]:
    """Rows of scores.tsv, and their values in each resample. Each model's predictions are in the order of the pairs."""
    metrics, agreement = scales(ratings), Agreement(ratings)
    rows: list[dict[str, Any]] = []
    similarities = []
    for names, group in groupby(predictions, itemgetter(*MODEL)):
        pairs = list(group)
        similarities.append(np.array([float(pair["similarity"]) for pair in pairs]))
        coverage = sum(pair["status"] == "ok" for pair in pairs) / len(pairs)
        if not np.ptp(similarities[-1]):
            log.warning("%s gives every pair the same similarity, so it scores 0 with no coverage", names)
            coverage = 0
        rows += [{**dict(zip(MODEL, names)), "metric": metric, "coverage": coverage} for metric in metrics]
    if agreement.couples:
        human = {"model": "human", "setting": "", "composition": "none", "metric": "spearman_individual", "coverage": 1}
        rows.append({**rows[0], **human})

    blocks = []
    for drawn in draws(len(pairs_of(ratings)), resamples, seed):
        scorers = [Spearman(*scale, drawn) for scale in metrics.values()]
        block = [scorer(model) for model in similarities for scorer in scorers]
        blocks.append(block + ([agreement(drawn)] if agreement.couples else []))
    return rows, list(np.hstack(blocks))
