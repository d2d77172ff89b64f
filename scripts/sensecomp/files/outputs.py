"""Writing where a user asks, without losing what is there."""

import os
import shutil
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from sensecomp.errors import InputError
from sensecomp.files.atomic import whole_or_absent

REMEDY = "Choose another name, or replace it with --force (in Python, force=True)."


def check_output(out: Path, inputs: Iterable[Path] = (), force: bool = False) -> None:
    """Refuse, before the work is done, a place that can't be written, one of `inputs`, or a read-only file."""
    folder = _followed(out).parent
    if not folder.is_dir():
        raise InputError(f"There is no folder {folder}. Make it first.")
    if not os.access(folder, os.W_OK):
        raise InputError(f"You may not write in {folder}. Choose another folder for {out.name}.")
    if os.path.lexists(_followed(out)) and not out.is_file():
        raise InputError(f"{out} is a folder or a device. Name a file.")
    if force or not out.exists():
        return
    if any(os.path.exists(file) and out.samefile(file) for file in inputs):
        raise InputError(f"{out} is also the input, or part of the run, so it is left alone. {REMEDY}")
    # The system lets root write anything, so the file's own permissions are asked too.
    if not out.stat().st_mode & 0o222 or not os.access(out, os.W_OK):
        raise InputError(f"{out} is read-only, so it is left alone. {REMEDY}")


def check_replaceable(out: Path, is_own: Callable[[Path], bool], what: str, force: bool = False) -> None:
    """Refuse a file that isn't, by `is_own`, an earlier result of the same kind. `what` names that kind."""
    if has_content(out) and not force and not is_own(out):
        raise InputError(f"{out} exists and isn't {what}, so it is left alone. {REMEDY}")


def has_content(path: Path) -> bool:
    return path.exists() and path.stat().st_size > 0


@contextmanager
def writing(out: Path, announce: bool = True) -> Iterator[Path]:
    """A place to write what becomes `out` if all goes well. A link stays a link, and a file keeps its permissions."""
    if announce and has_content(out):
        print(f"Replacing {out}.", file=sys.stderr)
    try:
        with whole_or_absent(_followed(out)) as scratch:
            yield scratch
            if out.exists():
                shutil.copymode(out, scratch)
    except OSError as error:
        raise InputError(f"Can't write {out}: {error.strerror or error}.") from None


def _followed(path: Path) -> Path:
    return Path(os.path.realpath(path))
