"""Reading and writing the small files that stages share."""

import codecs
import csv
import io
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import IO, Any

from sensecomp.errors import InputError
from sensecomp.files.damage import opening

LONGEST_LINE = 200_000_000  # characters


def read_lines(path: Path) -> Iterator[str]:
    with path.open("rb") as stream:
        yield from decode_lines(stream, str(path))


def decode_lines(
    stream: IO[bytes], name: str, encoding: str = "utf-8", remedy: str = "Save it as UTF-8."
) -> Iterator[str]:
    """Stream text. A byte that isn't in `encoding` is an error that gives its position."""
    text = io.TextIOWrapper(stream, "utf-8-sig" if codecs.lookup(encoding).name == "utf-8" else encoding)
    try:
        while line := text.readline(LONGEST_LINE):
            if "\0" in line:
                raise InputError(f"{name} has NUL bytes, so it is binary or UTF-16, and not {encoding} text. {remedy}")
            if len(line) == LONGEST_LINE:
                raise InputError(f"{name} has a line of over {LONGEST_LINE:,} characters. Break it up.")
            yield line
    except UnicodeError as error:
        position = stream.tell() - len(error.object) + error.start if isinstance(error, UnicodeDecodeError) else 0
        raise InputError(f"{name} is not {encoding} text: see byte {position}. {remedy}") from None


def read_json(path: Path) -> Any:
    with opening(path):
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
        writer.writerows({column: as_text(value) for column, value in row.items()} for row in rows)


def as_text(value: Any) -> Any:
    """Keep a spreadsheet from running text as a formula."""
    if isinstance(value, str) and value.startswith(("=", "+", "-", "@", "\t", "\r")):
        try:
            float(value.replace(",", ".", 1))  # -1,5 is a number too
        except ValueError:
            return "'" + value
    return value
