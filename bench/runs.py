"""Time whole runs of the workflow from outside."""

import os
import subprocess
import sys
import time
from pathlib import Path

from sensecomp.store.manifest import read_manifest

COMMAND = [str(Path(sys.executable).with_name("sensecomp")), "run"]


def timed_run(folder: Path, *arguments: str) -> dict[str, float]:
    """The wall and CPU seconds of `sensecomp run`, with Snakemake's and conda's own. Environments are made first."""
    for name in {"SENSECOMP_MIRROR", "SENSECOMP_TREEBANK"} & os.environ.keys():
        os.environ[name] = os.path.abspath(os.path.expanduser(os.environ[name]))
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / "run.log").open("a") as log:
        for more in (["--conda-create-envs-only"], []):
            before, started = os.times(), time.time()
            if subprocess.run([*COMMAND, *arguments, *more], cwd=folder, stdout=log, stderr=log).returncode:
                sys.exit((folder / "run.log").read_text()[-3000:])
    after = os.times()
    cpu = after.children_user + after.children_system - before.children_user - before.children_system
    return {"wall_seconds": time.time() - started, "seconds": cpu}


def clean_texts(run: Path) -> list[Path]:
    """The parts of a run's corpus, in order."""
    return [run / step for step in read_manifest(run)["steps"] if Path(step).parent.name == "clean"]
