"""Documents chosen by their fields, and put in groups by one of them."""

import re
import unicodedata
from collections.abc import Sequence
from difflib import get_close_matches
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from sensecomp.corpus.documents import Documents
from sensecomp.corpus.occurrences import Occurrences
from sensecomp.errors import InputError

NONE = "(none)"  # the group of the documents that lack the field
PERIODS = 12  # at most, unless their width is chosen
WIDTHS = (1, 2, 5, 10, 20, 50, 100, 200, 500)  # in years
ISO_LENGTH = {"month": 7, "day": 10}
LISTED = 20  # values that an error names
NUMBER = r"-?\d+(?:\.\d+)?"
ISO = re.compile(r"(\d{4})[-/](0[1-9]|1[0-2])(?:[-/](0[1-9]|[12]\d|3[01]))?(?!\d)")
CALENDAR = "jan feb mar apr may jun jul aug sep oct nov dec mon tue wed thu fri sat sun".split()  # noqa: SIM905
DATE_WORDS = re.compile(rf"(?:{'|'.join(CALENDAR)})[a-z]*|c|ca|circa|s|st|nd|rd|th|of|t|z|am|pm|utc|gmt")
TIME_FIELD = re.compile("year|date|time|decade|period|publi|born|birth", re.IGNORECASE)

Where = Sequence[tuple[str, str]]  # fields and their values
Width = int | str | None  # a number of years or of the field's own unit, or one of ISO_LENGTH


class Groups(NamedTuple):
    field: str
    names: list[str]  # in order; NONE is last
    of_document: np.ndarray  # for each row of `Documents`, its place in `names`, or -1 if it wasn't chosen
    times: dict[str, float]  # the middle of each period, in years; empty unless the field holds years or dates

    def units(self, uses: Occurrences) -> np.ndarray:
        """What is resampled and shuffled: for each use, a number for its document's turns in its group, or -1.

        Divided by the number of groups, it gives the document and leaves the group.
        """
        groups = self.of_document[uses.turns()]
        return np.where(groups < 0, -1, uses.documents().astype(np.int64) * len(self.names) + groups)


def choose_documents(documents: Documents, where: Where) -> np.ndarray:
    """A mask of the documents that have, for every field of `where`, one of the values that it gives."""
    masks: dict[str, np.ndarray] = {}
    for asked, wanted in where:
        field, values, codes = _column(documents, asked)
        fits = np.array(_fits(field, values, wanted.strip()), bool)
        if not fits.any():
            raise InputError(f"No document has {field}={wanted}. {_advice(field, wanted, values)}")
        masks[field] = masks.get(field, False) | fits[codes]
    chosen = np.logical_and.reduce([np.ones(len(documents.table), bool), *masks.values()])
    if not chosen.any():
        raise InputError(f"No document has {' and '.join(map('='.join, where))}. Leave one of them out.")
    return chosen


def group_documents(documents: Documents, by: str, where: Where = (), width: Width = None) -> Groups:
    """Values that differ only in letter case are one group. Years and dates are put in periods."""
    chosen = choose_documents(documents, where)
    field, values, codes = _column(documents, by)
    if isinstance(width, str) and width.isdecimal():
        width = int(width)
    if not (width is None or width in ISO_LENGTH or (isinstance(width, int) and width > 0)):
        raise InputError(f"{width!r} is no width of a bin. Give a whole number above 0, month or day.")
    present = [value for code in np.unique(codes[chosen]) if (value := values[code])]
    if not present:
        raise InputError(f"None of the chosen documents has the field {field}. Choose others, or another field.")
    if years := _years(field, values):
        periods = _periods({value: years[value] for value in present if value in years}, width)
        name_of, times = {value: name for value, (name, _) in periods.items()}, dict(periods.values())
    elif isinstance(width, int) and (numbers := _numbers(present)) and all(map(float.is_integer, numbers.values())):
        name_of, times = {v: _bin(int(numbers[v]), width)[0] if v in numbers else v for v in present}, {}
    elif width:
        raise InputError(f"{field} has values such as {present[0]!r}, which can't be put in bins of {width}.")
    else:
        spellings = {_folded(value): value for value in reversed(present)}
        name_of, times = {value: spellings[_folded(value)] for value in present}, {}
    names = [*sorted({*name_of.values()} - {NONE}, key=times.__getitem__ if times else _natural), NONE]
    places = {name: place for place, name in enumerate(names)}
    of_value = np.array([places[name_of.get(value, NONE)] for value in values])
    return Groups(field, names, np.where(chosen, of_value[codes], -1), times)


def _column(documents: Documents, asked: str) -> tuple[str, list[str], np.ndarray]:
    """A field's own name, its distinct values, and each document's place among those."""
    field = documents.column(asked)
    encoded = documents.table[field].cast(pa.large_string()).combine_chunks().fill_null("").dictionary_encode()
    return field, [value.strip() for value in encoded.dictionary.to_pylist()], np.asarray(encoded.indices)


