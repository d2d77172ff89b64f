"""The quick start and the full run, in the checkout's own results/, where a repeat finds its work done."""

import subprocess
from pathlib import Path

import pytest

from dag import jobs
from report.test_reference import check_full_run, reference
from sensecomp.files.plain import read_json
from sensecomp.report.publish import default_layout
from sensecomp.report.reference import compare
from sensecomp.report.results import Results
from workflow import ROOT, SENSECOMP

pytestmark = pytest.mark.slow


def test_the_quick_start():
    subprocess.run([SENSECOMP, "run", "--quickstart"], cwd=ROOT, check=True)
    run = Results(ROOT / "results/quickstart")
    assert run.agreement["lemma_and_class"] >= 0.98
    assert set(run.scores["dataset"]) == {"senseval2", *(f"model-labelled-{s}" for s in ("nn", "vo", "svo"))}
    rows = run.scores[run.scores["metric"] == "supervised_recall"]
    recall = {row.setting or row.model: row.value for row in rows.itertuples()}
    assert recall["distance=correlation,linkage=ward"] > recall["most-frequent-sense"]


def test_the_full_run(mirror, monkeypatch):
    subprocess.run([SENSECOMP, "run", "--cores", "16", "--configfile", "config/config.yaml"], cwd=ROOT, check=True)
    run = Results(ROOT / "results/open100m")
    check_full_run(run.scores)
    default = run.predictions[~run.predictions["model"].isin(["word2vec", "transformer"])]
    assert len(default) == 23 * 108 + 7 * 194 + 7 * 108 + 8 * 108 + 4 * 194
    assert run.agreement["lemma_and_class"] >= 0.985
    monkeypatch.chdir(ROOT)
    requests = {path: job.memory_mb for path, job in jobs({}).items() if Path(path).is_dir()}
    assert len(requests) > 100
    assert not [path for path, mb in requests.items() if read_json(Path(path, "step.json"))["cost"]["peak_mb"] > mb]
    seeded = run.models_with_senses() | set(default_layout().seeded)
    assert compare(run.scores, reference("scores"), seeded).startswith("All ")
