"""Remove from the store what no run uses."""

import re
from collections.abc import Iterator
from pathlib import Path

from sensecomp.errors import InputError
from sensecomp.files.atomic import remove
from sensecomp.store.lock import lock_store
from sensecomp.store.manifest import PLANNED, choices_in
from sensecomp.store.steps import RECORD

CHOICE = re.compile(r"(.+-(?:[0-9a-f]{8}|[0-9a-f]{12}))(\.log|\.request)?")  # the longer hash is format 1's
SCRAP = re.compile(r"\.[0-9a-f]{32}\.partial")  # of a killed job


def prune(results: Path, dry_run: bool = False) -> tuple[list[Path], int]:
    """The paths that no run has used or planned, with the scraps of killed jobs, and their size in bytes."""
    store = results / "store"
    if not store.is_dir():
        raise InputError(f"There is no {store} here. Go to the folder in which you run the workflow.")
    lock_store(store)
    runs = [choices_in(file) for name in ("manifest.json", PLANNED) for file in results.glob(f"*/{name}")]
    unused = sorted({*_unused(store, runs), *(path for path in results.glob("*/.*") if SCRAP.fullmatch(path.name))})
    size = sum(file.stat().st_size for path in unused for file in (path, *path.rglob("*")) if file.is_file())
    if not dry_run:
        for path in unused:
            remove(path.rename(path.with_name(f".{'0' * 32}.partial")))  # so that a kill leaves no half step
    return unused, size


def _unused(folder: Path, runs: list[set[str]]) -> Iterator[Path]:
    """A path is in use if one run has every choice along it. `runs` are those that have all of `folder`'s."""
    for path in folder.iterdir():
        choice = CHOICE.fullmatch(path.name)
        users = [run for run in runs if choice[1] in run] if choice else runs
        if SCRAP.fullmatch(path.name) or (choice and not users):
            yield path
        elif path.is_dir() and not path.is_symlink() and not (path / RECORD).exists():
            yield from _unused(path, users)