def _fits(field: str, values: Sequence[str], wanted: str) -> list[bool]:
    """A value itself; or else a range of years, dates or numbers, whose ends count; or a year or month of dates."""
    folded = "" if wanted == NONE else _folded(wanted)
    same = [_folded(value) == folded for value in values]
    ends = re.fullmatch(r"(.*?)\s*\.\.\s*(.*)", wanted) or re.fullmatch(r"(\d+)\s*[-–]\s*(\d+)", wanted)
    years = _years(field, values)
    if not years and (any(same) or not ends):
        return same
    if not folded:
        return [value not in years for value in values]
    low, high = ends.groups() if ends and not ISO.fullmatch(wanted) else (wanted, wanted)
    if years and (ISO.fullmatch(low) or ISO.fullmatch(high)):
        first, last = _days(_iso(low) or low or "0000")[0], _days(_iso(high) or high or "9999")[1]
        return [value in years and _is_within(value, years[value], first, last) for value in values]
    if years and re.fullmatch(r"\d+0s", wanted):
        low, high = wanted[:-1], wanted[:-2] + "9"
    if not all(re.fullmatch(NUMBER, end) for end in (low, high) if end):
        return same
    numbers = years or _numbers(values)
    return [value in numbers and float(low or "-inf") <= numbers[value] <= float(high or "inf") for value in values]


def _days(date: str) -> tuple[str, str]:
    """The first and the last of a year, a month or a day, in a form that sorts."""
    return (date + "-01-01")[:10], (date + ("-12-31" if len(date) == 4 else "-31"))[:10]


def _is_within(value: str, year: int, first: str, last: str) -> bool:
    """Whether all of it is. A date such as 01/02/1859 can be placed only by its year."""
    start, end = _days(_iso(value) or f"{year:04}")
    is_within, is_outside = first <= start and end <= last, end < first or last < start
    if not (is_within or is_outside or _iso(value) or value.isdecimal()):
        raise InputError(f"Can't tell the month of {value!r}. Write dates as 1850-06-21, or choose whole years.")
    return is_within


def _advice(field: str, wanted: str, values: Sequence[str]) -> str:
    known = sorted(filter(None, values), key=_natural)
    if len(known) > LISTED and (years := _years(field, values).values()):
        return f"Give a year, a date or a range within {min(years)}..{max(years)}."
    if len(known) <= LISTED:
        return f"Choose from {', '.join(known)}."
    spellings = ((value, [_folded(value), *re.findall(r"\w+", _folded(value))]) for value in known[:10_000])
    near = [value for value, words in spellings if get_close_matches(_folded(wanted), words, 1, 0.8)][:3]
    guess = f" Did you mean {' or '.join(map(repr, near))}?" if near else ""
    return f"Its {len(known):,} values run from {known[0]} to {known[-1]}.{guess}"


def _years(field: str, values: Sequence[str]) -> dict[str, int]:
    """The year of each value that is one or a date, if at least half are. Speaker 1001 is no year."""
    earliest = 100 if TIME_FIELD.search(field) else 1400
    years = {value: year for value in values if earliest <= (year := _year(value)) < 2100}
    return years if 2 * len(years) >= sum(map(bool, values)) and field not in ("document", "file") else {}


def _year(value: str) -> int:
    """0 for what is more than a date, such as a title with a year in it, or a span of years."""
    if iso := _iso(value):
        return int(iso[:4])
    years = re.findall(r"(?<![\d+])(?:\d{4}|^\d{3})(?!\d)", value)
    is_date = len(years) == 1 and all(map(DATE_WORDS.fullmatch, re.findall(r"[^\W\d]+", value.lower())))
    return int(years[0]) if is_date else 0


def _iso(value: str) -> str:
    """As 1850-06 or 1850-06-21, if that is how it starts, or it is 18500621."""
    found = ISO.match(re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", value))
    return "-".join(filter(None, found.groups())) if found else ""


def _periods(years: dict[str, int], width: Width) -> dict[str, tuple[str, float]]:
    """The name and the middle of each value's period."""
    distinct, dates = sorted({*years.values()}), {value: _iso(value) for value in years}
    if width is None and len(distinct) <= 2:
        for unit, length in ISO_LENGTH.items():
            if all(len(date) >= length for date in dates.values()) and len({d[:length] for d in dates.values()}) > 1:
                width = unit
                break
    if isinstance(width, str):
        if vague := [value for value, date in dates.items() if len(date) < ISO_LENGTH[width]]:
            raise InputError(f"Can't tell the {width} of {vague[0]!r}. Write dates as 1850-06-21, or bin by years.")
        starts = {value: date[: ISO_LENGTH[width]] for value, date in dates.items()}
        return {v: (s, years[v] + (int(s[5:7]) - 1 + int(s[8:] or 15) / 32) / 12) for v, s in starts.items()}
    if width is None and len(distinct) <= PERIODS:
        return {value: (value if re.fullmatch(r"\d+s", value) else str(year), year) for value, year in years.items()}
    width = width or next(size for size in WIDTHS if distinct[-1] // size - distinct[0] // size < PERIODS)
    return {value: _bin(year, width) for value, year in years.items()}


def _bin(number: int, width: int) -> tuple[str, float]:
    start = number // width * width
    joint = ".." if start < 0 or width + start <= 100 else "-"  # a spreadsheet takes 10-19 for a date
    return str(start) if width == 1 else f"{start}{joint}{start + width - 1}", start + (width - 1) / 2


def _numbers(values: Sequence[str]) -> dict[str, float]:
    return {value: float(value) for value in values if re.fullmatch(NUMBER, value)}


def _folded(text: str) -> str:
    return unicodedata.normalize("NFC", text).strip().casefold()


def _natural(name: str) -> list[str]:
    """So that `act 2` comes before `act 10`."""
    return [part.zfill(20) if part.isdecimal() else part for part in re.split(r"(\d+)", name.casefold())]
