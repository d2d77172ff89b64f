"""Reruns, sweeps and pruning, on copies of the planted run."""

import re
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from dag import jobs
from planted import CONFIG, write_project
from sensecomp.files.plain import read_json, read_tsv
from sensecomp.store.code import imports, parse
from workflow import ROOT, SENSECOMP, change_config, changed_copy, command, planned_jobs, results, run_workflow, steps

ACTIVATION = {"models": {"dynamic": {"settings": {"activation": [3, 30]}}}}


def test_the_copy_of_the_library_that_is_tracked_is_the_one_that_runs(planted_run):
    libraries = {read_json(step / "step.json")["library"] for step in steps(planted_run[0])}
    assert libraries == {str(ROOT.resolve() / "scripts/sensecomp")}


@pytest.mark.slow
def test_a_setting_changed_back_is_noticed_and_reused_even_without_snakemakes_records(planted_run, tmp_path):
    folder = changed_copy(planted_run, tmp_path, **ACTIVATION)
    assert planned_jobs(folder) == dict.fromkeys(
        ["select", "activation_example", "compose", "score", "collect", "write_report"], 1
    )
    run_workflow(folder)
    assert "activation=30" in results(folder)[0]
    before = steps(folder)
    change_config(folder, models={})
    shutil.rmtree(folder / ".snakemake")
    run_workflow(folder, "results/planted/scores.tsv")
    assert results(folder) == results(planted_run[0])
    assert steps(folder) == before


def test_old_tables_are_not_printed_as_new(planted_run, tmp_path):
    folder = changed_copy(planted_run, tmp_path, evaluate={"resamples": 200})
    assert "Table 3" not in run_workflow(folder, "--until", "collect").stdout


def test_the_age_of_a_users_files_says_nothing_and_their_names_change_no_count(planted_run, tmp_path):
    folder = changed_copy(planted_run, tmp_path)
    for file in (*folder.glob("texts/*"), *folder.glob("*.*sv"), folder / "config.yaml"):
        file.touch()
    assert (
        "Nothing to be done"
        in run_workflow(folder, "--config", "name=planted", "--profile", "default", "papers", "-c2").stderr
    )
    (folder / "texts/099.txt").rename(folder / "texts/099 {draft}.txt")
    assert planned_jobs(folder).keys() == {"list_documents", "collect", "write_report"}
    assert {"index", "collect"} <= planned_jobs(folder, "--forcerun", "clean").keys()
    run_workflow(folder, "--until", "clean", "--forcerun", "clean")
    assert results(folder) == results(planted_run[0])


def test_a_deleted_step_that_queries_read_is_made_again(planted_run, tmp_path):
    folder = changed_copy(planted_run, tmp_path)
    (relations,) = steps(folder, "relations")
    shutil.rmtree(relations)
    assert planned_jobs(folder)["relations"] == 1


def test_adding_a_word_clusters_only_its_benchmark_and_no_job_writes_in_anothers_folder(planted_run, tmp_path):
    folder = changed_copy(planted_run, tmp_path)

    def files(some):
        return {file: file.stat().st_mtime_ns for step in some for file in step.iterdir()}

    before, old_files = steps(folder), files(steps(folder))
    with (folder / "verbs.csv").open("a") as file:
        file.write("kick-v trophy-n,throw-v player-n,x,5\n")
    run_workflow(folder)
    assert files(before) == old_files
    (batch,) = steps(folder, "induce").keys() - before.keys()
    assert batch.parent.name.startswith("verbs-") and list(batch.glob("trophy-n.*.npz"))


