"""The record that each job leaves of what it did."""

import resource
import sys
import time
from collections.abc import Iterable
from pathlib import Path
from types import SimpleNamespace
from typing import Any, TypedDict

from sensecomp.files.locate import LIBRARY
from sensecomp.files.plain import read_json

RECORD = "step.json"  # in a step's folder


class Cost(TypedDict):
    seconds: float
    cpu_seconds: float
    peak_mb: int


class Step(TypedDict):
    rule: str
    script: str  # such as annotate_clean: its stage comes first
    choice: str  # the value of its own wildcard
    settings: dict[str, Any]  # its script's arguments
    files: str  # the digest of the user's files that it read, if any
    inputs: list[str]
    library: str
    cost: Cost
    packages: list[str]  # those that it really had, as name-version-build


def step_record(rule: str, script: Path, choice: SimpleNamespace, inputs: list[str], started: float) -> Step:
    """Of the job that this process is."""
    return Step(
        rule=rule,
        script=script.stem,
        choice=choice.value,
        settings=choice.settings,
        files=choice.files_digest,
        inputs=inputs,
        library=str(LIBRARY),
        cost=Cost(
            seconds=round(time.time() - started, 2), cpu_seconds=round(time.process_time(), 2), peak_mb=peak_mb()
        ),
        packages=sorted(path.stem for path in Path(sys.prefix, "conda-meta").glob("*.json")),
    )


def peak_mb() -> int:
    if sys.platform == "linux":  # getrusage would report the parent's peak if that is higher
        return round(int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) * 1024 / 1e6)
    return round(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6)


def ancestry(paths: Iterable[str]) -> list[str]:
    """The steps among `paths`, and all the steps that they read, each after its inputs.

    A path may also be the record of a job that wrote a run's own files.
    """
    found: dict[str, None] = {}

    def visit(path: str) -> None:
        if path.endswith(".json"):
            for earlier in read_json(Path(path))["inputs"]:
                visit(earlier)
        elif path not in found and Path(path, RECORD).is_file():
            visit(f"{path}/{RECORD}")
            found[path] = None

    for path in paths:
        visit(path)
    return list(found)
