"""One word's senses, their shares and its concordance, as a page that needs no other file."""

import io
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import matplotlib
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from matplotlib.figure import Figure

from sensecomp.files.outputs import check_output, check_replaceable, writing
from sensecomp.report.style import COLOURS, GREY
from sensecomp.store.names import plain

MARK = "A page of senses by sensecomp"


class Use(NamedTuple):
    left: str
    match: str
    right: str
    sense: int | None
    source: dict[str, Any]  # its document, file and fields


class Page(NamedTuple):
    word: str
    about: str
    senses: Sequence[Mapping[str, Any]]  # the rows of `senses`
    field: str
    shares: Sequence[Mapping[str, Any]]  # and of `senses --by field`
    figure: Figure
    uses: int
    lines: Sequence[Use]  # all of the uses, or a sample


def check_page(out: Path, force: bool = False) -> None:
    check_output(out, force=force)
    check_replaceable(out, lambda path: MARK.encode() in path.read_bytes(), "a page of senses", force)


def save_page(page: Page, out: Path) -> None:
    templates = FileSystemLoader(Path(__file__).with_name("templates"))
    jinja = Environment(loader=templates, undefined=StrictUndefined, autoescape=True, trim_blocks=True)
    jinja.filters |= {
        "number": "{:,}".format,
        "percent": "{:.1%}".format,
        "words": lambda words: ", ".join(dict.fromkeys(map(plain, words))),
    }
    html = jinja.get_template("senses.html").render(page=page, figure=_svg(page.figure), colours=COLOURS, mark=MARK)
    with writing(out) as scratch:
        scratch.write_text(html, "utf-8")


def _svg(figure: Figure) -> str:
    """In the colour of the page's text, so that it follows dark mode. Matplotlib escapes the labels."""
    figure.set_figwidth(5.4)  # legible on a phone
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": MARK}), io.StringIO() as file:
        figure.savefig(
            file, format="svg", transparent=True, metadata=dict.fromkeys(["Creator", "Date", "Format", "Type"])
        )
        svg = file.getvalue()
    return svg[svg.index("<svg") :].replace(": #000000", ": currentColor").replace(f": {GREY}", ": currentColor")
