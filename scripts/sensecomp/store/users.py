"""The runs that use a store, wherever they lie.

Each run signs in with a file in store/runs/, which is a hard link to one in its own folder. The number of links then
tells a run that was moved from one that was deleted.
"""

import os
import shutil
import uuid
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypedDict

from sensecomp.files.atomic import whole_or_absent
from sensecomp.files.digests import digest
from sensecomp.files.plain import read_json, write_json
from sensecomp.store.manifest import PLANNED, choices_in

SIGNED = ".signed.json"  # in a run's folder
DEPTH = 4  # how far below a project's folder runs are looked for


class Entry(TypedDict):
    folder: str  # absolute, or just the name of a run that lies beside the store
    uses: list[list[str]]  # the choices of its manifest, and of its latest plan


class Missing(NamedTuple):
    """A run that may have been deleted, or may be out of sight."""

    name: str
    uses: list[set[str]] | None  # None for a run of version 0.2, which didn't sign in
    trace: Path  # the file in the store by which it is known


class Users(NamedTuple):
    uses: list[set[str]]  # of the runs that are known to exist
    missing: list[Missing]
    gone: list[Path]  # the entries of runs that were deleted


def sign_in(run: Path) -> None:
    store, signed = (run.parent / "store").resolve(), run / SIGNED
    entry = Entry(folder=_address(run), uses=[sorted(choices) for choices in _uses(run)])
    file = store / "runs" / f"{digest(entry['folder'])}.json"
    file.parent.mkdir(exist_ok=True)
    if file.exists() and _has_moved(file, run):  # and this one has taken its place
        file.rename(file.with_stem(uuid.uuid4().hex))
    with whole_or_absent(signed) as scratch:
        write_json(scratch, entry)
    with whole_or_absent(file) as scratch:
        try:
            scratch.hardlink_to(signed)
        except OSError:  # it is on another disk, or one without hard links
            shutil.copyfile(signed, scratch)


def sign_in_from_afar(run: Path) -> None:
    """For a run that is being queried. It may have been copied, or be of version 0.2, and so be unknown."""
    with suppress(OSError):  # it may be read-only
        address, store = _address(run), run.parent / "store"
        if os.path.isabs(address) and not (store / "runs" / f"{digest(address)}.json").exists():
            sign_in(run)


def find_users(store: Path) -> Users:
    """Those that have signed in, and any others that lie in or beside the project."""
    runs, users = set(_search(store)), Users([], [], [])
    for file in sorted(store.glob("runs/*.json")):
        entry: Entry = read_json(file)
        run, recorded = store.resolve().parent / entry["folder"], [set(choices) for choices in entry["uses"]]
        is_there = _is_run(run) and _may_use(run, store)
        if is_there:
            runs.add(run.resolve())
        if _has_moved(file, run) or (not is_there and file.stat().st_nlink > 1):
            users.uses.extend(recorded)
        elif not run.parent.exists():  # its whole project has gone, perhaps only to another disk
            users.missing.append(Missing(str(run), recorded, file))
        elif not is_there:
            users.gone.append(file)
    users.uses.extend(choices for run in runs for choices in _uses(run))
    for log in sorted(store.glob("logs/collect-*.log")):
        name = log.stem.removeprefix("collect-")
        is_older = not (store / "requests" / name).exists()
        if is_older and name not in {run.name for run in runs}:
            users.missing.append(Missing(name, None, log))
    return users


def _address(run: Path) -> str:
    """A name alone stays true when the whole project is moved or copied."""
    is_beside = run.resolve().parent == (run.parent / "store").resolve().parent
    return run.resolve().name if is_beside else str(run.resolve())


def _uses(run: Path) -> list[set[str]]:
    return [choices_in(run / name) for name in ("manifest.json", PLANNED) if (run / name).exists()]


def _has_moved(file: Path, run: Path) -> bool:
    """Whether an entry's other link still exists, but not in `run`."""
    return file.stat().st_nlink > 1 and not ((run / SIGNED).exists() and file.samefile(run / SIGNED))


def _is_run(folder: Path) -> bool:
    """Other programs write files called manifest.json too."""
    has = {name for name in (PLANNED, "manifest.json", "scores.tsv") if os.path.exists(folder / name)}
    return PLANNED in has or has == {"manifest.json", "scores.tsv"}


def _may_use(run: Path, store: Path) -> bool:
    """Unless it has another store. One that has none was set aside, and may be put back."""
    own = run.parent / "store"
    return not os.path.exists(own) or own.samefile(store)


def _search(store: Path) -> Iterator[Path]:
    """Where `store` is a link, both of its ends are searched."""
    for results in {store.parent.resolve(), store.resolve().parent}:
        yield from (manifest.parent.resolve() for manifest in results.glob("*/manifest.json"))
    for project in {store.absolute().parent.parent, store.resolve().parent.parent}:
        yield from (run.resolve() for run in _runs_below(project, DEPTH) if _may_use(run, store))
        for neighbour in _folders(project.parent):
            link = neighbour / "results/store"
            if os.path.exists(link) and link.samefile(store):
                yield from (run.resolve() for run in _runs_below(link.parent, 1))


def _runs_below(folder: Path, depth: int) -> Iterator[Path]:
    for inner in _folders(folder):
        if _is_run(inner):
            yield inner
        elif depth > 1 and inner.name != "store":
            yield from _runs_below(inner, depth - 1)


def _folders(folder: Path) -> list[Path]:
    try:
        return [Path(entry) for entry in os.scandir(folder) if entry.is_dir() and not entry.name.startswith(".")]
    except OSError:  # someone else's
        return []
