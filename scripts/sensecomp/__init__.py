"""Choose word senses before composing phrase vectors."""

from os import PathLike
from typing import TYPE_CHECKING

from sensecomp.errors import InputError

if TYPE_CHECKING:
    from sensecomp.api import Run

__all__ = ["InputError", "load"]


def load(folder: str | PathLike[str] | None = None) -> "Run":
    """Open a run, such as `results/open100m`; by default the latest one in `results/`."""
    from sensecomp.api import Run

    return Run(folder)
