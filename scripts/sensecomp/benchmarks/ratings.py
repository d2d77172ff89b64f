"""Human ratings of phrase pairs: the published files, and users' tables, in one shape."""

import math
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from sensecomp.benchmarks.columns import Choices, PairTable
from sensecomp.benchmarks.layout import MISSING
from sensecomp.errors import InputError
from sensecomp.files.decoding import read_lines
from sensecomp.files.plain import read_json
from sensecomp.store.names import lower_case, plain

FEWEST_PAIRS = 3


class Rating(NamedTuple):
    phrase1: str  # words in reading order, as `lemma-class` or as people write them
    phrase2: str
    rater: str
    rating: float


def tell(message: str) -> None:
    print(message, file=sys.stderr)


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


def read_ml2008(path: Path) -> Iterator[Rating]:
    """Mitchell and Lapata 2008."""
    _, *rows = filter(None, map(str.split, read_lines(path)))
    for rater, verb, noun, landmark, rating, _ in rows:
        yield Rating(f"{noun}-n {verb}-v", f"{noun}-n {landmark}-v", rater, float(rating))


def read_gs2011(path: Path) -> Iterator[Rating]:
    """Grefenstette and Sadrzadeh 2011."""
    _, *rows = filter(None, map(str.split, read_lines(path)))
    for rater, verb, subject, object_, landmark, rating, _ in rows:
        first, second = (f"{subject}-n {v}-v {object_}-n" for v in (verb, landmark))
        yield Rating(first, second, rater, float(rating))


def read_men(path: Path) -> Iterator[Rating]:
    for first, second, rating in filter(None, map(str.split, read_lines(path))):
        yield Rating(first, second, "", float(rating))


def read_simlex(path: Path) -> Iterator[Rating]:
    _, *rows = filter(None, map(str.split, read_lines(path)))
    for first, second, part, rating, *_ in rows:
        word_class = {"A": "j", "N": "n", "V": "v"}[part]
        yield Rating(f"{first.lower()}-{word_class}", f"{second.lower()}-{word_class}", "", float(rating))


def read_simverb(path: Path) -> Iterator[Rating]:
    for first, second, _, rating, *_ in filter(None, map(str.split, read_lines(path))):
        yield Rating(f"{first}-v", f"{second}-v", "", float(rating))


def read_spa_verb(path: Path) -> Iterator[Rating]:
    """Its scores are distances, so they are negated."""
    _, *rows = filter(None, map(str.split, read_lines(path)))
    for first, second, distance in rows:
        yield Rating(f"{first}-v", f"{second}-v", "", -float(distance))


def read_bird(path: Path) -> Iterator[Rating]:
    """Its phrases are as people write them."""
    _, *rows = (line.split("\t") for line in read_lines(path))
    for _, first, second, *_, rating, _ in rows:
        yield Rating(lower_case(first), lower_case(second), "", float(rating))


def read_table(path: Path, columns: Choices | None = None, say: Callable[[str], None] = tell) -> list[Rating]:
    """A user's table, or a published one as its authors ship it. `say` is told how it was read."""
    table = PairTable.read(path, columns)
    table.take_rating()
    ratings, blank = [], 0
    for pair in table.pairs():
        if pair.rating.lower() in MISSING:
            blank += 1
        elif not pair.phrase1 or not pair.phrase2:
            raise InputError(f"{pair.place} lacks a phrase. Fill it in, or delete the row.")
        else:
            ratings.append(Rating(pair.phrase1, pair.phrase2, pair.rater, _number(pair.rating, pair.place)))
    say(f"{path.name}: {table.summary()} Ratings read: {len(ratings):,}. Blank ratings skipped: {blank:,}.")
    return ratings


READERS: dict[str, Callable[..., Iterator[Rating]]] = {
    "ml2010": read_ml2010,
    "ksp2013": read_ksp2013,
    "ml2008": read_ml2008,
    "gs2011": read_gs2011,
    "men": read_men,
    "bird": read_bird,
    "simlex": read_simlex,
    "simverb": read_simverb,
    "spa-verb": read_spa_verb,
}


def read_ratings(
    origin: Path, format: str = "table", say: Callable[[str], None] = tell, **options: Any
) -> list[Rating]:
    ratings = read_table(origin, say=say, **options) if format == "table" else list(READERS[format](origin, **options))
    if len(pairs := pairs_of(ratings)) < FEWEST_PAIRS:
        raise InputError(
            f"{origin} rates {len(pairs)} pairs, and a correlation needs at least {FEWEST_PAIRS}. Add more."
        )
    if len({rating.rating for rating in ratings}) == 1:
        raise InputError(
            f"Every rating in {origin} is the same, so nothing can correlate with them. Check its rating column."
        )
    return ratings


def without(ratings: list[Rating], tests: list[Rating]) -> list[Rating]:
    """Less the pairs that a test set has too, in either order and either number, and those that are its two verbs."""

    def key(phrases: Iterable[str]) -> frozenset[str]:
        return frozenset(re.sub(r"(ies|y|e?s|e)\b", "", plain(phrase)) for phrase in phrases)

    taken = {key(test[:2]) for test in tests}
    verbs = {frozenset(re.findall(r"\S+-v\b", " ".join(test[:2]))) for test in tests}
    return [rating for rating in ratings if key(rating[:2]) not in taken and frozenset(rating[:2]) not in verbs]


def load_ratings(folder: Path) -> list[Rating]:
    return [Rating(*row) for row in read_json(folder / "ratings.json")]


def pairs_of(ratings: list[Rating]) -> list[tuple[str, str]]:
    """The distinct pairs, in order of appearance."""
    return list(dict.fromkeys(rating[:2] for rating in ratings))


def phrases_of(ratings: list[Rating]) -> list[str]:
    return sorted({phrase for rating in ratings for phrase in rating[:2]})


def _number(cell: str, place: str) -> float:
    if re.fullmatch(r"[+-]?[1-9]\d{0,2},\d{3}", cell):
        raise InputError(f"{place}: the comma in the rating {cell!r} could mark decimals or thousands. Use a point.")
    try:
        if math.isfinite(number := float(cell.replace(",", ".").replace("−", "-"))):
            return number
    except ValueError:
        pass
    raise InputError(f"{place}: the rating {cell!r} is not a number. Mend it, or delete the row.")
