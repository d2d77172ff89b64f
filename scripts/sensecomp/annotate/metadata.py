"""A user's table with a row for each file of the corpus."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from sensecomp.annotate.read.fields import flat, spelt
from sensecomp.annotate.read.names import COMPRESSION
from sensecomp.errors import InputError
from sensecomp.files.sheets import HEADER_WITHIN, Grid, Line, Sheet, as_sheet, is_workbook, read_grids, text_of

KEYS = ("file", "filename", "filepath", "path")  # the names of the column that names the files
SUFFIX = re.compile(r"(?<=[^/])\.[a-z][a-z0-9]*$")


class Metadata(NamedTuple):
    columns: dict[str, list[str | None]]  # a value for each file
    unmatched: list[str]  # the keys that name no file
    matched: set[int]  # the files that have a row


class FileIndex:
    """Finds a file by its path or any end of it, with or without its suffixes, in any letter case."""

    def __init__(self, files: Sequence[str], folder: str) -> None:
        self.files, self.folder = files, _plain(folder).casefold()
        self._fits: dict[str, list[tuple[tuple[bool, bool], int]]] = defaultdict(list)
        for number, file in enumerate(files):
            whole = _plain(file).casefold()
            unpacked = COMPRESSION.sub("", whole)
            for path in {whole, unpacked, SUFFIX.sub("", unpacked)}:
                parts = path.split("/")
                for start in range(len(parts)):
                    self._fits["/".join(parts[start:])].append(((path != whole, start > 0), number))

    def find(self, key: str) -> list[int]:
        """The files that fit best. A key may also start above the corpus's folder, as a full path does."""
        key = _plain(key)
        parts = key.casefold().split("/")
        tails = [parts, *(parts[i + 1 :] for i, part in enumerate(parts) if part == self.folder)]
        fits = next(filter(None, (self._fits.get("/".join(tail)) for tail in tails)), [])
        best = min((rank for rank, _ in fits), default=None)
        found = [number for rank, number in fits if rank == best]
        return [number for number in found if key in _plain(self.files[number])] or found


def read_metadata(path: Path, files: Sequence[str], folder: str) -> Metadata:
    """`files` are the corpus's, as seen from the folder with the name `folder`."""
    index = FileIndex(files, folder)
    sheet, key = _find_table(path, index)
    names = [name.casefold() for name in sheet.header if name]
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise InputError(f"{path} has two columns called {twice}. Rename one.")
    columns: dict[str, list[str | None]] = {}
    rows: dict[int, Line] = {}
    unmatched = []
    for row in sheet.rows:
        cells = [text_of(spelt(cell)) for cell in row.cells]
        found = index.find(cells[key])
        if not found:
            unmatched.append(cells[key] or row.place.removeprefix(f"{path}, "))
            continue
        if len(found) > 1:
            one, other = (files[number] for number in found[:2])
            raise InputError(f"{row.place}: {cells[key]} may be {one} or {other}. Write it in full, as here.")
        if earlier := rows.get(file := found[0]):
            place = earlier.place.removeprefix(f"{path}, ")
            raise InputError(f"{row.place} is a second row for {files[file]}, after {place}. Keep one.")
        rows[file] = row
        for name, value in flat({name: cell for i, (name, cell) in enumerate(zip(sheet.header, cells)) if i != key}):
            if name not in columns:
                columns[name] = [None] * len(files)
            columns[name][file] = value
    if not rows:
        given = f"It has {unmatched[0]}, and the" if unmatched else "The"
        raise InputError(f"{path} names no file of the corpus. {given} corpus has {', '.join(files[:3])}. Correct it.")
    return Metadata({name: columns[name] for name in sheet.header if name in columns}, unmatched, set(rows))


def _find_table(path: Path, index: FileIndex) -> tuple[Sheet, int]:
    """With the column of its keys: the one that is so named, or else the one that names the most files."""
    headed = [(grid, start) for grid in read_grids(path) if (start := _header(grid)) is not None]
    choices = []
    for grid, start in headed:
        for key, name in enumerate(grid.rows[start].names):
            keys = (text_of(spelt(cell)) for row in grid.rows[start + 1 :] for cell in row.cells[key : key + 1])
            matches = sum(bool(index.find(text)) for text in set(keys))
            if matches or name in KEYS:
                choices.append(((name in KEYS, bool(matches), matches), grid, start, key))
    if not choices:
        raise InputError(
            f"{path} has no column of the corpus's files, such as {index.files[0]}, with fields beside it. "
            "Add one, under the header `file`."
        )
    rank, grid, start, key = max(choices, key=lambda choice: choice[0])
    if is_workbook(path) and any(other[0][:2] == rank[:2] and other[1] is not grid for other in choices):
        raise InputError(f"{path} has several sheets that name the corpus's files. Keep one.")
    header = grid.rows[start]
    if header.names[key] not in KEYS and index.find(header.texts[key]):
        raise InputError(f"{header.place} is about a file, so the table has no header. Add one, such as file, year.")
    return as_sheet([text_of(spelt(cell)) for cell in header.cells], grid.rows[start + 1 :], grid.separator), key


def _header(grid: Grid) -> int | None:
    """The first row that names the column of keys, or else the first that is about as full as any."""
    top = [(i, row) for i, row in enumerate(grid.rows[:HEADER_WITHIN]) if row.filled > 1]
    named = [i for i, row in top if {*KEYS} & {*row.names}]
    fullest = max((row.filled for _, row in top), default=0)
    return next(iter(named or [i for i, row in top if row.filled >= fullest - 1]), None)


def _plain(path: str) -> str:
    parts = unicodedata.normalize("NFC", " ".join(path.split())).replace("\\", "/").split("/")
    return "/".join(part for part in parts if part not in ("", "."))
