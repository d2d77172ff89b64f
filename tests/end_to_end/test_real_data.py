"""The quick start and the full run, in the checkout's own results/, where a repeat finds its work done."""

import subprocess
from pathlib import Path

import pytest

from dag import jobs
from report.test_reference import REFERENCE, check_full_run
from sensecomp.files.plain import read_json, read_tsv
from sensecomp.report.reference import compare
from sensecomp.report.results import Results
from workflow import ROOT, SENSECOMP

pytestmark = pytest.mark.slow


def test_the_quick_start():
    subprocess.run([SENSECOMP, "run", "--quickstart"], cwd=ROOT, check=True)
    run = Results(ROOT / "results/quickstart")
    assert run.agreement["lemma_and_class"] >= 0.98
    assert {row["dataset"] for row in run.scores} == {
        "senseval2",
        *(f"model-labelled-{s}" for s in ("nn", "vo", "svo")),
    }
    recall = {
        row["setting"] or row["model"]: float(row["value"])
        for row in run.scores
        if row["metric"] == "supervised_recall"
    }
    assert recall["distance=correlation,linkage=ward"] > recall["most-frequent-sense"]


def test_the_full_run(mirror, monkeypatch):
    subprocess.run([SENSECOMP, "run", "--cores", "16", "--configfile", "config/config.yaml"], cwd=ROOT, check=True)
    run = Results(ROOT / "results/open100m")
    check_full_run(run.scores)
    assert compare(run.scores, read_tsv(REFERENCE / "scores.tsv")).startswith("All ")
    own = [row for row in run.predictions if row["model"] not in ("word2vec", "transformer")]
    default = [row for row in own if not row["experiment"].startswith(("tune", "ablation"))]
    assert len(default) == 23 * 108 + 7 * 194 + 7 * 108 + 7 * 108 + 3 * 194
    assert run.agreement["lemma_and_class"] >= 0.985
    monkeypatch.chdir(ROOT)
    requests = {path: job.memory_mb for path, job in jobs({}).items() if Path(path).is_dir()}
    assert len(requests) > 100
    assert not [path for path, mb in requests.items() if read_json(Path(path, "step.json"))["cost"]["peak_mb"] > mb]
