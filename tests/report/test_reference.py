"""The committed results, and the README's account of them."""

import math

from sensecomp.files.packaged import packaged
from sensecomp.files.plain import read_tsv
from sensecomp.report.publish import GENERATED, with_results
from sensecomp.report.reference import compare
from sensecomp.report.robustness import direction
from sensecomp.report.scores import experiment_tables
from sensecomp.store.names import score_key
from workflow import ROOT

REFERENCE = ROOT / "results/reference"


def check_full_run(scores):
    """What any correct full run shows. Falling short means a bug or dirty text."""
    assert {score_key(row) for row in read_tsv(ROOT / "resources/published.tsv")} <= set(map(score_key, scores))
    assert all(math.isfinite(float(row[column])) for row in scores for column in ("value", "low", "high"))

    def best(dataset, model, metric, composition=None):
        rows = [row for row in scores if (row["dataset"], row["model"], row["metric"]) == (dataset, model, metric)]
        return max(float(row["value"]) for row in rows if composition in (None, row["composition"]))

    assert best("ml2010-nn", "single", "spearman_mean", "mult") >= 0.68
    assert best("ml2010-nn", "dynamic", "spearman_mean") >= 0.73
    assert best("ml2010-vo", "B1", "spearman_individual") >= 0.30


def test_the_reference_is_complete():
    scores = read_tsv(REFERENCE / "scores.tsv")
    check_full_run(scores)
    assert [row["id"] for row in read_tsv(REFERENCE / "claims.tsv")] == [
        c["id"] for c in packaged("resources/claims.yaml")
    ]
    report, tables = (REFERENCE / "report.md").read_text("utf-8"), experiment_tables(scores)
    assert len(tables) == 13 and all(table.markdown() in report for table in tables.values())


def test_the_readme_has_not_drifted():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert len(GENERATED.findall(readme)) == 2
    assert with_results(readme, REFERENCE) == readme, "run `make reference`"


def test_a_run_is_compared_with_the_reference():
    scores = read_tsv(REFERENCE / "scores.tsv")

    def moved(by):
        return compare([scores[0] | {"value": str(float(scores[0]["value"]) + by)}, *scores[1:]], scores)

    assert "exactly" in moved(0)
    assert "match the reference within" in moved(0.01)
    assert moved(0.2).startswith("1 of ") and "single add" in moved(0.2)
    assert "default config" in compare(scores, [])


def test_a_direction_counts_only_variants_that_move_the_claim_and_effects_that_show():
    effects = [("default", 0.05), ("seeds", 0.05), ("samples", 0.02), ("readings", 1e-5), ("caps", -0.1), ("tagger", 1)]
    rows = [{"id": "a", "group": group, "effect": str(effect), "low": "0", "high": "1"} for group, effect in effects]
    assert direction(rows, "a") == "2 of 4"
