"""Reruns, sweeps and pruning, on copies of the planted run."""

import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from planted import CONFIG, write_project
from sensecomp.files.plain import read_json, read_tsv
from workflow import ROOT, SENSECOMP, change_config, changed_copy, command, planned_jobs, results, run_workflow

ACTIVATION = {"models": {"dynamic": {"settings": {"activation": [3, 30]}}}}


def stored(folder, pattern="*/*-*"):
    return {path: path.stat().st_mtime_ns for path in (folder / "results/store").glob(pattern) if path.suffix != ".log"}


def test_the_copy_of_the_library_that_is_tracked_is_the_one_that_runs(planted_run):
    libraries = {read_json(path)["library"] for path in planted_run[0].glob("results/store/*/*/step.json")}
    assert libraries == {str(ROOT.resolve() / "scripts/sensecomp")}
    assert f"{libraries.pop()}/annotate/noise.py" in run_workflow(planted_run[0], "-n", "--forcerun", "clean").stdout


def test_a_setting_changed_back_is_noticed_and_reused_even_without_snakemakes_records(planted_run, tmp_path):
    folder = changed_copy(planted_run, tmp_path, **ACTIVATION)
    assert planned_jobs(folder) == dict.fromkeys(
        ["select", "activation_example", "compose", "score", "collect", "write_report"], 1
    )
    run_workflow(folder)
    assert "activation=30" in results(folder)[0]
    before = stored(folder)
    change_config(folder, models={})
    shutil.rmtree(folder / ".snakemake")
    run_workflow(folder)
    assert results(folder) == results(planted_run[0])
    assert stored(folder) == before


def test_old_tables_are_not_printed_as_new(planted_run, tmp_path):
    folder = changed_copy(planted_run, tmp_path, evaluate={"resamples": 200})
    assert "Table 3" not in run_workflow(folder, "--until", "collect").stdout


def test_the_age_of_the_store_and_the_names_of_files_say_nothing(planted_run, tmp_path):
    folder = changed_copy(planted_run, tmp_path)
    for stamp in folder.glob("results/store/annotate/clean-*/.snakemake_timestamp"):
        stamp.touch()
    (folder / "texts/099.txt").rename(folder / "texts/099 {draft}.txt")
    assert (
        "Nothing to be done"
        in run_workflow(folder, "--config", "name=planted", "--profile", "default", "papers", "-c2").stderr
    )
    assert {"index", "collect"} <= planned_jobs(folder, "--forcerun", "clean").keys()
    run_workflow(folder, "--until", "clean", "--forcerun", "clean")
    assert results(folder) == results(planted_run[0])


def test_adding_a_word_clusters_only_that_word(planted_run, tmp_path):
    folder = changed_copy(planted_run, tmp_path)
    before = stored(folder, "induce/inventory-*/*.npz")
    with (folder / "verbs.csv").open("a") as file:
        file.write("kick-v trophy-n,throw-v player-n,x,5\n")
    run_workflow(folder)
    after = stored(folder, "induce/inventory-*/*.npz")
    assert before.items() < after.items()
    assert [path.name.split(".")[0] for path in after.keys() - before.keys()] == ["trophy-n"]


def test_two_runs_at_once_share_the_store_and_a_sweep_lands_in_one_table(planted_run, tmp_path):
    folder = changed_copy(planted_run, tmp_path, sweep={"relations.top": [3, 100], "spaces.reddy.words": [3000]})
    annotation = stored(folder, "annotate/*")
    runs = [
        subprocess.Popen(command("--config", f"name={name}"), cwd=folder, stderr=subprocess.PIPE, text=True)
        for name in "ab"
    ]
    with ThreadPoolExecutor() as pool:
        logs = list(pool.map(lambda run: run.communicate()[1], runs))
    assert [run.returncode for run in runs] == [0, 0], logs
    assert sum("Waiting for it to end" in log for log in logs) == 1
    assert results(folder, "a") == results(folder, "b") == results(planted_run[0])
    assert stored(folder, "annotate/*") == annotation

    rows = read_tsv(folder / "results/a/sweep.tsv")
    assert {row["model"] for row in rows} == {"dynamic"} and len(rows) == 2 * 12 * 2
    plain = [row["value"] for row in read_tsv(folder / "results/a/scores.tsv") if row["model"] == "dynamic"]
    swept = {top: [row["value"] for row in rows if row["relations.top"] == top] for top in ("3", "100")}
    assert swept["100"] == plain != swept["3"]
    assert (folder / "results/a/sweep.png").stat().st_size

    def prune(*arguments):
        return subprocess.check_output([SENSECOMP, "prune", *arguments], cwd=folder, text=True)

    assert "Removed 0 steps" in prune()
    for name in "ab":
        shutil.rmtree(folder / "results" / name)
    (folder / "results/planted/manifest.json").rename(tmp_path / "manifest.json")  # as if it had never finished
    assert "Would remove" in prune("--dry-run") and len(stored(folder, "count/relations-*")) == 2
    prune()
    (tmp_path / "manifest.json").rename(folder / "results/planted/manifest.json")
    change_config(folder, sweep={})
    assert {path.name for path in stored(folder)} == {path.name for path in stored(planted_run[0])}
    assert planned_jobs(folder) == {}


def test_every_environment_has_what_its_scripts_import(planted_run):
    assert planned_jobs(planted_run[0], "prefetch") == {"environment": 4, "prefetch": 1}
    run_workflow(planted_run[0], "prefetch")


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
