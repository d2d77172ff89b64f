"""Running the workflow as a user does."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import yaml

ROOT = Path(__file__).parent.parent
SENSECOMP = str(Path(sys.executable).with_name("sensecomp"))


def command(*arguments):
    return [SENSECOMP, "run", *arguments, "--configfile", "config.yaml"]


def run_workflow(folder, *arguments, succeeds=True, **environment):
    done = subprocess.run(command(*arguments), cwd=folder, capture_output=True, text=True, env=os.environ | environment)
    assert (done.returncode == 0) == succeeds, done.stdout[-3000:] + done.stderr[-5000:]
    return done


def planned_jobs(folder, *arguments):
    """How many jobs of each rule a dry run plans."""
    counts = dict(re.findall(r"(?m)^(\w+) +(\d+)$", run_workflow(folder, "--dry-run", *arguments).stdout))
    return {rule: int(count) for rule, count in counts.items() if rule not in ("all", "papers", "total")}


def change_config(folder, **changes):
    config = yaml.safe_load((folder / "config.yaml").read_text())
    (folder / "config.yaml").write_text(yaml.safe_dump(config | changes))


def changed_copy(planted_run, tmp_path, **changes):
    folder = shutil.copytree(planted_run[0], tmp_path / "copy")
    change_config(folder, **changes)
    return folder


def results(folder, name="planted"):
    return [(folder / "results" / name / file).read_text() for file in ("scores.tsv", "predictions.tsv", "claims.tsv")]


def steps(folder, rule=None):
    """The folders of the steps in the store, perhaps only one rule's, each with the time of its record."""
    records = folder.glob("results/store/**/step.json")
    return {
        path.parent: path.stat().st_mtime_ns
        for path in records
        if path.parent.suffix != ".partial" and rule in (None, json.loads(path.read_bytes())["rule"])
    }
