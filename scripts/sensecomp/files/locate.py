"""Where the library and the workflow's files are, in a checkout or an installed wheel."""

from pathlib import Path

LIBRARY = Path(__file__).resolve().parent.parent


def workflow_root() -> Path:
    """The folder with the Snakefile that belongs to this copy of the library."""
    packaged = LIBRARY / "workflow"
    return packaged if packaged.is_dir() else LIBRARY.parent.parent
