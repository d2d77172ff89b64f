"""Writing that a kill or a race can't leave half done."""

import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def scratch_beside(path: Path) -> Iterator[Path]:
    """An unused name next to `path`. Whatever is left under it is removed afterwards."""
    scratch = path.with_name(f".{uuid.uuid4().hex}.partial")
    try:
        yield scratch
    finally:
        remove(scratch)


@contextmanager
def whole_or_absent(path: Path) -> Iterator[Path]:
    """A place to write a file or folder, which becomes `path` if all goes well. A folder that got there first stays."""
    with scratch_beside(path) as scratch:
        yield scratch
        try:
            scratch.replace(path)
        except OSError:
            if not (scratch.is_dir() and path.is_dir()):
                raise


def remove(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)
