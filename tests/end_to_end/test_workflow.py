"""The whole DAG, in its conda environments, on a corpus with planted senses."""

import math
import zipfile
from collections import Counter

import pytest
from sklearn.metrics import adjusted_rand_score

from planted import CONFIG, TOPICS, topic_of
from sensecomp.files.plain import read_tsv
from sensecomp.query.stored import StoredRun
from sensecomp.store.names import FIXED, PREDICTIONS, SCORES, UNTESTABLE, row_name
from workflow import changed_copy, planned_jobs, run_workflow


@pytest.fixture
def run(planted_run):
    return planted_run[0] / "results/planted"


@pytest.mark.parametrize(("method", "name"), [("graph", "bank-n"), ("graph", "bat-n"), ("hierarchical", "bank-n"), ("hierarchical", "charge-v")])  # fmt: skip
def test_the_planted_senses_are_recovered(run, method, name):
    inventory = StoredRun(run).senses_of(method)
    word = inventory.space.corpus.vocabulary.find(name)
    occurrences = inventory.space.corpus.occurrences(word)
    topics = [topic_of(occurrences.spell(i)) for i in range(len(occurrences))]
    assert len(occurrences) > 300, "more than the cap, so that the rest are assigned"
    assert adjusted_rand_score(topics, inventory(word).labels) > 0.99


def test_selecting_senses_removes_the_other_topic(run):
    rows = read_tsv(run / "predictions.tsv")
    similarity = {(row_name(row), row["phrase1"], row["phrase2"]): float(row["similarity"]) for row in rows}
    for plain, chosen, wrong, right in [
        *(("single add", model, ("water bank", "money debt"), ("water bank", "boat fish")) for model in
          ("dynamic activation=10 add", "multi top=5 add", "guided top=5 add")),
        *(("B2 add", model, ("charge money", "accuse crime"), ("charge money", "borrow debt")) for model in
          ("M1", "M3 add", "M5 add")),
    ]:  # fmt: skip
        assert similarity[chosen, *wrong] < 0.5 * similarity[plain, *wrong], chosen
        assert similarity[chosen, *right] > 0.9 * similarity[plain, *right], chosen


def test_every_model_compares_every_pair(run):
    scores, predictions = read_tsv(run / "scores.tsv"), read_tsv(run / "predictions.tsv")
    assert (tuple(scores[0]), tuple(predictions[0])) == (SCORES, PREDICTIONS)
    assert len(scores) == 2 * (23 + 7) + 2
    assert len(predictions) == 23 * (len(TOPICS) ** 2 + 2) + 7 * len(TOPICS) ** 2
    unseen = ("compound", "guided")  # every pair has a compound that the corpus lacks
    for row in scores:
        cells = [row[column] for column in ("value", "low", "high")]
        assert cells == [""] * 3 if row["model"] in unseen else all(math.isfinite(float(cell)) for cell in cells)
    assert {row["model"] for row in read_tsv(run / "unscored.tsv")} == set(unseen)
    assert not any(row["published"] for row in scores), "these are not the papers' benchmarks"
    gaps = [row for row in predictions if "unicorn" in row["phrase1"] + row["phrase2"]]
    assert len(gaps) == 2 * 23 and all("missing word: unicorn-n" in row["status"] for row in gaps)
    assert float(scores[0]["coverage"]) == pytest.approx(25 / 27, abs=1e-4)


def test_the_run_prints_its_tables_and_its_agreement(planted_run):
    for expected in ("Reddy et al., Table 3", "dynamic 80%", "Kartsaklis et al., Table 4", "agrees with spaCy on"):
        assert expected in planted_run[1]


