"""The committed results, and how a run is compared with them."""

from dataclasses import replace

import numpy as np
import pandas as pd

from sensecomp.evaluate.tables import read_table
from sensecomp.files.packaged import packaged
from sensecomp.report.beyond import beyond_tables
from sensecomp.report.publish import default_layout
from sensecomp.report.reference import compare
from sensecomp.report.robustness import robustness_table
from sensecomp.report.scores import experiment_table
from sensecomp.report.verdicts import verdict_table
from sensecomp.store.names import SCORE_KEY, UNTESTED
from workflow import ROOT

REFERENCE = ROOT / "results/reference"


def reference(name):
    return read_table(REFERENCE / f"{name}.tsv")


def check_full_run(scores):
    """What any correct full run shows. Falling short means a bug or dirty text."""
    published = read_table(ROOT / "resources/published.tsv")
    assert len(published.merge(scores, on=list(SCORE_KEY))) == len(published)
    assert np.isfinite(scores[["value", "low", "high"]]).all(axis=None)
    best = scores.groupby(["dataset", "model", "metric", "composition"])["value"].max()
    assert best["ml2010-nn", "single", "spearman_mean", "mult"] >= 0.68
    assert best["ml2010-nn", "dynamic", "spearman_mean"].max() >= 0.73
    assert best["ml2010-vo", "B1", "spearman_individual"].max() >= 0.30


def test_the_reference_is_complete():
    check_full_run(reference("scores"))
    assert list(reference("claims")["id"]) == [claim["id"] for claim in packaged("resources/claims.yaml")]


def test_the_references_report_has_the_tables_that_its_scores_give():
    layout, claims = default_layout(), reference("claims")
    scores = layout.shown(reference("scores"))
    # Version 0.2 wrote that report. It ranked candidates by a weighted mean, and had other columns in the headline.
    unranked = scores[~scores["role"].isin(["tune", "tune-verbs"])]
    tables = [experiment_table(rows, layout) for _, rows in unranked.groupby(["experiment", "senses"])]
    assert len(tables) == 11
    beyond = beyond_tables(scores, layout.shown(reference("contrasts")), layout)
    tables += [beyond["baselines"], beyond["parts"]]
    tables += [
        verdict_table(claims, pd.DataFrame(columns=UNTESTED)),
        robustness_table(claims, reference("robustness"), layout),
    ]
    report = (REFERENCE / "report.md").read_text("utf-8")
    # It also had no last column of coverage in some tables. Every other cell must be equal.
    for table in tables:
        if table.markdown() not in report:
            assert table.header[-1] == "Coverage", table.caption
            assert replace(table, header=table.header[:-1], rows=[row[:-1] for row in table.rows]).markdown() in report


def test_a_run_is_compared_with_the_reference():
    scores = reference("scores")

    def moved(by, seeded=()):
        return compare(scores.assign(value=scores["value"] + by * (scores.index == 0)), scores, seeded)

    assert "exactly" in moved(0)
    assert "match the reference within" in moved(0.01)
    assert moved(0.1).startswith("1 of ") and "single add" in moved(0.1)
    assert "match the reference within" in moved(0.1, seeded=["single"])
    assert compare(scores, scores[1:], ()).startswith("1 of ")
    assert "default config" in compare(scores, scores[:0], ())
