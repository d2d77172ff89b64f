"""Users' tables and lists, as CSV, TSV, text with spaces between its columns, or xlsx."""

import csv
import re
import warnings
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from sensecomp.errors import InputError
from sensecomp.files.decoding import decode_lines

HEADER_WITHIN = 100  # rows
SEPARATORS = "\t;|,"  # the comma is last, since it also occurs in phrases and numbers


class Line(NamedTuple):
    place: str  # for messages
    cells: list[Any]  # none at all if an open quote makes it unreadable

    @property
    def texts(self) -> list[str]:
        return list(map(text_of, self.cells))

    @property
    def names(self) -> list[str]:
        return list(map(name_of, self.cells))

    @property
    def filled(self) -> int:
        return sum(map(bool, self.texts))


class Grid(NamedTuple):
    """One way to see a file as rows: a sheet of a workbook, or text cut at one separator."""

    rows: list[Line]
    separator: str  # empty for a workbook


class Sheet(NamedTuple):
    header: list[str]
    rows: list[Line]  # each as wide as the header

    @property
    def names(self) -> list[str]:
        return list(map(name_of, self.header))

    def texts(self, index: int) -> list[str]:
        return [text_of(row.cells[index]) for row in self.rows]

    def column(self, name: str) -> list[str]:
        return self.texts(self.names.index(name))


def text_of(cell: Any) -> str:
    """On one line, and without the apostrophe that keeps a spreadsheet from taking it for a formula."""
    text = "" if cell is None else " ".join(str(cell).split())
    return text[1:] if text.startswith(("'=", "'+", "'-", "'@")) else text


def name_of(cell: Any) -> str:
    """`Word 1`, `word_1` and `# word1` are one name."""
    return re.sub(r"[\W_]", "", text_of(cell)).lower()


def read_sheet(path: Path, required: Sequence[str]) -> Sheet:
    """The rows under the header that has the `required` columns."""
    sheets = []
    for grid in read_grids(path):
        start = next((i for i, row in enumerate(grid.rows[:HEADER_WITHIN]) if {*required} <= {*row.names}), None)
        if start is not None:
            sheets.append((grid, start))
    if not sheets:
        raise InputError(f"{path} has no header with the columns {', '.join(required)}. Add one.")
    if len(sheets) > 1 and is_workbook(path):
        raise InputError(f"{path} has {len(sheets)} sheets with the columns {', '.join(required)}. Keep one.")
    grid, start = sheets[0]
    header = grid.rows[start]
    for name in required:
        if header.names.count(name) > 1:
            raise InputError(f"{header.place} has two columns called {name}. Remove one.")
    return as_sheet(header.texts, grid.rows[start + 1 :], grid.separator)


def as_sheet(header: list[str], rows: Sequence[Line], separator: str) -> Sheet:
    """Empty rows and repeats of the header are left out."""
    names, width, body = list(map(name_of, header)), len(header), []
    for row in rows:
        _check_quotes(row, separator, width)
        texts = row.texts
        if not any(texts) or (any(names) and name_of(texts[0]) == names[0] and row.names == names):
            continue
        if any(texts[width:]):
            raise InputError(f"{row.place} has more cells than the table. Quote any cell that holds the separator.")
        if separator == " " and len(row.cells) < width > 3:
            raise InputError(f"{row.place} lacks a cell, and spaces don't show which. Put tabs between the columns.")
        body.append(Line(row.place, [*row.cells, *[""] * width][:width]))
    return Sheet(header, body)


def read_list(path: Path, headers: Collection[str]) -> list[str]:
    """The lines of a text file, or the column of a table that has one of `headers`, or else its only one."""
    if path.suffix.lower() in (".csv", ".tsv") or is_workbook(path):
        items = _read_column(path, headers)
    else:
        items = list(map(text_of, _lines(path)))
    if not any(items):
        raise InputError(f"{path} lists nothing. Write one {next(iter(headers))} a line.")
    return list(filter(None, items))


def _read_column(path: Path, headers: Collection[str]) -> list[str]:
    grids = read_grids(path)
    wide = [grid for grid in grids if any(row.filled > 1 for row in grid.rows)]
    for name in headers:
        if any(name in row.names and row.filled > 1 for grid in wide for row in _top_rows(grid)):
            return read_sheet(path, [name]).column(name)
    columns = grids
    if not is_workbook(path):
        # A line such as `bank;` has an empty second cell, which shows the separator.
        padded = [grid for grid in grids if grid not in wide and all(row.cells[1:] for row in grid.rows if row.filled)]
        own = "\t" if path.suffix.lower() == ".tsv" else ","
        columns = [grid for grid in padded if grid.rows and grid.rows[-1].cells][:1]
        columns = columns or [grid for grid in grids if grid.separator == own]
    headed = [(grid, start) for grid in columns if (start := _list_header(grid, headers)) is not None]
    if len(headed) > 1:
        raise InputError(f"{path} has {len(headed)} sheets with a column {next(iter(headers))}. Keep one.")
    if headed:
        grid, start = headed[0]
        return _only_cells(grid.rows[start + 1 :])
    if wide:
        raise InputError(f"{path} has several columns. Call the one to read {next(iter(headers))}.")
    return _only_cells([row for grid in columns for row in grid.rows])


