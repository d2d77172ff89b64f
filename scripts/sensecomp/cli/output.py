"""Rows as text for a terminal, as JSON, or as a spreadsheet."""

import csv
import json
import re
import shutil
import sys
import textwrap
import zipfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from sensecomp.errors import InputError
from sensecomp.files.atomic import whole_or_absent
from sensecomp.files.plain import as_text

SEPARATORS = {".csv": ",", ".tsv": "\t"}
CREATOR = "sensecomp"
CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")
LONG = ("top_words", "examples", "towards", "away_from", "exemplars")  # shown below their row


def check_out(out: Path, inputs: Sequence[Path]) -> None:
    """Before the work, so that none is lost."""
    if out.suffix.lower() not in (*SEPARATORS, ".xlsx"):
        raise InputError(f"Can't write a table to {out}. End its name with .csv, .tsv or .xlsx.")
    if out.exists() and any(file.exists() and out.samefile(file) for file in inputs):
        raise InputError(f"{out} is also the input. Give --out another name.")
    if out.suffix.lower() == ".xlsx":
        _workbook(out)


def print_json(value: Any) -> None:
    print(json.dumps(value, ensure_ascii=False, indent=1, default=str))


def print_table(header: Sequence[str], body: Sequence[Sequence[Any]]) -> None:
    """A column with one value stands above the table, and one of lists below each row."""
    text = [
        [CONTROLS.sub(" ", f"{cell:.3f}" if isinstance(cell, float) else _joined(cell)) for cell in row] for row in body
    ]
    kept = [i for i, name in enumerate(header) if name not in LONG and any(row[i] for row in text)]
    same = [
        i for i in kept if len(body) > 1 and len({row[i] for row in text}) == 1 and not isinstance(body[0][i], float)
    ]
    same = same if same != kept else []
    if shared := [f"{header[i]}: {text[0][i]}" for i in same if text[0][i] != "ok"]:
        print("; ".join(shared))
    widths = {i: max(len(row[i]) for row in (header, *text)) for i in kept if i not in same}
    for row, cells in zip((header, *text), ((), *body)):
        print("  ".join(row[i].ljust(width) for i, width in widths.items()).rstrip())
        for name, cell in (
            (name, cell) for name, cell in zip(header, cells) if name in LONG and isinstance(cell, list)
        ):
            lines = (
                [f"“{item}”" for item in cell]
                if name.startswith("ex")
                else [f"{name.replace('_', ' ')}: {_joined(cell)}"]
            )
            for line in lines if cell else ():
                width = shutil.get_terminal_size((120, 0)).columns
                print(textwrap.fill(CONTROLS.sub(" ", line), width, initial_indent="    ", subsequent_indent="      "))


def write_table(out: Path, sheet_name: str, header: Sequence[str], body: Sequence[Sequence[Any]]) -> None:
    """A workbook that we wrote keeps its other sheets, so that several commands can fill one."""
    rows = [[_joined(cell) if isinstance(cell, list) else cell for cell in row] for row in (header, *body)]
    with whole_or_absent(out) as scratch:
        if separator := SEPARATORS.get(out.suffix.lower()):
            with scratch.open("w", encoding="utf-8", newline="") as file:
                csv.writer(file, delimiter=separator, lineterminator="\n").writerows(map(as_text, row) for row in rows)
            return
        if len(rows) > 2**20 or any(len(str(cell)) >= 2**15 for row in rows for cell in row):
            raise InputError(f"{out} can hold 1,048,576 rows, and 32,767 characters in a cell. Write a .csv file.")
        workbook = _workbook(out)
        if sheet_name in workbook:
            print(f"Replacing the sheet {sheet_name} of {out}.", file=sys.stderr)
            del workbook[sheet_name]
        sheet = workbook.create_sheet(sheet_name)
        for i, row in enumerate(rows, 1):
            for j, value in enumerate(row, 1):
                if isinstance(value, str) and re.fullmatch(r"-?(0|[1-9][0-9]{0,8})(\.[0-9]{0,5}[1-9])?", value):
                    sheet.cell(i, j, float(value))  # from a CSV file; 007 stays text
                elif isinstance(value, str):
                    sheet.cell(i, j, CONTROLS.sub(" ", value)).data_type = "s"  # never a formula
                else:
                    sheet.cell(i, j, value)
        for column in sheet.columns:
            sheet.column_dimensions[column[0].column_letter].width = min(max(len(str(c.value)) for c in column) + 2, 60)
        sheet.freeze_panes = "A2"
        workbook.save(scratch)


def _workbook(out: Path) -> Any:
    """One that a spreadsheet has saved since may hold charts and the like, which we would lose."""
    import openpyxl

    if not out.exists():
        workbook = openpyxl.Workbook()
        workbook.remove(workbook.active)
        workbook.properties.creator = workbook.properties.lastModifiedBy = CREATOR
        return workbook
    if zipfile.is_zipfile(out):
        with suppress(KeyError, OSError):
            if (workbook := openpyxl.load_workbook(out)).properties.lastModifiedBy == CREATOR:
                return workbook
    raise InputError(f"{out} was saved by another program, so it is left alone. Give --out another name.")


def _joined(cell: Any) -> str:
    if isinstance(cell, list):
        return (" | " if any(" " in item for item in cell) else " ").join(cell)
    return "" if cell is None else str(cell)
