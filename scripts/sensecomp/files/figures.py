"""Saving a figure where a user asks. Only one that we drew is replaced, unless that is forced."""

from pathlib import Path
from typing import TYPE_CHECKING

from sensecomp.errors import InputError
from sensecomp.files.outputs import check_output, check_replaceable, writing

if TYPE_CHECKING:
    from matplotlib.figure import Figure

MARK = "A figure by sensecomp"
MARKED = {"png": "Software", "pdf": "Producer", "svg": "Creator"}  # the field that names the program that saved a file


def check_figure(out: Path, force: bool = False) -> None:
    from matplotlib.backend_bases import FigureCanvasBase

    if _format(out) not in FigureCanvasBase.get_supported_filetypes():
        raise InputError(f"Can't draw to {out}. End its name with .png, .pdf or .svg.")
    check_output(out, force=force)
    check_replaceable(out, _is_own, "a figure as sensecomp drew it", force)


def save_figure(figure: "Figure", out: Path, force: bool = False) -> None:
    check_figure(out, force)
    metadata = {MARKED[_format(out)]: MARK} if _format(out) in MARKED else None
    with writing(out) as scratch, scratch.open("wb") as file:
        figure.savefig(file, format=_format(out), dpi=170, metadata=metadata)


def _format(out: Path) -> str:
    return out.suffix[1:].lower()


def _is_own(path: Path) -> bool:
    """Editors that keep the mark still show: they add a second end to a PDF, and Inkscape names itself in an SVG."""
    content = path.read_bytes()
    return MARK.encode() in content and content.count(b"%%EOF") <= 1 and b"xmlns:inkscape" not in content