def _top_rows(grid: Grid) -> Iterator[Line]:
    """Those that may be the header: down to the first that is as full as any."""
    rows = grid.rows[:HEADER_WITHIN]
    fullest = max(row.filled for row in rows)
    for row in rows:
        yield row
        if row.filled == fullest and not any(" " in text for text in row.texts):
            return


def _list_header(grid: Grid, headers: Collection[str]) -> int | None:
    """Only a title, which has several words, stands above a header. Further down, `word` is one of the words."""
    for i, row in enumerate(grid.rows[:HEADER_WITHIN]):
        text = " ".join(row.texts).strip()
        if name_of(text) in headers:
            return i
        if text and " " not in text:
            break
    return None


def _only_cells(rows: Sequence[Line]) -> list[str]:
    for row in rows:
        if not row.cells:
            raise InputError(f"{row.place} has a quote that isn't closed. Close it, or save the list as .txt.")
        if row.filled > 1:
            raise InputError(f"{row.place} has more cells than the table. Quote any cell that holds the separator.")
    return [text for row in rows for text in row.texts]


def is_workbook(path: Path) -> bool:
    return path.suffix.lower() in (".xlsx", ".xlsm")


def read_grids(path: Path) -> list[Grid]:
    """Each sheet of a workbook, or a text file under each separator."""
    if is_workbook(path):
        return _workbook_grids(path)
    lines = _lines(path)
    return [_cut(path, lines, separator) for separator in SEPARATORS]


def read_spaced_grids(path: Path) -> list[Grid]:
    """A text file cut at wide gaps, if that gives every row the same number of cells, and at every space."""
    lines = [line.strip() for line in _lines(path)]
    aligned = _cut(path, [re.sub(r"\s{2,}", "\t", line) for line in lines], "\t")
    spaced = _cut(path, [" ".join(line.split()) for line in lines], " ")
    return [aligned, spaced] if len({row.filled for row in aligned.rows if row.filled > 1}) == 1 else [spaced]


def _check_quotes(row: Line, separator: str, width: int) -> None:
    """A quoted cell may hold line breaks. But one with a whole row's separators too has swallowed other rows."""
    broken = [cell for cell in row.cells if separator and "\n" in cell.strip()]
    # In prose, a space follows a comma or a semicolon.
    separators = [cell.count(separator) - cell.count(separator + " ") for cell in broken]
    if not row.cells or any(count >= max(width - 1, 1) for count in separators):
        raise InputError(f"{row.place} has a quote that isn't closed at the end of its cell. Close it, or double it.")


def _cut(path: Path, lines: list[str], separator: str) -> Grid:
    rows = _split(path, lines, separator, csv.QUOTE_MINIMAL)
    if separator.isspace() and rows and not rows[-1].cells:
        # Such files need no quotes, so a quote that CSV's rules can't read is part of the text.
        rows = _split(path, lines, separator, csv.QUOTE_NONE)
    return Grid(rows, separator)


def _split(path: Path, lines: list[str], separator: str, quoting: Any) -> list[Line]:
    """A row that can't be read ends them, with no cells."""
    reader = csv.reader(lines, delimiter=separator, quoting=quoting, skipinitialspace=True, strict=True)
    rows, number = [], 1
    try:
        for cells in reader:
            rows.append(Line(f"{path}, line {number}", cells or [""]))
            number = reader.line_num + 1
    except csv.Error:
        rows.append(Line(f"{path}, line {number}", []))
    return rows


def _lines(path: Path) -> list[str]:
    with path.open("rb") as stream:
        return list(decode_lines(stream, str(path), remedy="Save it as xlsx, or as CSV in UTF-8."))


def _workbook_grids(path: Path) -> list[Grid]:
    from openpyxl import load_workbook

    with path.open("rb") as stream, warnings.catch_warnings(action="ignore"):
        try:
            sheets = {sheet.title: list(sheet.values) for sheet in load_workbook(stream, data_only=True).worksheets}
        except Exception as error:  # openpyxl passes on whatever its zip and XML readers raise
            raise InputError(f"{path} is not a workbook that can be read ({error}). Save it again as xlsx.") from None
    return [
        Grid([Line(f"{path}, sheet {title}, row {i}", list(row)) for i, row in enumerate(rows, 1)], "")
        for title, rows in sheets.items()
    ]
