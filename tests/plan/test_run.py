"""The DAG as a whole: its edges, its environments, and what it makes of the config's names."""

import copy
import re
import subprocess
import sys
from collections import Counter

import networkx
import pytest

from dag import jobs
from sensecomp.files.packaged import packaged
from sensecomp.plan.run import plan_run
from sensecomp.store.code import with_imports
from sensecomp.store.manifest import OPT_IN, PLANNED, choices_in, record_plan
from workflow import ROOT, SENSECOMP

NEEDY = 'NEEDS = {"environment": "needs.yaml", "memory_mb": 3000, "threads": 4}\n'


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_the_picture_in_the_docs_is_the_rule_graph_and_that_is_the_chain_of_stages():
    dot = subprocess.check_output([SENSECOMP, "run", "--rulegraph"], text=True)
    names = dict(re.findall(r'(\d+)\[label = "(\w+)"', dot))
    graph = networkx.DiGraph((names[a], names[b]) for a, b in re.findall(r"(\d+) -> (\d+)", dot) if a != b)
    chain = [
        "fetch",
        "clean",
        "tag",
        "index",
        "count",
        "induce",
        "select",
        "compose",
        "score",
        "collect",
        "write_report",
    ]
    assert networkx.is_path(graph, chain)
    drawn = re.findall(r"<title>(\w+)&#45;&gt;(\w+)</title>", (ROOT / "docs/rules.svg").read_text())
    assert set(drawn) == set(networkx.transitive_reduction(graph).edges), "run `make picture`"


def test_each_job_runs_in_the_environment_that_its_hash_covers():
    config = {"annotate": {"tagger": "spacy"}, "sweep": {"annotate.tagger": ["fast"]}}
    found, choices = jobs(config, *OPT_IN), plan_run(config, ["all", *OPT_IN]).choices
    assert len({job.rule for job in found.values()}) == 33
    assert not {job.rule for job in found.values() if job.environment != choices[job.choice.value].environment}


def test_renamed_experiments_keep_all_that_they_had():
    renamed = {
        kind: {**dict.fromkeys(experiments), **{f"my-{name}": copy.deepcopy(e) for name, e in experiments.items()}}
        for kind, experiments in packaged("config/config.yaml").items()
        if kind.endswith("experiments")
    }
    for targets in (["papers"], ["robustness", "word2vec", "reddy_tuning"]):
        before, after = (Counter(job.rule for job in jobs(config, *targets).values()) for config in ({}, renamed))
        assert before == after
    plan = plan_run(renamed)
    settings = plan.choices[plan.own["tables"]].job.settings
    assert all(row["experiment"].startswith("my-") for row in settings["claims"])
    assert sum(row["experiment"] == "my-reddy-table3" for row in settings["published"]) == 23


@pytest.mark.parametrize(
    ("function", "config", "rules"),
    [
        ("induce(word, space, rng)", {"inducers": {"mine": {"method": "mine"}}, "models": {"M1": {"inducer": "mine"}}}, {"induce"}),
        ("select(phrase)", {"models": {"B1": {"selector": "mine"}}}, {"select"}),
        ("compose(vectors)", {"models": {"B1": {"composition": "mine"}}}, {"compose"}),
    ],
)  # fmt: skip
def test_a_method_states_its_environment_memory_and_threads(tmp_path, function, config, rules):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/needs.yaml").write_text("dependencies: [toolz]")
    (tmp_path / "mine/mine.py").write_text(f"{NEEDY}def {function}: pass")
    needy = [job for job in jobs(config | {"plugins": {"mine": "mine/mine.py"}}).values() if job.threads > 1]
    assert {job.rule for job in needy} == rules
    assert all(job.threads == 4 and job.memory_mb > 3000 and "toolz" in job.environment.read_text() for job in needy)
    found = jobs(config | {"plugins": {"mine": {"file": "mine/mine.py", "threads": 2, "memory_mb": 9000}}}).values()
    assert {(job.rule, job.threads) for job in found if job.memory_mb > 9000} == {(rule, 2) for rule in rules}


def test_only_the_rules_import_the_planner():
    files = [file for file in (ROOT / "scripts").rglob("*.py") if file.parent.name != "plan"]
    assert not [file for file in with_imports(files) if file.parent.name == "plan"]


def test_drawing_the_graph_leaves_an_unfinished_plan_alone(tmp_path):
    record_plan(tmp_path / "results/open100m", ["all", "robustness"], ["graph-01234567"], adds=False)
    subprocess.run([SENSECOMP, "run", "--rulegraph"], check=True, capture_output=True)
    record_plan(tmp_path / "results/open100m", ["all"], ["men-01234567"], adds=True)
    assert choices_in(tmp_path / "results/open100m" / PLANNED) == {"graph-01234567", "men-01234567"}


@pytest.mark.parametrize(("target", "tunes"), [("finetune", False), ("sense_tune", True)])
def test_as_a_module_only_our_own_rules_opt_in(tmp_path, target, tunes):
    (tmp_path / "Snakefile").write_text(
        f"module sensecomp:\n    snakefile: {str(ROOT / 'Snakefile')!r}\n\nuse rule * from sensecomp as sense_*\n\n"
        "rule finetune:\n    input: rules.sense_collect.output.scores\n"
    )
    assert (
        "ratings/simlex-" in subprocess.check_output([sys.executable, "-m", "snakemake", "-n", target], text=True)
    ) == tunes
