"""Which run a command means when none is named."""

import sys
import time
from os import PathLike
from pathlib import Path

from sensecomp.errors import InputError
from sensecomp.files.atomic import whole_or_absent
from sensecomp.files.plain import read_json, write_json

COMPLETED = ".completed.json"  # holds the time, since a file's own time changes with a copy or a failed run


def mark_completed(run: Path) -> None:
    with whole_or_absent(run / COMPLETED) as scratch:
        write_json(scratch, time.time())


def find_run(folder: str | PathLike[str] | None) -> Path:
    """The folder itself, or else the run under its `results/` that the workflow completed last."""
    given = Path(folder or ".").expanduser()
    if folder and (given / "manifest.json").exists():
        return given.resolve()
    runs = [manifest.parent for manifest in given.glob("results/*/manifest.json")]
    if not runs:
        raise InputError(
            f"There is no finished run in {given.absolute()}. Name one, such as --run results/open100m, "
            "or make one with `sensecomp build FOLDER`."
        )
    latest = max(runs, key=_recency)
    if len(runs) > 1:
        print(f"Using {latest}, the latest of {len(runs)} runs.", file=sys.stderr)
    return latest.resolve()


def _recency(run: Path) -> tuple[float, float]:
    """Runs without the mark, such as those of version 0.2, count as earlier than all that have it."""
    completed = read_json(run / COMPLETED) if (run / COMPLETED).exists() else 0
    return completed, (run / "manifest.json").stat().st_mtime
