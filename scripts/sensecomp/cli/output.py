"""Rows as text for a terminal, or as JSON."""

import json
import re
import shutil
import textwrap
from collections.abc import Sequence
from typing import Any

CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")
SENTENCES = ("examples", "exemplars")
LONG = ("nearest_words", "top_words", "towards", "away_from", *SENTENCES)  # shown below their row


def print_json(value: Any) -> None:
    print(json.dumps(value, ensure_ascii=False, indent=1, default=str))


def print_table(header: Sequence[str], body: Sequence[Sequence[Any]]) -> None:
    """A column with one value stands above the table, and one of lists below each row."""
    text = [[_shown(cell) for cell in row] for row in body]
    kept = [i for i, name in enumerate(header) if name not in LONG and any(row[i] for row in text)]
    same = [i for i in kept if len({row[i] for row in text}) == 1 and not isinstance(body[0][i], float)]
    if len(body) == 1 or same == kept:
        same = []
    if shared := [f"{header[i]}: {text[0][i]}" for i in same if text[0][i] != "ok"]:
        print("; ".join(shared))
    widths = {i: max(len(row[i]) for row in (header, *text)) for i in kept if i not in same}

    def print_row(row: Sequence[str]) -> None:
        print("  ".join(row[i].ljust(width) for i, width in widths.items()).rstrip())

    print_row(header)
    for row, cells in zip(text, body):
        print_row(row)
        for name, cell in zip(header, cells):
            if name in LONG and isinstance(cell, list) and cell:
                _print_list(name, cell)


def joined(cell: Any) -> str:
    """A cell as text. The items of a list are set apart by spaces, or by bars if they have spaces of their own."""
    if isinstance(cell, list):
        return (" | " if any(" " in item for item in cell) else " ").join(cell)
    return "" if cell is None else str(cell)


def _shown(cell: Any) -> str:
    return CONTROLS.sub(" ", f"{cell:.3f}" if isinstance(cell, float) else joined(cell))


def _print_list(name: str, items: list[str]) -> None:
    lines = [f"“{item}”" for item in items] if name in SENTENCES else [f"{name.replace('_', ' ')}: {joined(items)}"]
    width = shutil.get_terminal_size((120, 0)).columns
    for line in lines:
        print(textwrap.fill(CONTROLS.sub(" ", line), width, initial_indent="    ", subsequent_indent="      "))
