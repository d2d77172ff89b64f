"""A run that the released format 1 stored. That commit is taken from git, and makes the run itself."""

import json
import os
import subprocess
import sys
import tarfile

import pytest

import sensecomp
from planted import CONFIG, write_project
from sensecomp.files.digests import file_digest
from workflow import ROOT, SENSECOMP, change_config, run_workflow

pytestmark = pytest.mark.xdist_group("conda")
RELEASE = "d451f85"
# All but `compound` and `guided`: the corpus has none of the phrases as a compound, so those now get no score.
SCORED = ("single", "multi", "dynamic", "M1", "M2", "M3", "M4", "M5", "B1", "B2", "best", "best-verb", "static")
QUESTIONS = [
    ["senses", "bank", "umpire"],
    ["senses", "bank", "wing", "--model", "graph"],
    ["senses", "bank", "--model", "simple"],
    ["senses", "charge-v", "--model", "M1", "--concordance", "2", "--dendrogram", "tree.png"],
    ["disambiguate", "The boat will reach the muddy bank", "bank"],
    ["compare", "muddy bank", "wet shore"],
    ["compare", "--pairs", "verbs.csv"],
    ["neighbours", "borrow money"],
    ["explain", "loan bank", "--model", "dynamic"],
    ["compositionality", "compounds.txt"],
    ["evaluate", "verbs", *(f"--model={model}" for model in SCORED)],
    ["export", "--model", "hierarchical"],
]


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    """The project's folder, and the released code's answers."""
    code, folder = tmp_path_factory.mktemp("code"), tmp_path_factory.mktemp("released")
    if subprocess.run(["git", "archive", "-o", code / "code.tar", RELEASE], cwd=ROOT, capture_output=True).returncode:
        pytest.skip(f"needs the commit {RELEASE} in git's history")
    with tarfile.open(code / "code.tar") as archive:
        archive.extractall(code, filter="data")
    write_project(folder)
    (folder / "compounds.txt").write_text("water bank\nloan mud\n")
    (folder / "halves.py").write_text(
        "def induce(word, space, rng):\n    return rng.integers(2, size=len(space.corpus.occurrences(word)))"
    )
    inducers = CONFIG["inducers"] | {"simple": {"method": "halves"}}
    change_config(folder, plugins={"halves": "halves.py"}, inducers=inducers)
    environment = os.environ | {"PYTHONPATH": str(code / "scripts")}
    old = [sys.executable, "-c", "from sensecomp.cli.main import main; main()"]
    subprocess.run([*old, "run", "tables", "--configfile", "config.yaml"], cwd=folder, env=environment, check=True)
    assert json.loads((folder / "results/planted/manifest.json").read_text())["format"] == 1
    return folder, answers(old, folder, environment)


def answers(command, folder, environment=None):
    printed = (
        subprocess.check_output(
            [*command, *question, "--run", "results/planted", "--json"], cwd=folder, env=environment
        )
        for question in QUESTIONS
    )
    found = [*map(json.loads, printed), file_digest(folder / "vectors.txt")]
    (folder / "tree.png").unlink()  # the released code doesn't mark its figures, so ours would leave it alone
    return found


def assert_same(ours, theirs, question):
    """There are more columns now, and a sense's top words and examples are chosen otherwise."""
    if isinstance(theirs, list):
        assert len(ours) == len(theirs), question
        for row, old in zip(ours, theirs):
            assert_same(row, old, question)
    elif isinstance(theirs, dict):
        for column, old in theirs.items():
            if column in ("top_words", "examples"):
                assert bool(ours[column]) or not old, question
            else:
                assert ours[column] == old, question
    else:
        assert ours == theirs, question


def test_it_answers_every_command_as_before_and_prune_leaves_it_whole(released):
    folder, before = released
    files = {file: file_digest(file) for file in folder.glob("results/**/*") if file.is_file()}
    run_workflow(folder, "--config", "name=new", "--until", "clean")
    assert "Removed 0 steps" in subprocess.check_output([SENSECOMP, "prune", "--yes"], cwd=folder, text=True)
    for question, ours, theirs in zip([*QUESTIONS, "the exported file"], answers([SENSECOMP], folder), before):
        assert_same(ours, theirs, question)
    assert {file: file_digest(file) for file in files} == files


def test_it_has_expressions_and_single_senses_but_says_to_build_again_for_documents(released):
    run = sensecomp.load(released[0] / "results/planted")
    assert run.senses("water bank")["count"][0] > 50 and len(run.neighbours("bank-n#2")) == 10
    for question in (
        lambda: run.occurrences("bank"),
        lambda: run.senses("bank", by="file"),
        lambda: run.senses("bank", where={"file": "000.txt"}),
        lambda: run.shifts(by="file"),
        lambda: run.sketch("bank"),
    ):
        with pytest.raises(sensecomp.InputError, match="Build it again"):
            question()
