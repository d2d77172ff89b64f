"""Running the workflow as a user does."""

import os
import re
import subprocess
import sys
from pathlib import Path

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
