"""From scores to the whole report, with the reference's scores and made-up resamples."""

import re

import numpy as np
import pandas as pd
import pytest
from matplotlib.figure import Figure

from evaluate.scoring import CLAIMS
from report.test_reference import reference
from sensecomp.evaluate.claims import contrasts, judge
from sensecomp.evaluate.tables import unscored, write_table
from sensecomp.files.packaged import packaged
from sensecomp.files.plain import write_json
from sensecomp.report.document import write_report
from sensecomp.report.layout import Layout
from sensecomp.report.publish import default_layout
from sensecomp.report.results import Results
from sensecomp.store import names
from sensecomp.store.manifest import FORMAT

EXPERIMENTS = default_layout().roles[["experiment", "senses", "role", "contrast"]]


@pytest.fixture(autouse=True)
def quick_figures(monkeypatch):
    """Drawing them would take most of the time."""
    monkeypatch.setattr(Figure, "savefig", lambda _, path, **__: path.touch())


def report(folder, scores, experiments=EXPERIMENTS):
    """The text of each file of a run with these scores."""
    folder.mkdir(exist_ok=True)
    noise = np.random.default_rng(0).normal(0, 0.02, (len(scores), 21)) * (np.arange(21) > 0)
    scores = scores.assign(resampled=list(scores["value"].to_numpy()[:, None] + noise))
    scores["status"] = np.where(scores["value"].isna(), "too few pairs", "ok")
    roles, named = experiments.to_dict("records"), dict(zip(experiments["role"], experiments["experiment"]))
    judged = judge([claim | {"experiment": named.get(claim["role"], "")} for claim in CLAIMS], scores)
    tables = {
        "scores": (names.SCORES, scores),
        "claims": (names.CLAIMS, judged.claims),
        "comparisons": (names.COMPARISONS, judged.comparisons),
        "unscored": (names.UNSCORED, unscored(scores)),
        "untested": (names.UNTESTED, judged.untested),
        "contrasts": (names.CONTRASTS, contrasts(scores, roles)),
        "predictions": (names.PREDICTIONS, pd.DataFrame()),
        "robustness": (names.VARIANT_VERDICTS, judged.claims.assign(variant="default", group="default", words=9)),
        "robustness-scores": (
            (*names.VARIANT, *names.SCORES),
            scores.assign(variant="default", group="default", words=9),
        ),
        "diagnostics": (names.SCORES, reference("diagnostics")),
    }
    for name, (columns, table) in tables.items():
        write_table(folder / f"{name}.tsv", columns, table)
    config = packaged("config/config.yaml") | {"experiments": {}, "sense_experiments": {}}
    parts = {"corpus": ".", "tagger": ".", "sense_example": None, "activation_example": None, "senses": [], "steps": []}
    manifest = {"format": FORMAT, "opted_in": ["robustness"], "config": config, "models": {}, "benchmarks": {}, **parts}
    write_json(folder / "manifest.json", manifest)
    write_json(folder / "corpus.json", {"words": 9, "sources": []})
    write_json(folder / "agreement.json", {"tokens": 0})
    layout = Layout.of(roles, packaged("resources/roles.yaml"), packaged("resources/report.yaml"))
    write_report(Results(folder), layout, pd.DataFrame(), folder)
    return {str(path.relative_to(folder)): path.read_text("utf-8") for path in folder.rglob("*.*")}


def renamed(table, new_names):
    return table.replace({"experiment": new_names})


def test_renaming_the_experiments_changes_nothing_but_their_names(tmp_path):
    scores = reference("scores")
    new_names = {name: f"trial{i:02}" for i, name in enumerate(scores["experiment"].unique())}
    before = report(tmp_path / "a", scores)
    after = report(tmp_path / "b", renamed(scores, new_names), renamed(EXPERIMENTS, new_names))

    def restored(text):
        for old, new in new_names.items():
            text = text.replace(new, old)
        return text

    assert "trial00" in after["claims.tsv"] and "figures/trial00.png" in after["report.md"]
    assert {restored(name): restored(text) for name, text in after.items()} == before
    assert "can't be tested" not in before["report.md"] and "Your experiments" not in before["report.md"]


@pytest.mark.parametrize("role", EXPERIMENTS["role"])
def test_each_role_has_a_place_in_the_report_even_alone(tmp_path, role):
    experiments = EXPERIMENTS[EXPERIMENTS["role"] == role]
    rows = default_layout().shown(reference("scores"))
    if role not in set(rows["role"]):  # the reference may be older than a role
        role = "beyond-senses" if experiments["senses"].item() else "beyond"
    scores = rows.query("role == @role")[list(names.SCORES)].assign(experiment=experiments["experiment"].item())
    files = report(tmp_path, scores, experiments)
    assert files[f"tables/{experiments['experiment'].item()}.md"] in files["report.md"]


def test_an_experiment_may_have_the_name_of_another_table_or_of_a_role(tmp_path):
    new_names = {
        "reddy-table3": "claims",
        "kartsaklis-table3": "reddy-table3",
        "kartsaklis-table4": "kartsaklis-table3",
    }
    experiments = renamed(EXPERIMENTS, new_names).replace({"role": {"kartsaklis-table4": None}})
    files = report(tmp_path, renamed(reference("scores"), new_names), experiments)
    assert "Verdict" in files["tables/claims.md"] and "Reddy et al., Table 3" in files["tables/claims-phrases.md"]
    assert "Kartsaklis et al., Table 3" in files["tables/reddy-table3.md"]
    assert files["tables/kartsaklis-table3.md"] in files["report.md"].split("## Your experiments")[1]


def test_the_claims_that_a_renamed_model_leaves_untested_are_counted(tmp_path):
    files = report(tmp_path, reference("scores").replace({"model": {"M1": "alone"}}))
    expected = (
        "3 of the 19 claims can't be tested: 2 because kartsaklis-table3 has no model called M1; "
        "1 because kartsaklis-table4 has no model called M1."
    )
    assert expected in files["summary.txt"] and expected in files["report.md"]


def test_a_run_with_no_experiments_has_a_report(tmp_path):
    files = report(tmp_path, reference("scores")[:0], EXPERIMENTS[:0])
    assert "19 of the 19 claims can't be tested" in files["summary.txt"]


def without_scores(scores, rows):
    scores.loc[rows, ["value", "low", "high", "coverage"]] = np.nan, np.nan, np.nan, 0
    return scores


def test_a_model_with_no_score_is_explained_and_gives_no_verdict_or_contrast(tmp_path):
    scores = reference("scores")
    files = report(tmp_path, without_scores(scores, scores["model"].isin(["compound", "static"])))
    for text in (files["report.md"], files["summary.txt"]):
        assert "No score on ml2010-nn for compound, static: too few pairs." in text
        assert (
            "1 of the 19 claims can't be tested: 1 because a model has no score on ml2010-nn (too few pairs)." in text
        )
    assert "| can't be tested; a model has no score on ml2010-nn (too few pairs) |  |  |" in files["tables/claims.md"]
    assert "static" not in files["contrasts.tsv"] and "\tcompound\t" not in files["contrasts.tsv"]


def test_a_corpus_that_lacks_every_word_gives_no_verdict(tmp_path):
    scores = reference("scores")
    files = report(tmp_path, without_scores(scores, ~scores["model"].isin(names.FIXED)))
    assert "Reddy et al., 9 claims: 9 can't be tested." in files["summary.txt"]
    assert "reproduced" not in files["summary.txt"] + files["claims.tsv"] + files["tables/claims.md"]
    assert "clusters a word and" not in files["report.md"] and not re.search(r"\bnan\b", files["report.md"])
