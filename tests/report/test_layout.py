import pandas as pd

from report.test_reference import reference
from sensecomp.files.packaged import packaged
from sensecomp.report.publish import default_layout
from sensecomp.store.names import row_name

LAYOUT = default_layout()


def test_the_resources_name_only_what_there_is():
    scores, variants = reference("scores"), packaged("resources/targets/robustness.yaml")
    models = {*scores["model"], *packaged("config/config.yaml")["models"]}
    assert {*LAYOUT.labels, *LAYOUT.baselines, *LAYOUT.not_against, *LAYOUT.seeded} <= models
    assert set(LAYOUT.roles["activated"].explode().dropna()) <= models
    assert len(pd.DataFrame(LAYOUT.tests).merge(scores, on=["dataset", "model", "metric"])) == len(LAYOUT.tests)
    assert set(LAYOUT.development) <= packaged("resources/benchmarks.yaml").keys()
    rows = models | set(map(row_name, scores.to_dict("records")))
    assert {row for panel in LAYOUT.size_panels for row in panel["rows"]} <= rows
    check = LAYOUT.tagger_check
    assert variants[check["group"]].keys() == {check["spacy"], *check["seeds"]} and check["fast"] in variants["samples"]
    assert set(LAYOUT.size_groups) <= {"default", *variants}
    assert set(LAYOUT.roles["role"]) == packaged("resources/roles.yaml").keys()


def test_labels():
    rows = [
        ("reddy-table3", "dynamic", "activation=2,keep=1", "dynamic 2%, keep=1"),
        ("kartsaklis-table3", "M1", "", "M1: verb's sense alone"),
        ("beyond", "best", "share=0.6", "best"),
    ]
    table = pd.DataFrame(rows, columns=["experiment", "model", "setting", "expected"]).assign(metric="spearman_mean")
    assert list(LAYOUT.shown(table)["label"]) == list(table["expected"])