@pytest.mark.slow
def test_two_runs_at_once_share_the_store_and_a_sweep_lands_in_one_table(planted_run, tmp_path):
    folder = changed_copy(planted_run, tmp_path, sweep={"relations.top": [3, 100], "spaces.reddy.words": [3000]})
    annotation = steps(folder, "tag") | steps(folder, "index")
    runs = [
        subprocess.Popen(command("--config", f"name={name}"), cwd=folder, stderr=subprocess.PIPE, text=True)
        for name in "ab"
    ]
    with ThreadPoolExecutor() as pool:
        logs = list(pool.map(lambda run: run.communicate()[1], runs))
    assert [run.returncode for run in runs] == [0, 0], logs
    assert sum("Waiting for it to end" in log for log in logs) == 1
    assert results(folder, "a") == results(folder, "b") == results(planted_run[0])
    assert steps(folder, "tag") | steps(folder, "index") == annotation

    rows = read_tsv(folder / "results/a/sweep.tsv")
    assert {row["model"] for row in rows} == {"dynamic"} and len(rows) == 2 * 12 * 2
    plain = [row["value"] for row in read_tsv(folder / "results/a/scores.tsv") if row["model"] == "dynamic"]
    swept = {top: [row["value"] for row in rows if row["relations.top"] == top] for top in ("3", "100")}
    assert swept["100"] == plain != swept["3"]
    assert (folder / "results/a/sweep.png").stat().st_size

    def prune(*arguments):
        return subprocess.check_output([SENSECOMP, "prune", "--yes", *arguments], cwd=folder, text=True)

    assert "Removed 0 steps" in prune()
    for name in "ab":
        shutil.rmtree(folder / "results" / name)
    (folder / "results/planted/manifest.json").rename(tmp_path / "manifest.json")  # as if it had never finished
    assert "Would remove" in prune("--dry-run") and len(steps(folder, "relations")) == 2
    prune()
    (tmp_path / "manifest.json").rename(folder / "results/planted/manifest.json")
    change_config(folder, sweep={})
    assert {path.relative_to(folder) for path in steps(folder)} == {
        path.relative_to(planted_run[0]) for path in steps(planted_run[0])
    }
    assert planned_jobs(folder) == {}


def test_every_environment_has_what_its_scripts_import(planted_run, monkeypatch):
    assert planned_jobs(planted_run[0], "core_prefetch") == {"environment": 3, "core_prefetch": 1}
    run_workflow(planted_run[0], "core_prefetch")
    listed = run_workflow(planted_run[0], "--list-conda-envs").stdout
    prefixes = {Path(name).name: prefix for name, prefix in re.findall(r"(?m)^(\S+\.yaml)\t.*\t(.+)$", listed)}
    assert len(prefixes) == 3
    monkeypatch.chdir(planted_run[0])
    found = jobs({}, "robustness", "tune", "ablation").values()
    for name, prefix in prefixes.items():
        files = {Path(file) for job in found if job.environment.name == name for file in job.choice.code}
        names = {name.split(".")[0] for file in files if file.suffix == ".py" for _, name in imports(parse(file))}
        subprocess.run(
            [Path(prefix, "bin/python"), "-Ic", f"import {', '.join(names - {'job', 'sensecomp'})}"], check=True
        )


@pytest.mark.slow
def test_a_chain_of_partial_reruns_equals_a_clean_run_on_other_cores_batches_and_hash_seed(planted_run, tmp_path):
    inducers = {"graph": {"max_contexts": 300, "edge_threshold": 0.2}, "hierarchical": {"max_contexts": 200}}
    changes = {**ACTIVATION, "inducers": inducers, "seed": 1, "spaces": {"kartsaklis": {"window": 2}}}
    folder, clean = changed_copy(planted_run, tmp_path), tmp_path / "clean"
    write_project(clean)
    for project in (folder, clean):
        (project / "texts/099.txt").unlink()
    for key in [None, *changes]:
        change_config(folder, **({key: changes[key]} if key else {}))
        before = results(folder)
        run_workflow(folder, "--cores", "16", PYTHONHASHSEED="1")
        assert results(folder) != before, key
    change_config(clean, **changes, batches=3, annotate=CONFIG["annotate"] | {"shard_megabytes": 0.15})
    run_workflow(clean, "--cores", "1", PYTHONHASHSEED="2")
    assert results(clean) == results(folder)
