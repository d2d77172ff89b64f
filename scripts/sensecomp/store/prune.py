"""Remove from the store what no run uses."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from sensecomp.errors import InputError
from sensecomp.files.atomic import remove
from sensecomp.store.lock import lock_store
from sensecomp.store.steps import RECORD
from sensecomp.store.users import find_users

CHOICE = re.compile(r"(.+-(?:[0-9a-f]{8}|[0-9a-f]{12}))(\.log|\.request)?")
FORMAT_1 = re.compile(r"\w+-[0-9a-f]{12}")  # a step of version 0.2
SCRAP = re.compile(r"\.[0-9a-f]{32}\.partial")  # of a killed job


class Pruning(NamedTuple):
    steps: list[Path]  # that no run has used or planned, and the scraps of killed jobs
    records: list[Path]  # the logs and other small files that go with them
    size: int  # in bytes
    spared: list[str]  # the runs that can't be found, if anything is kept only for them


def plan_pruning(results: Path, force: bool = False) -> Pruning:
    """With `force`, a run that can't be found counts as deleted. The store stays locked from here on."""
    store = results / "store"
    if not store.is_dir():
        raise InputError(f"There is no {store} here. Go to the folder in which you run the workflow.")
    lock_store(store)
    users = find_users(store)
    unused, gone, spared = set(_unused(store, users.uses)), users.gone, []
    if force:
        gone = gone + [run.trace for run in users.missing]
    elif users.missing:
        older = {path.name for path in store.glob("*/*") if FORMAT_1.fullmatch(path.name)}
        doubtful = [choices for run in users.missing for choices in run.uses or [older]]
        surely_unused = set(_unused(store, users.uses + doubtful))
        if surely_unused != unused:
            unused, spared = surely_unused, [run.name for run in users.missing]
    unused |= {path for path in results.glob("*/.*") if SCRAP.fullmatch(path.name)}
    records = {path for path in unused if path.suffix in (".log", ".request")}
    size = sum(file.stat().st_size for path in unused for file in (path, *path.rglob("*")) if file.is_file())
    return Pruning(sorted(unused - records), sorted({*records, *gone}), size, spared)


def prune(pruning: Pruning) -> None:
    for path in (*pruning.steps, *pruning.records):
        remove(path.rename(path.with_name(f".{'0' * 32}.partial")))  # so that a kill leaves no half step


def _unused(folder: Path, runs: list[set[str]]) -> Iterator[Path]:
    """A path is in use if one run has every choice along it. `runs` are those that have all of `folder`'s."""
    for path in folder.iterdir():
        # These have the names of runs, and one such as run-20270104 would pass for a choice.
        is_runs = folder.name == "requests" or (folder.name == "logs" and not FORMAT_1.fullmatch(path.stem))
        choice = None if is_runs else CHOICE.fullmatch(path.name)
        users = [run for run in runs if choice[1] in run] if choice else runs
        if SCRAP.fullmatch(path.name) or (choice and not users):
            yield path
        elif path.is_dir() and not path.is_symlink() and not (path / RECORD).exists():
            yield from _unused(path, users)
