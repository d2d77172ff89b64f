"""Score an experiment's predictions against a benchmark's ratings."""

import numpy as np
import pandas as pd

from sensecomp.benchmarks.ratings import Rating
from sensecomp.evaluate.agreement import Agreement
from sensecomp.evaluate.bootstrap import draws, with_intervals
from sensecomp.evaluate.evidence import coverage, score_status
from sensecomp.evaluate.spearman import Spearman, scales
from sensecomp.store.names import HUMAN, INDIVIDUAL, MEAN, MODEL


def score_predictions(predictions: pd.DataFrame, ratings: list[Rating], *, resamples: int, seed: int) -> pd.DataFrame:
    """A table of scores, from rows as in predictions.tsv. Each model's are in the order of the pairs."""
    if predictions.empty:
        return with_intervals(pd.DataFrame(), [])
    metrics, agreement = scales(ratings), Agreement(ratings)
    rows, similarities = [], []
    for names, pairs in predictions.groupby(list(MODEL), sort=False):
        similarities.append(pairs["similarity"].to_numpy(float))
        status = score_status(pairs["status"], "pairs")
        if status == "ok" and not np.ptp(similarities[-1]):
            status = "every pair has the same similarity"
        row = dict(zip(MODEL, names), coverage=coverage(pairs["status"]), status=status)
        rows += [dict(row, metric=metric) for metric in metrics]
    if agreement.couples:
        rows.append(
            dict(rows[0], model=HUMAN, setting="", composition="none", metric=INDIVIDUAL, coverage=1, status="ok")
        )

    blocks = []
    for drawn in draws(len(metrics[MEAN]), resamples, seed):
        scorers = [Spearman(scale, drawn) for scale in metrics.values()]
        block = [scorer(model) for model in similarities for scorer in scorers]
        if agreement.couples:
            block.append(agreement(drawn))
        blocks.append(block)
    return with_intervals(pd.DataFrame(rows), list(np.hstack(blocks)))
