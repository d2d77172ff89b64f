"""Human ratings of phrase pairs: the published files, and users' tables, in one shape."""

import csv
import math
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from sensecomp.errors import InputError
from sensecomp.files import read_json, read_lines, write_json

FEWEST_PAIRS = 3


class Rating(NamedTuple):
    phrase1: str  # `lemma-class` words in reading order
    phrase2: str
    rater: str
    rating: float


def read_ml2010(path: Path, part: str) -> Iterator[Rating]:
    """Mitchell and Lapata 2010. Its verb-object rows give the object first."""
    shape = {"compoundnouns": "{0}-n {1}-n", "adjectivenouns": "{0}-j {1}-n", "verbobjects": "{1}-v {0}-n"}[part]
    for rater, kind, _, *words, rating in map(str.split, read_lines(path)):
        if kind == part:
            yield Rating(shape.format(*words[:2]), shape.format(*words[2:]), rater, float(rating))


def read_ksp2013(path: Path) -> Iterator[Rating]:
    """Kartsaklis et al. 2013. The column headed `landmark` holds the main verb, and `verb` the landmark."""
    _, *rows = map(str.split, read_lines(path))
    for _, rater, adjective1, subject, verb, landmark, adjective2, object_, rating in rows:
        first, second = (f"{adjective1}-j {subject}-n {v}-v {adjective2}-j {object_}-n" for v in (verb, landmark))
        yield Rating(first, second, rater, float(rating))


def read_table(path: Path) -> Iterator[Rating]:
    """A CSV or TSV file with the columns phrase1, phrase2, rating and, optionally, rater."""
    lines = list(read_lines(path))
    start, separator, header = _find_header(path, lines)
    rows = csv.reader(lines[start + 1 :], delimiter=separator, skipinitialspace=True)
    for cells in rows:
        place = f"{path}, line {start + 1 + rows.line_num}"
        if not "".join(cells).strip() or _names(cells) == header:
            continue
        if "".join(cells[len(header) :]).strip():
            raise InputError(f"{place} has more cells than the header. Quote any cell that holds {separator!r}.")
        row = {name: cell.strip() for name, cell in zip(header, cells)}
        first, second = (_phrase(row.get(name, ""), place) for name in ("phrase1", "phrase2"))
        yield Rating(first, second, row.get("rater", ""), _number(row.get("rating", ""), place))


READERS: dict[str, Callable[..., Iterator[Rating]]] = {
    "ml2010": read_ml2010,
    "ksp2013": read_ksp2013,
    "table": read_table,
}


def save_ratings(ratings: list[Rating], origin: Path, out: Path) -> None:
    if len(pairs := pairs_of(ratings)) < FEWEST_PAIRS:
        raise InputError(
            f"{origin} rates {len(pairs)} pairs, and a correlation needs at least {FEWEST_PAIRS}. Add more."
        )
    if len({rating.rating for rating in ratings}) == 1:
        raise InputError(
            f"Every rating in {origin} is the same, so nothing can correlate with them. Check its rating column."
        )
    write_json(out / "ratings.json", ratings)


def load_ratings(folder: Path) -> list[Rating]:
    return [Rating(*row) for row in read_json(folder / "ratings.json")]


def pairs_of(ratings: list[Rating]) -> list[tuple[str, str]]:
    """The distinct pairs, in order of appearance."""
    return list(dict.fromkeys(rating[:2] for rating in ratings))


def phrases_of(ratings: list[Rating]) -> list[str]:
    return sorted({phrase for rating in ratings for phrase in rating[:2]})


def _names(cells: list[str]) -> list[str]:
    return [re.sub(r"[\s_-]", "", cell).lower() for cell in cells]


def _find_header(path: Path, lines: list[str]) -> tuple[int, str, list[str]]:
    for number, line in enumerate(lines[:100]):
        for separator in "\t,;|":
            names = _names(next(csv.reader([line], delimiter=separator, skipinitialspace=True)))
            if {"phrase1", "phrase2", "rating"} <= set(names):
                if twice := [name for name in Rating._fields if names.count(name) > 1]:
                    raise InputError(f"{path}, line {number + 1} has two columns called {twice[0]}. Remove one.")
                return number, separator, names
    raise InputError(
        f"{path} has no header with the columns phrase1, phrase2 and rating. Add one, and save it as CSV or TSV."
    )


def _phrase(cell: str, place: str) -> str:
    words = cell.lower().split()
    if not words or not all(re.fullmatch(r".+-[nvjrx]", word) for word in words):
        raise InputError(f"{place}: write the phrase {cell!r} as lemmas with classes, such as 'file-v long-j nail-n'.")
    return " ".join(words)


def _number(cell: str, place: str) -> float:
    if re.fullmatch(r"[+-]?[1-9]\d{0,2},\d{3}", cell):
        raise InputError(f"{place}: the comma in the rating {cell!r} could mark decimals or thousands. Use a point.")
    try:
        if math.isfinite(number := float(cell.replace(",", ".").replace("−", "-"))):
            return number
    except ValueError:
        pass
    raise InputError(f"{place}: the rating {cell!r} is not a number. Mend it, or delete the row.")
