"""Judge the papers' claims, and our own models, by paired bootstrap tests."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, NotRequired, TypedDict

import numpy as np
import pandas as pd

from sensecomp.evaluate.bootstrap import interval
from sensecomp.evaluate.tables import of_senses
from sensecomp.store import names
from sensecomp.store.names import REPRODUCED, UNCERTAIN, UNREPRODUCED, Experiment, read_setting, row_name

Side = Mapping[str, str | list[str]]  # the values that some columns of a row may have


class Claim(TypedDict):
    """An item of resources/claims.yaml, which explains the keys."""

    id: str
    claim: str
    place: str
    role: str  # the file's `experiment`
    experiment: str  # the run's own name for the experiment with that role, or "" if it has none
    metric: str
    higher: Side
    lower: Side
    same: NotRequired[list[str]]
    smaller: NotRequired[str]
    paper_effect: float
    paper_p: NotRequired[str]


class Test(NamedTuple):
    effect: float
    low: float
    high: float
    p: float
    verdict: str


class Judged(NamedTuple):
    claims: pd.DataFrame
    comparisons: pd.DataFrame
    untested: pd.DataFrame  # why a claim has no verdict, or has one that leaves out some of its models


def paired_test(differences: np.ndarray) -> Test:
    """From a difference in the sample and in each resample: its interval, two-sided p-value and verdict."""
    effect, low, high = interval(differences)
    tail = min((differences[1:] <= 0).sum(), (differences[1:] >= 0).sum())
    if effect <= 0:
        verdict = UNREPRODUCED
    elif low <= 0:
        verdict = UNCERTAIN
    else:
        verdict = REPRODUCED
    return Test(effect, low, high, min(2 * (tail + 1) / len(differences), 1), verdict)


def judge(claims: Sequence[Claim], scores: pd.DataFrame) -> Judged:
    """Each claim gets a verdict, or a reason why it has none."""
    verdicts, tests, untested = [], [], []
    for claim in claims:
        rows = _matching(scores, {"experiment": claim["experiment"], "metric": claim["metric"]})
        pairs = comparisons(claim, rows)
        unscored = _unscored(rows, pairs)
        if reason := unscored or _lacking(claim, rows, pairs):
            untested.append({**claim, "reason": reason})
        if pairs.empty:
            continue
        higher, lower = rows.loc[pairs["higher"]], rows.loc[pairs["lower"]]
        about = {**claim, "dataset": higher["dataset"].iloc[0]}
        if unscored:
            verdicts.append(about | {"verdict": names.UNTESTABLE})
            continue
        differences = _differences(higher["resampled"], lower["resampled"])
        for a, b, difference in zip(higher.to_dict("records"), lower.to_dict("records"), differences):
            tests.append(about | {"higher": row_name(a), "lower": row_name(b)} | paired_test(difference)._asdict())
        effects = np.array([difference[0] for difference in differences])
        counts = {"agreeing": (effects > 0).sum(), "comparisons": len(effects), "weakest": effects.min()}
        verdicts.append(about | counts | paired_test(np.mean(differences, axis=0))._asdict())
    return Judged(
        pd.DataFrame(verdicts, columns=names.CLAIMS).astype({"agreeing": "Int64", "comparisons": "Int64"}),
        pd.DataFrame(tests, columns=names.COMPARISONS),
        pd.DataFrame(untested, columns=names.UNTESTED),
    )


def comparisons(claim: Claim, rows: pd.DataFrame) -> pd.DataFrame:
    """The indices, `higher` and `lower`, of each two of its experiment's rows that a claim compares."""
    higher = _matching(rows, claim["higher"]).reset_index(names="higher")
    lower = _matching(rows, claim["lower"]).reset_index(names="lower")
    pairs = higher.merge(lower, on=["metric", *claim.get("same", [])]).query("higher != lower")
    if key := claim.get("smaller"):
        size = rows["setting"].map(lambda setting: float(read_setting(setting).get(key, "nan")))
        pairs = pairs[pairs["higher"].map(size) < pairs["lower"].map(size)]
    return pairs[["higher", "lower"]]


def contrasts(scores: pd.DataFrame, experiments: Sequence[Experiment]) -> pd.DataFrame:
    """The rows of contrasts.tsv: each model that its experiment lists under `contrast`, less every other."""
    rows = scores[scores["metric"].isin([names.INDIVIDUAL, "v_measure"]) & scores["value"].notna()].reset_index(
        names="row"
    )
    rows = rows.assign(senses=of_senses(rows), resamples=rows["resampled"].map(len))
    listed = pd.DataFrame(experiments, columns=["experiment", "senses", "contrast"]).explode("contrast")
    ours = rows.merge(listed, on=["experiment", "senses"])
    ours = ours[ours["model"] == ours["contrast"]]
    # Two rows are paired only if they have the same resamples.
    pairs = ours.merge(rows, on=["dataset", "metric", "resamples"], suffixes=("_ours", "")).query("row_ours != row")
    tests = map(paired_test, _differences(pairs["resampled_ours"], pairs["resampled"]))
    named = pairs[list(names.SCORE_KEY)].assign(ours=pairs["model_ours"])
    return named.join(pd.DataFrame(tests, pairs.index, Test._fields))


def _differences(higher: pd.Series, lower: pd.Series) -> list[np.ndarray]:
    """Rounded, so that two models which tie in theory tie in fact."""
    return [(a - b).round(12) for a, b in zip(higher, lower)]


def _matching(rows: pd.DataFrame, side: Side) -> pd.DataFrame:
    return rows[rows[list(side)].isin({column: _listed(value) for column, value in side.items()}).all(axis=1)]


def _listed(value: str | list[str]) -> list[str]:
    return [value] if isinstance(value, str) else value


def _unscored(rows: pd.DataFrame, pairs: pd.DataFrame) -> str:
    """Why one of the rows that are compared has no score, if so."""
    blank = rows[rows.index.isin([*pairs["higher"], *pairs["lower"]]) & rows["value"].isna()]
    if blank.empty:
        return ""
    return f"a model has no score on {blank['dataset'].iloc[0]} ({blank['status'].iloc[0]})"


def _lacking(claim: Claim, rows: pd.DataFrame, pairs: pd.DataFrame) -> str:
    """What the claim names and the run doesn't have, if anything."""
    if rows.empty:
        return f"the run has no scores for the role {claim['role']}"
    named = [model for side in (claim["higher"], claim["lower"]) for model in _listed(side.get("model", []))]
    if absent := sorted(set(named) - set(rows["model"])):
        return f"{claim['experiment']} has no model called {' or '.join(absent)}"
    if pairs.empty:
        return f"{claim['experiment']} lacks the settings or compositions that are compared"
    return ""
