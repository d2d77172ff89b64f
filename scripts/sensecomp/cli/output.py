"""Rows as text for a terminal, or as JSON."""

import json
import re
import shutil
import textwrap
from collections.abc import Iterable, Sequence
from itertools import chain, islice
from typing import Any

CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")
BOLD, PLAIN = "\x1b[1m", "\x1b[0m"
SENTENCES = ("examples", "exemplars")
LONG = ("nearest_words", "top_words", "towards", "away_from", *SENTENCES)  # shown below their row


def print_json(value: Any) -> None:
    print(json.dumps(value, ensure_ascii=False, indent=1, default=str))


def print_json_rows(header: Sequence[str], body: Iterable[Sequence[Any]]) -> None:
    """A list with an object on each line, printed as the rows come."""
    print("[", end="")
    for i, row in enumerate(body):
        print("," if i else "", json.dumps(dict(zip(header, row)), ensure_ascii=False, default=str), sep="\n ", end="")
    print("\n]")


def print_concordance(header: Sequence[str], body: Iterable[Sequence[Any]]) -> None:
    """The matches stand one below another, after each line's sense, its document and the fields that fit."""
    rest, room = iter(body), shutil.get_terminal_size((120, 0)).columns
    first, left = list(islice(rest, 1000)), header.index("left")
    needs = [max(len(_shown(row[i])) for row in (header, *first)) for i in range(len(header))]
    widths = {i: min(needs[i], 20) for i in (header.index("sense"), header.index("document"))}
    for i in range(header.index("file") + 1, left):
        if any(row[i] for row in first) and sum(widths.values()) + needs[i] <= room // 3:
            widths[i] = needs[i]
    room = max(room - sum(widths.values()) - 2 * len(widths), 30)
    half = (room - max((len(row[left + 1]) for row in first), default=0)) // 2

    def source(row: Sequence[Any]) -> str:
        return "".join(f"{_tail(_one_line(row[i]), width):{width}}  " for i, width in widths.items())

    print(source(header).rstrip())
    for row in chain(first, rest):
        before, match, after = map(_one_line, row[left : left + 3])
        after = after[: max(room - half - len(match), 0)]
        print(f"{source(row)}{_tail(before, half):>{half}}{BOLD}{match}{PLAIN}{after}")


def print_table(header: Sequence[str], body: Sequence[Sequence[Any]], repeat_lists: bool = True) -> None:
    """A column with one value stands above the table, and one of lists below each row, or each run of rows."""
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
    for row, cells, following in zip(text, body, [*body[1:], [None] * len(header)]):
        print_row(row)
        for name, cell, below in zip(header, cells, following):
            if name in LONG and isinstance(cell, list) and cell and (repeat_lists or cell != below):
                _print_list(name, cell)


def joined(cell: Any) -> str:
    """A cell as text. The items of a list are set apart by spaces, or by bars if they have spaces of their own."""
    if isinstance(cell, list):
        return (" | " if any(" " in item for item in cell) else " ").join(cell)
    return "" if cell is None else str(cell)


def _shown(cell: Any) -> str:
    return CONTROLS.sub(" ", f"{cell:.3f}" if isinstance(cell, float) else joined(cell))


def _one_line(cell: Any) -> str:
    return re.sub(r"\s", " ", _shown(cell))


def _tail(text: str, width: int) -> str:
    return text if len(text) <= width else "…" + text[len(text) - width + 1 :]


def _print_list(name: str, items: list[str]) -> None:
    lines = [f"“{item}”" for item in items] if name in SENTENCES else [f"{name.replace('_', ' ')}: {joined(items)}"]
    width = shutil.get_terminal_size((120, 0)).columns
    for line in lines:
        print(textwrap.fill(CONTROLS.sub(" ", line), width, initial_indent="    ", subsequent_indent="      "))
