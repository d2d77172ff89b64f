"""Where in a file its table of phrase pairs lies: the separator or the sheet, and the header if there is one."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from sensecomp.errors import InputError
from sensecomp.files.sheets import (
    HEADER_WITHIN,
    Grid,
    Line,
    Sheet,
    as_sheet,
    is_workbook,
    read_grids,
    read_spaced_grids,
)

# What the two phrases' columns are called, before a 1 and a 2 or an A and a B
STEMS = "phrase word w term item lemma verb noun adjective concept stimulus expression compound text sentence"
BLANK = ("", "na", "n/a", "#n/a")  # as R and spreadsheets write a missing number
MISSING = (*BLANK, "nan")  # which is a word, except among numbers
NUMBER = re.compile(r"[+−-]?(\d+[.,]?\d*|[.,]\d+)([eE][+-]?\d+)?")


class Layout(NamedTuple):
    sheet: Sheet  # with empty names if the file has no header
    passed_over: int  # lines of titles and comments


class _Start(NamedTuple):
    grid: Grid
    row: int  # the table's first
    is_header: bool


def find_table(path: Path, names: Collection[str] = ()) -> Layout:
    """By its header, which has the usual names or those given, or failing that by the shape of its rows."""
    starts = _starts(read_grids(path), names)
    if len(starts) > 1 and is_workbook(path):
        raise InputError(f"{path} has {len(starts)} sheets with pairs of phrases. Keep one.")
    if not starts and not is_workbook(path):
        starts = _starts(read_spaced_grids(path), names)
    if not starts:
        raise InputError(f"{path} has no two columns of phrases. Write a pair a row, under the header phrase1,phrase2.")
    grid, first, is_header = starts[0]
    below = grid.rows[first + 1 :] if is_header else grid.rows[first:]
    rows = [row for row in below if not _is_comment(row)]
    header = grid.rows[first].texts if is_header else [""] * _width(rows, grid.separator)
    titles = [row for row in grid.rows[:first] if row.filled]
    return Layout(as_sheet(header, rows, grid.separator), len(titles) + len(below) - len(rows))


def named_pairs(names: Sequence[str]) -> list[tuple[int, int]]:
    """The columns with names such as `word1` and `word2`."""
    return [
        (names.index(stem + first), names.index(stem + second))
        for stem in STEMS.split()
        for first, second in ("12", "ab")
        if stem + first in names and stem + second in names
    ]


def is_numeric(texts: Sequence[str]) -> bool:
    """Whether most of a column's filled cells are numbers."""
    filled = [text for text in texts if text.lower() not in MISSING]
    return 2 * sum(1 for text in filled if NUMBER.fullmatch(text)) > len(filled)


def is_words(text: str) -> bool:
    return text.lower() not in BLANK and not NUMBER.fullmatch(text)


def _starts(grids: Sequence[Grid], names: Collection[str]) -> list[_Start]:
    named = [start for grid in grids if (start := _by_names(grid, names))]
    return named or [start for grid in grids if (start := _by_shape(grid))]


def _by_names(grid: Grid, names: Collection[str]) -> _Start | None:
    for i, row in enumerate(grid.rows[:HEADER_WITHIN]):
        if named_pairs(row.names) or (names and {*names} <= {*row.names} and row.filled > 1):
            below = [other for other in grid.rows[i + 1 : i + HEADER_WITHIN] if not _is_comment(other)]
            # A comment can be the header, but it may also just mention the columns.
            if not _is_comment(row) or len(row.cells) == _width(below, grid.separator):
                return _Start(grid, i, True)
    return None


def _by_shape(grid: Grid) -> _Start | None:
    """Most rows have two cells of words. The header, if any, has words where the rows below it have numbers."""
    rows = {i: row for i, row in enumerate(grid.rows[:HEADER_WITHIN]) if row.filled and not _is_comment(row)}
    pairs = {i: row.texts for i, row in rows.items() if sum(map(is_words, row.texts)) >= 2}
    if 2 * len(pairs) <= len(rows):
        return None
    width = _width(list(rows.values()), grid.separator)
    if grid.separator == " ":  # every title has several cells here
        pairs = {i: texts for i, texts in pairs.items() if len(texts) == width or NUMBER.fullmatch(texts[-1])} or pairs
    cells = {i: texts + [""] * width for i, texts in pairs.items()}
    numeric = [j for j in range(width) if is_numeric([texts[j] for texts in list(cells.values())[1:]])]
    start = _Start(grid, min(cells), False)
    for i, texts in cells.items():
        if len(pairs[i]) <= width and any(_is_name(texts[j]) for j in numeric):
            start = _Start(grid, i, True)
        elif any(texts[j] for j in numeric):
            break
    return start


def _is_name(text: str) -> bool:
    """Of a column of numbers, rather than a faulty number in it."""
    return is_words(text) and not re.search(r"(?i)^#.*[!?]$|^[+-]?(nan|inf|infinity)$|^\d|\d[.,]\d", text)


def _width(rows: Sequence[Line], separator: str) -> int:
    """Between spaces no cell can be empty, so a row of another length is a fault, and the usual length counts."""
    lengths = Counter(len(row.cells) for row in rows if row.filled) or Counter([0])
    return lengths.most_common(1)[0][0] if separator == " " else max(lengths)


def _is_comment(row: Line) -> bool:
    """`#metoo` at the start of a full row is a phrase."""
    first = row.texts[0] if row.cells else ""
    return first.startswith("#") and (row.filled == 1 or first.split()[0].strip("#") == "")
