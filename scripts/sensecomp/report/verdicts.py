"""The verdicts on the claims, from claims.tsv, comparisons.tsv and untested.tsv."""

import pandas as pd

from sensecomp.report.cells import effects, number, p_value, signed
from sensecomp.report.table import Table
from sensecomp.store.names import REPRODUCED, UNCERTAIN, UNREPRODUCED, UNTESTABLE


def is_model_labelled(rows: pd.DataFrame) -> pd.Series:
    """resources/benchmarks.yaml marks such datasets by their names."""
    return rows["dataset"].str.startswith("model-labelled")


def tested(claims: pd.DataFrame) -> pd.DataFrame:
    return claims[claims["verdict"] != UNTESTABLE]


def verdict_table(claims: pd.DataFrame, untested: pd.DataFrame) -> Table:
    reasons = claims[["id"]].merge(untested, "left", on="id")["reason"].fillna("").astype(str).set_axis(claims.index)
    done = tested(claims)
    verdicts = _marked(claims, "verdict")
    papers = [
        f"{signed(float(effect))}, p {p}" if p else signed(float(effect))
        for effect, p in zip(claims["paper_effect"], claims["paper_p"])
    ]
    cells = {
        "Claim": claims["claim"] + " (" + claims["place"] + ")",
        "Verdict": verdicts.mask(reasons != "", verdicts + "; " + reasons),
        "Our effect": effects(done),
        "p": done["p"].map(p_value),
        "Agree": done["agreeing"] + " of " + done["comparisons"],
        "Weakest": done["weakest"].map(signed),
        "Paper's effect": papers,
    }
    caption = (
        "Each claim's mean difference with its 95% interval, how many comparisons agree, and the least favourable."
    )
    return Table.of(caption, pd.DataFrame(cells, claims.index, dtype=object).fillna("").items(), labels=2)


def comparison_table(comparisons: pd.DataFrame) -> Table:
    cells = {
        "Claim": _marked(comparisons, "id"),
        "Claimed higher": comparisons["higher"],
        "Claimed lower": comparisons["lower"],
        "Difference": effects(comparisons),
        "p": [number(p, 4) for p in comparisons["p"]],
    }
    caption = "The paired test of each comparison. The p-values are not corrected for their number."
    return Table.of(caption, cells.items(), labels=3)


def verdict_summary(claims: pd.DataFrame) -> list[str]:
    """A sentence for each paper."""
    words = {REPRODUCED: REPRODUCED, UNCERTAIN: f"in the {UNCERTAIN}", UNREPRODUCED: UNREPRODUCED}
    sentences = []
    for paper, verdicts in claims["verdict"].groupby(claims["place"].str.split().str[0], sort=False):
        counts = verdicts.value_counts()
        parts = []
        if (verdicts != UNTESTABLE).any():
            parts = [f"{counts.get(verdict, 0)} {text}" for verdict, text in words.items()]
        if UNTESTABLE in counts:
            parts.append(f"{counts[UNTESTABLE]} {UNTESTABLE}")
        sentences.append(f"{paper} et al., {len(verdicts)} claims: {', '.join(parts)}.")
    return sentences


def untested_summary(claims: pd.DataFrame, untested: pd.DataFrame) -> list[str]:
    """How many claims have no verdict, or one that leaves out some of their models, and why."""
    total, in_part = len({*claims["id"], *untested["id"]}), untested["id"].isin(tested(claims)["id"])
    sentences = []
    for outcome, rows in {UNTESTABLE: untested[~in_part], "can be tested only in part": untested[in_part]}.items():
        if not rows.empty:
            reasons = "; ".join(
                f"{count} because {why}" for why, count in rows["reason"].value_counts(sort=False).items()
            )
            sentences.append(f"{len(rows)} of the {total} claims {outcome}: {reasons}.")
    return sentences


def _marked(rows: pd.DataFrame, column: str) -> pd.Series:
    return rows[column].mask(is_model_labelled(rows), rows[column] + " (model-labelled data)")
