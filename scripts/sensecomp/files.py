"""Reading and writing the small files that stages share."""

import csv
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from sensecomp.errors import InputError


def read_lines(path: Path, encoding: str = "utf-8", remedy: str = "Save it as UTF-8.") -> Iterator[str]:
    """Stream a text file. A byte that isn't in `encoding` is an error that gives its position."""
    with path.open(encoding="utf-8-sig" if encoding == "utf-8" else encoding) as lines:
        try:
            yield from lines
        except UnicodeDecodeError as error:
            position = lines.buffer.tell() - len(error.object) + error.start  # type: ignore[attr-defined]
            raise InputError(f"{path} is not {encoding} text: see byte {position}. {remedy}") from None


def read_json(path: Path) -> Any:
    return json.loads(path.read_bytes())


def write_json(path: Path, value: Any) -> None:
    path.write_text(json.dumps(value, ensure_ascii=False), "utf-8")


def read_tsv(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def write_tsv(path: Path, columns: Sequence[str], rows: Iterable[Mapping[str, Any]]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, columns, delimiter="\t", lineterminator="\n", extrasaction="ignore")
        writer.writeheader()
        writer.writerows({column: _cell(value) for column, value in row.items()} for row in rows)


def _cell(value: Any) -> Any:
    """Keep a spreadsheet from running text as a formula."""
    if isinstance(value, str) and value.startswith(("=", "+", "-", "@")):
        try:
            float(value)
        except ValueError:
            return "'" + value
    return value
