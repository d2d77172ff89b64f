"""Kills, a full disk and bad data."""

import os
import random
import resource
import signal
import subprocess
import time

import pytest

from planted import write_project
from workflow import change_config, command, results, run_workflow, steps


def finished(folder):
    """The steps that Snakemake saw end. One that outlived it is run again."""
    return {step: time for step, time in steps(folder).items() if (step / ".snakemake_timestamp").exists()}


def written(folder):
    """All that jobs have put in the store, but for their logs."""
    kept = (path for path in folder.glob("results/store/*/**/*") if path.is_file() and path.parent.name != "runs")
    return {path for path in kept if path.suffix not in (".log", ".request")}


def test_a_failed_step_shows_its_cause_and_leaves_nothing(tmp_path):
    write_project(tmp_path)
    (tmp_path / "texts/050.txt").write_bytes(b"caf\x81 au lait")
    failed = run_workflow(tmp_path, "--until", "clean", succeeds=False)
    assert "050.txt is not windows-1252 text: see byte 3" in failed.stderr and "Traceback" not in failed.stderr
    assert not written(tmp_path)


def test_a_full_disk_is_named_and_leaves_nothing(tmp_path):
    """A limit on the size of a file stands in for it."""
    write_project(tmp_path)
    run_workflow(tmp_path, "--until", "teach")
    before = written(tmp_path)
    failed = subprocess.run(
        command("--until", "distil"),
        cwd=tmp_path,
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (5 * 10**6, 5 * 10**6)),
    )
    assert failed.returncode and "There is no room for" in failed.stderr and "Traceback" not in failed.stderr
    assert written(tmp_path) == before


def test_a_truncated_archive_leaves_nothing(tmp_path, mirror):
    write_project(tmp_path)
    change_config(tmp_path, experiments={"kartsaklis-table3": None}, mirror="broken")
    (tmp_path / "broken/benchmarks").mkdir(parents=True)
    (tmp_path / "broken/benchmarks/ml2010.tar.zst").write_bytes(
        (mirror / "benchmarks/ml2010.tar.zst").read_bytes()[:9000]
    )
    failed = run_workflow(tmp_path, "--until", "fetch", succeeds=False)
    assert "ml2010.tar.zst is cut short" in failed.stderr and "Traceback" not in failed.stderr
    assert not written(tmp_path)


@pytest.mark.slow
def test_ten_kills_across_all_stages(planted_run, tmp_path):
    """Each kill comes a seeded moment after its stage has started a job. Every other one spares the running jobs."""
    write_project(tmp_path)
    rng = random.Random(0)
    logs = ["clean/*", "teach/*", "tag/*/*", "index", "vectors", "induce/*/*/0", "select/*/*/*/*", "predictions"]
    for number, name in enumerate([*logs, "score/*", "collect-*"]):
        before = finished(tmp_path)
        with (tmp_path / "killed.log").open("w") as log:
            run = subprocess.Popen(
                command("--cores", "2"), cwd=tmp_path, stdout=log, stderr=log, start_new_session=True
            )
        started = set(tmp_path.glob(f"results/store/**/{name}.log"))
        deadline = time.time() + 300
        while not (started or list(tmp_path.glob(f"results/store/**/{name}.log"))):
            assert run.poll() is None and time.time() < deadline, (tmp_path / "killed.log").read_text()
            time.sleep(0.02)
        time.sleep(rng.uniform(0, 0.6) + 2.5 * bool(started))
        assert run.poll() is None
        (os.kill if number % 2 else os.killpg)(run.pid, signal.SIGKILL)
        run.wait()
        assert before.items() <= finished(tmp_path).items(), "finished work is kept"
    before = finished(tmp_path)
    run_workflow(tmp_path)
    assert before.items() <= finished(tmp_path).items()
    assert results(tmp_path) == results(planted_run[0])
