"""The error for a file of ours that was cut short, as by a full disk or a broken copy."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sensecomp.errors import InputError


def damaged(path: Path, cause: object) -> InputError:
    return InputError(
        f"{path} is cut short or damaged ({cause}). Restore it from a copy, or delete it and run the workflow again. "
        "Within results/store, delete the step's whole folder."
    )


@contextmanager
def opening(path: Path) -> Iterator[None]:
    """Around the reading of a stored file or folder."""
    try:
        yield
    except (ValueError, EOFError) as error:  # of JSON, NumPy and Arrow alike
        raise damaged(path, error) from None
