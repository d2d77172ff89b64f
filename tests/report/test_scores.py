import numpy as np
import pytest

from report.test_reference import reference
from sensecomp.report.publish import default_layout
from sensecomp.report.scores import experiment_table

LAYOUT = default_layout()
SCORES = LAYOUT.shown(reference("scores"))


@pytest.mark.parametrize("role", SCORES["role"].unique())
def test_every_table_shows_coverage_and_says_where_there_is_no_score(role):
    rows = SCORES[SCORES["role"] == role].copy()
    first = (rows["model"] == rows["model"].iloc[0]) & (rows["dataset"] == rows["dataset"].iloc[0])
    rows.loc[first, ["value", "low", "high", "coverage"]] = np.nan, np.nan, np.nan, 0.07
    table = experiment_table(rows, LAYOUT)
    assert all(table.column("Coverage")) and "nan" not in table.markdown()
    blank = [row for row in table.rows if "no score" in row]
    assert blank and blank == [row for row in table.rows if row[-1].startswith("7%")]


def test_a_table_of_several_datasets_gives_the_coverage_of_each():
    table = experiment_table(SCORES[SCORES["role"] == "beyond"], LAYOUT)
    coverage = dict(zip(table.column("Model"), table.column("Coverage")))
    assert [coverage[model] for model in ("best", "best-verb", "transformer")] == [
        "100% / 100% / 100% / 86%",
        "100% / 86%",
        "100%",
    ]


def test_a_candidate_that_lacks_a_score_has_no_mean_and_comes_last():
    rows = SCORES[SCORES["role"] == "tune"].copy()
    rows.loc[(rows["model"] == "topics") & (rows["dataset"] == "gs2011"), "value"] = np.nan
    table = experiment_table(rows, LAYOUT)
    assert (table.column("Model")[-1], table.column("Mean")[-1]) == ("topics", "")
