"""Users' tables and lists, as CSV, TSV or xlsx."""

import csv
import re
import warnings
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from sensecomp.errors import InputError
from sensecomp.files.plain import decode_lines

HEADER_WITHIN = 100  # rows

Rows = list[tuple[str, list[Any]]]  # each row's place, for messages, and its cells


class Sheet(NamedTuple):
    header: list[str]
    rows: Rows  # each as wide as the header

    @property
    def names(self) -> list[str]:
        return _names(self.header)

    def column(self, name: str) -> list[str]:
        """Its cells as text; empty ones if the sheet lacks it."""
        names = self.names
        return [_text(cells[names.index(name)]) if name in names else "" for _, cells in self.rows]


def read_sheet(path: Path, required: Sequence[str]) -> Sheet:
    """The rows under the header that has the `required` columns. Empty rows and repeats of the header are left out."""
    found = [
        (rows, start)
        for rows in _readings(path)
        for start in [next((i for i, row in enumerate(rows[:HEADER_WITHIN]) if {*required} <= {*_names(row[1])}), -1)]
        if start >= 0
    ]
    if not found:
        raise InputError(f"{path} has no header with the columns {', '.join(required)}. Add one.")
    if len(found) > 1 and _is_workbook(path):
        raise InputError(f"{path} has {len(found)} sheets with the columns {', '.join(required)}. Keep one.")
    rows, start = found[0]
    (place, header), body = rows[start], []
    names = _names(header)
    for name in (name for name in (*required, "rater") if names.count(name) > 1):
        raise InputError(f"{place} has two columns called {name}. Remove one.")
    for place, cells in rows[start + 1 :]:
        broken = any("\n" in str(cell).strip() for name, cell in zip(names, cells) if name in required)
        if not _is_workbook(path) and (broken or not cells):
            raise InputError(f"{place} has a quote that isn't closed at the end of its cell. Close it, or double it.")
        if any(map(_text, cells[len(header) :])):
            raise InputError(f"{place} has more cells than the header. Quote any cell that holds the separator.")
        if any(map(_text, cells)) and _names(cells) != names:
            body.append((place, [*cells, *[""] * len(header)][: len(header)]))
    return Sheet(list(map(_text, header)), body)


def read_list(path: Path, headers: Collection[str]) -> list[str]:
    """The lines of a text file, or the column of a table that has one of `headers`, or else its only one."""
    if path.suffix.lower() not in (".csv", ".tsv", ".xlsx", ".xlsm"):
        items = [text for line in _lines(path) if (text := _text(line))]
    else:
        readings = list(_readings(path))
        names = {name for rows in readings for _, cells in rows[:HEADER_WITHIN] for name in _names(cells)}
        if header := next((name for name in headers if name in names), None):
            items = [text for text in read_sheet(path, [header]).column(header) if text]
        elif any(sum(map(bool, map(_text, cells))) > 1 for rows in readings for _, cells in rows):
            raise InputError(f"{path} has several columns. Call the one to read {next(iter(headers))}.")
        elif not _is_workbook(path) and readings[0][-1:] and not readings[0][-1][1]:
            raise InputError(f"{readings[0][-1][0]} has a quote that isn't closed. Close it, or save the list as .txt.")
        else:
            items = [
                text
                for rows in readings[: None if _is_workbook(path) else 1]
                for _, cells in rows
                for cell in cells
                if (text := _text(cell))
            ]
    if not items:
        raise InputError(f"{path} lists nothing. Write one {next(iter(headers))} a line.")
    return items


def _is_workbook(path: Path) -> bool:
    return path.suffix.lower() in (".xlsx", ".xlsm")


def _readings(path: Path) -> Iterator[Rows]:
    """The rows of each sheet of a workbook, or of a text file under each separator."""
    if _is_workbook(path):
        yield from _sheets(path)
        return
    lines = _lines(path)
    for separator in ",\t;|":
        rows = _split(path, lines, separator, csv.QUOTE_MINIMAL)
        # TSV needs no quotes, so a quote that CSV's rules can't read there is part of the text.
        yield (
            _split(path, lines, separator, csv.QUOTE_NONE)
            if separator == "\t" and rows[-1:] and not rows[-1][1]
            else rows
        )


def _split(path: Path, lines: list[str], separator: str, quoting: Any) -> Rows:
    """A row that can't be read ends them, with no cells."""
    reader = csv.reader(lines, delimiter=separator, quoting=quoting, skipinitialspace=True, strict=True)
    rows: Rows = []
    try:
        while True:
            place = f"{path}, line {reader.line_num + 1}"
            rows.append((place, next(reader) or [""]))
    except StopIteration:
        return rows
    except csv.Error:
        return [*rows, (place, [])]


def _lines(path: Path) -> list[str]:
    with path.open("rb") as stream:
        return list(decode_lines(stream, str(path), remedy="Save it as xlsx, or as CSV in UTF-8."))


def _sheets(path: Path) -> list[Rows]:
    from openpyxl import load_workbook

    with path.open("rb") as stream, warnings.catch_warnings(action="ignore"):
        try:
            return [
                [(f"{path}, sheet {sheet.title}, row {i}", list(row)) for i, row in enumerate(sheet.values, 1)]
                for sheet in load_workbook(stream, data_only=True).worksheets
            ]
        except Exception as error:  # openpyxl passes on whatever its zip and XML readers raise
            raise InputError(f"{path} is not a workbook that can be read ({error}). Save it again as xlsx.") from None


def _text(cell: Any) -> str:
    return "" if cell is None else " ".join(str(cell).split())


def _names(cells: Sequence[Any]) -> list[str]:
    return [re.sub(r"[\s_-]", "", _text(cell)).lower() for cell in cells]
