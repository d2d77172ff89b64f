import os
import shutil

import pytest

from sensecomp.errors import InputError
from sensecomp.store.latest import find_run, mark_completed
from workflow import change_config, changed_copy, run_workflow


def make_run(folder, age=0):
    folder.mkdir(parents=True)
    (folder / "manifest.json").write_text("{}")
    os.utime(folder / "manifest.json", (10**9 - age, 10**9 - age))
    return folder


def test_the_last_to_complete_is_the_latest_whatever_the_files_times(tmp_path):
    a, b, unmarked = (make_run(tmp_path / "project/results" / name) for name in "abc")
    for run in (a, b, a):
        mark_completed(run)
    for run in (b, unmarked):
        (run / "manifest.json").touch()
    assert find_run(tmp_path / "project") == a and find_run(b) == b
    shutil.copytree(tmp_path / "project", tmp_path / "copy", copy_function=shutil.copyfile)
    assert find_run(tmp_path / "copy").name == "a"
    shutil.rmtree(a)
    assert find_run(tmp_path / "project") == b


def test_runs_without_the_mark_go_by_age(tmp_path):
    with pytest.raises(InputError, match="no finished run"):
        find_run(tmp_path)
    runs = [make_run(tmp_path / "results" / name, age) for name, age in zip("abc", (9, 1, 5))]
    assert find_run(tmp_path) == runs[1]


def test_an_idle_run_counts_and_a_failed_or_pretended_one_does_not(planted_run, tmp_path):
    folder = changed_copy(planted_run, tmp_path)
    run_workflow(folder, "tables", "--config", "name=other")
    assert find_run(folder).name == "other"
    for arguments in (["--dry-run"], ["--summary"]):
        run_workflow(folder, *arguments)
    assert find_run(folder).name == "other"
    done = run_workflow(folder)
    assert "Nothing to be done" in done.stdout + done.stderr and find_run(folder).name == "planted"
    (folder / "bad.csv").write_text("phrase1,phrase2,rating\nmud,water,high\n")
    change_config(folder, benchmarks={"verbs": "bad.csv", "compounds": "compounds.tsv"})
    run_workflow(folder, "tables", "--config", "name=other", succeeds=False)
    assert find_run(folder).name == "planted"
