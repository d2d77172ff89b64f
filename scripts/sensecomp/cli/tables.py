"""Rows as a CSV, TSV or Excel file. Only a table with the same columns is replaced, unless that is forced."""

import csv
import re
import sys
import zipfile
from collections.abc import Iterable, Sequence
from itertools import chain
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any

from sensecomp.cli.output import CONTROLS, joined
from sensecomp.errors import InputError
from sensecomp.files.outputs import REMEDY, check_output, check_replaceable, has_content, writing
from sensecomp.files.plain import as_text
from sensecomp.files.turns import taking_turns

if TYPE_CHECKING:
    from openpyxl import Workbook
    from openpyxl.worksheet.worksheet import Worksheet

SEPARATORS = {".csv": ",", ".tsv": "\t"}
CREATOR = "sensecomp"
NUMBER = re.compile(r"-?(0|[1-9][0-9]{0,8})(\.[0-9]{0,5}[1-9])?")  # as a spreadsheet shows it again; 007 is not

Rows = Iterable[Sequence[Any]]


def check_table(out: Path, inputs: Iterable[Path] = (), force: bool = False) -> None:
    """What can be checked before the work, when the columns aren't known yet."""
    if out.suffix.lower() not in (*SEPARATORS, ".xlsx"):
        raise InputError(f"Can't write a table to {out}. End its name with .csv, .tsv or .xlsx.")
    check_output(out, inputs, force)
    if out.suffix.lower() == ".xlsx":
        _workbook(out, force)


def write_table(out: Path, sheet_name: str, header: Sequence[str], body: Rows, force: bool = False) -> int:
    """Gives the number of rows. A workbook keeps its other sheets, so that several commands can fill one."""
    if out.suffix.lower() in SEPARATORS:
        return _write_text(out, header, body, SEPARATORS[out.suffix.lower()], force)
    rows = [[_as_cell(_flat(cell)) for cell in row] for row in chain([header], body)]
    _write_sheet(out, sheet_name, rows, force)
    return len(rows) - 1


def write_rows(file: IO[str], header: Sequence[str], body: Rows, separator: str) -> int:
    """One at a time, as they come. Gives their number."""
    writer, count = csv.writer(file, delimiter=separator, lineterminator="\n"), 0
    for count, row in enumerate(chain([header], body)):  # noqa: B007
        writer.writerow(map(as_text, map(_flat, row) if list in map(type, row) else row))
    return count


def _flat(cell: Any) -> Any:
    return joined(cell) if isinstance(cell, list) else cell


def _has_columns(rows: Rows, header: Sequence[Any]) -> bool:
    """Whether the first row is `header`, and nothing stands to the right of it, even without a heading."""

    def trimmed(row: Sequence[Any]) -> list[Any]:
        cells = ["" if cell is None else cell for cell in row]
        while cells and cells[-1] == "":
            cells.pop()
        return cells

    rest = map(trimmed, rows)
    first = next(rest, [])
    return (first == trimmed(header) or not first) and all(len(row) <= len(first) for row in rest)


def _write_text(out: Path, header: Sequence[str], body: Rows, separator: str, force: bool) -> int:
    def is_own(path: Path) -> bool:
        try:
            with path.open(encoding="utf-8", newline="") as file:
                return _has_columns(csv.reader(file, delimiter=separator), list(map(as_text, header)))
        except (UnicodeError, csv.Error):
            return False

    check_replaceable(out, is_own, "a table with this command's columns", force)
    with writing(out) as scratch, scratch.open("w", encoding="utf-8", newline="") as file:
        return write_rows(file, header, body, separator)


def _write_sheet(out: Path, name: str, rows: Sequence[Sequence[Any]], force: bool) -> None:
    if len(rows) > 2**20 or any(len(str(cell)) >= 2**15 for row in rows for cell in row):
        raise InputError(f"{out} can hold 1,048,576 rows, and 32,767 characters in a cell. Write a .csv file.")
    with taking_turns(out):
        workbook, place = _workbook(out, force), None
        for old in workbook.worksheets:
            if old.title.lower() == name.lower():  # as Excel compares them
                if not force and not _has_columns(old.values, rows[0]):
                    raise InputError(
                        f"The sheet {old.title} of {out} has other columns than this command's, "
                        f"so it is left alone. {REMEDY}"
                    )
                print(f"Replacing the sheet {old.title} of {out}.", file=sys.stderr)
                place = workbook.index(old)
                workbook.remove(old)
        _fill(workbook.create_sheet(name, place), rows)
        with writing(out, announce=False) as scratch:
            workbook.save(scratch)


def _as_cell(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    return float(value) if NUMBER.fullmatch(value) else CONTROLS.sub(" ", value)  # a CSV file's numbers come as text


def _fill(sheet: "Worksheet", rows: Rows) -> None:
    for i, row in enumerate(rows, 1):
        for j, value in enumerate(row, 1):
            cell = sheet.cell(i, j, value)
            if isinstance(value, str):
                cell.data_type = "s"  # never a formula
    for column in sheet.columns:
        sheet.column_dimensions[column[0].column_letter].width = min(max(len(str(c.value)) for c in column) + 2, 60)
    sheet.freeze_panes = "A2"


def _workbook(out: Path, force: bool) -> "Workbook":
    """The one at `out`, or a new one. One that a spreadsheet has saved may hold charts and more that we would lose."""
    import openpyxl

    if has_content(out):
        try:
            workbook = openpyxl.load_workbook(out, rich_text=True)
        except (zipfile.BadZipFile, KeyError, OSError, SyntaxError, ValueError):
            if not force:
                raise InputError(f"{out} can't be read as a workbook, so it is left alone. {REMEDY}") from None
        else:
            if force or workbook.properties.lastModifiedBy == CREATOR:
                return workbook
            raise InputError(
                f"{out} was saved by another program, so it is left alone. Choose another name, "
                "or add to it with --force, which keeps its cells but may lose its charts and pictures."
            )
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.active)
    workbook.properties.creator = workbook.properties.lastModifiedBy = CREATOR
    return workbook