def test_the_report_is_one_page_and_corpus_text_stays_text(run):
    page = (run / "report.html").read_text()
    assert page.index("Verdicts") < page.index("Table 3") < page.index("data-word") < page.index("Provenance")
    assert "&lt;/script&gt; <b>zebra</b> will cross" in page and "<script>alert" not in page
    assert 'src="figures' not in page and "://" not in page
    assert "will cross" not in (run / "report.md").read_text()
    for name in ("claims", "activation", "kartsaklis-figure1", "kartsaklis-figure2"):
        assert (run / f"figures/{name}.png").stat().st_size and (run / f"figures/{name}.pdf").stat().st_size
    for name in ("claims", "reddy-table3", "kartsaklis-table2", "reddy-example"):
        assert (
            r"\toprule" in (run / f"tables/{name}.tex").read_text()
            and "| ---" in (run / f"tables/{name}.md").read_text()
        )


def test_a_second_run_does_nothing(planted_run):
    assert planned_jobs(planted_run[0]) == {}


@pytest.mark.parametrize("mode", ["--conda-create-envs-only", "--summary", "--rulegraph", "--list-conda-envs"])
def test_snakemakes_other_modes(planted_run, mode):
    assert "Error" not in run_workflow(planted_run[0], mode).stderr


def test_snakemakes_own_report(planted_run, tmp_path):
    run_workflow(planted_run[0], "--report", str(tmp_path / "report.zip"))
    names = " ".join(zipfile.ZipFile(tmp_path / "report.zip").namelist())
    assert "claims.png" in names and "scores.tsv" in names


def test_plain_spacy_gives_nearly_the_same_predictions(planted_run, run, tmp_path):
    annotate = {"training_words": 20000, "tagger": "spacy"}
    experiments = dict.fromkeys(CONFIG["experiments"])
    experiments["reddy-table3"] = {"dataset": "compounds", "models": ["single"]}
    folder = changed_copy(
        planted_run,
        tmp_path,
        name="plain",
        annotate=annotate,
        experiments=experiments,
        examples={"word": None, "compound": None},
    )
    assert planned_jobs(folder).keys() & {"tag_with_spacy", "fetch"} == {"tag_with_spacy"}
    run_workflow(folder)
    plain, fast = (read_tsv(path / "predictions.tsv")[:54] for path in (folder / "results/plain", run))
    assert [float(row["similarity"]) for row in plain] == pytest.approx(
        [float(row["similarity"]) for row in fast], abs=0.1
    )


def test_the_real_benchmarks_on_a_corpus_that_lacks_their_words(planted_run, tmp_path, mirror):
    folder = changed_copy(planted_run, tmp_path, experiments={}, sense_experiments={})
    run_workflow(folder, "reddy_tuning", SENSECOMP_MIRROR=str(mirror))
    scores, predictions = (read_tsv(folder / f"results/planted/{name}.tsv") for name in ("scores", "predictions"))
    rows = Counter(row["experiment"] for row in predictions)
    names = ("reddy-table3", "kartsaklis-table3", "kartsaklis-table4", "beyond")
    assert [rows[name] for name in names] == [23 * 108, 7 * 194, 7 * 108, 8 * 108 + 4 * 194]
    assert rows.keys() == {*names, "compounds", "verbs"}
    assert sum(bool(row["published"]) for row in scores) == 37 + 2 + 18
    assert len({row["setting"] for row in scores if row["experiment"] == "reddy-tuning" and row["setting"]}) == 36
    real = [row for row in scores if row["dataset"] not in ("compounds", "verbs")]
    assert all(float(row["coverage"]) < 0.2 for row in real if row["model"] in ("single", "M1", "hierarchical"))
    assert all(bool(row["value"]) == (row["model"] in FIXED) for row in real)
    verdicts = [row["verdict"] for row in read_tsv(folder / "results/planted/claims.tsv")]
    assert verdicts == [UNTESTABLE] * 19
    assert planned_jobs(folder) == {}
    assert planned_jobs(folder, "--config", "evaluate={resamples: 200}")["score_senses"] == 3, "the opt-in stays"
    assert planned_jobs(folder, "--config", "evaluate={resamples: 200}", "name=other")["score_senses"] == 2
