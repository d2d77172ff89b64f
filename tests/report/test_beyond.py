import pandas as pd

from report.test_reference import reference
from sensecomp.files.packaged import packaged
from sensecomp.report.beyond import beyond_tables, headline_table
from sensecomp.report.layout import Layout
from sensecomp.report.publish import default_layout

LAYOUT = default_layout()


def test_a_v_measure_is_shown_with_its_number_of_clusters():
    row = {"experiment": "beyond", "dataset": "semeval2010-nouns", "model": "best-senses", "low": 0, "high": 1}
    values = {"v_measure": 0.3, "clusters": 6.14, "supervised_recall": 0.7}
    scores = pd.DataFrame(row | {"setting": "", "metric": list(values), "value": list(values.values()), "coverage": 1})
    table = headline_table(LAYOUT.shown(scores), LAYOUT).markdown()
    assert "| .300 [" in table and "6.1 clusters a word and a supervised recall of .700" in table
    assert "or the V-measure" in table


def test_senses_are_shown_by_the_geometric_mean_if_the_scores_have_it():
    row = {"experiment": "beyond", "dataset": "semeval2010-nouns", "model": "best-senses", "low": 0, "high": 1}
    values = {"v_measure": 0.2, "geometric_mean": 0.4, "clusters": 2, "supervised_recall": 0.7}
    scores = pd.DataFrame(row | {"setting": "", "metric": list(values), "value": list(values.values()), "coverage": 1})
    table = headline_table(LAYOUT.shown(scores), LAYOUT).markdown()
    assert "| .400 [" in table and ".200" not in table and "or √(V-measure × paired F)" in table


def test_a_renamed_model_keeps_its_contrasts():
    scores, contrasts = (LAYOUT.shown(reference(name).replace("best", "mine")) for name in ("scores", "contrasts"))
    table = beyond_tables(scores, contrasts, LAYOUT)["baselines"]
    assert table.column("Against")[0] == "static" and table.column("ml2010-nn")[0]


def test_a_papers_model_over_other_senses_is_shown_against_itself_and_the_baselines():
    ours = {"experiment": "good", "senses": False, "role": "good-senses", "contrast": ["M1-mine"]}
    layout = Layout.of([ours], packaged("resources/roles.yaml"), packaged("resources/report.yaml"))
    scores = reference("scores").query("model == 'M1'").assign(experiment="good", model="M1-mine")
    contrasts = reference("contrasts").query("ours == 'best' and dataset == 'ksp2013'").assign(ours="M1-mine")
    table = beyond_tables(layout.shown(scores), layout.shown(contrasts.assign(experiment="good")), layout)
    assert table["good-senses-gains"].column("Difference") == [f"M1-mine less {name}" for name in ("M1", "B1", "B2")]
