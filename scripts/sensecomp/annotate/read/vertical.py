"""Vertical files, as the Corpus Workbench, Sketch Engine and TreeTagger write them: a token a line, between tags."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, islice
from statistics import fmean
from typing import NamedTuple

from sensecomp.annotate.read.documents import Document, Malformed, Origin, Tally
from sensecomp.annotate.read.fields import attributes, speaker_fields, unescape
from sensecomp.annotate.read.tagged import GLUE, SENTENCE, Item, documents, part_of_speech, token

STRUCTURE = re.compile(r"\s*<[/?!]?([\w-]*)[^\t]*>\s*$")
SENTENCE_TAGS = ("s", "sentence", "sent")
DOCUMENT, TURN = "start or end of a document", "start or end of an utterance"
MARKS = {
    **dict.fromkeys(("text", "doc", "document", "article"), DOCUMENT),
    **dict.fromkeys((*SENTENCE_TAGS, "p", "paragraph", "head"), SENTENCE),
    "u": TURN,
    "g": GLUE,
}
CLASS_SUFFIX = re.compile(r"(?<=.)(?:[-_/](?:[a-z]|[A-Z][A-Z0-9$]*)|\.\.\w+\.\d+)$")  # bank-n, bank_SUBST, bank..nn.1
BRACKETS = re.compile(r'[\[<{("](.+)[\]>})"]')


class Columns(NamedTuple):
    word: int
    tag: int
    lemma: int


def read_vertical(lines: Iterable[str], tally: Tally) -> Iterator[Document]:
    return documents(_items(iter(lines)))


def _items(lines: Iterator[str]) -> Iterator[Item]:
    head = list(islice(lines, 2000))
    tokens = [line.strip() for line in head if line.strip() and not STRUCTURE.match(line)]
    has_spaces = 2 * sum(len(line.split()) > 1 for line in tokens) > len(tokens)  # a few are words like `New York`
    bare = not has_spaces and not any("\t" in line for line in tokens)  # only words, for the run's tagger
    columns = find_columns(head) or Columns(0, 1, 2)
    rows = [row for row in _rows(head) if len(row) > max(columns)]
    suffixed = 2 * sum(bool(CLASS_SUFFIX.search(row[columns.lemma].strip("|"))) for row in rows) > len(rows)
    marked = any(found[1].lower() in SENTENCE_TAGS for found in map(STRUCTURE.match, head) if found)
    classes = [part_of_speech(row[columns.tag]) for row in rows]
    if len(rows) > 500 and (classes.count("NOUN") + classes.count("PROPN") < len(rows) / 100 or "VERB" not in classes):
        raise Malformed("its tags show no nouns or no verbs, so its tagset is unknown. Convert it to CoNLL-U")

    @lru_cache(maxsize=2**18)
    def items(line: str) -> tuple[str, ...] | None:
        if found := STRUCTURE.match(line):
            return (MARKS[found[1].lower()],) if found[1].lower() in MARKS else ()
        if line.isspace():
            return (SENTENCE,)
        cells = [*_cells(line), "", ""] if bare else _cells(line)
        if len(cells) <= max(columns):
            return None
        form, tag, lemma = (unescape(cells[column]) for column in columns)
        word = token(form, tag, _bare_lemma(lemma, form, suffixed))
        return (word, SENTENCE) if not marked and form in (".", "!", "?") else (word,)

    opened: dict[str, dict[str, str]] = {}  # the tags of documents around a line, with their attributes
    document, speaker = Origin(), dict[str, str]()
    for number, line in enumerate(chain(head, lines), 1):
        if (read := items(line)) is None:
            raise Malformed(f"line {number} is not a word, a tag and a lemma, with tabs between. Mend it")
        if read == (TURN,):
            before, speaker = speaker, speaker_fields(attributes(line), {})
            yield SENTENCE if speaker == before else Origin(document.place, {**document.fields, **speaker}, number)
        elif read == (DOCUMENT,):
            tag = re.findall(r"[\w-]+", line)[0].lower()
            while tag in opened:
                opened.popitem()
            if not line.lstrip().startswith("</"):
                opened[tag] = attributes(line)
            fields = {name: value for each in opened.values() for name, value in each.items()}
            document, speaker = Origin(f"line {number}", fields), {}
            yield document
        else:
            yield from read


def find_columns(head: Sequence[str]) -> Columns | None:
    return _declared_columns(head) or _evident_columns(list(zip(*_rows(head))))


def _declared_columns(head: Sequence[str]) -> Columns | None:
    """As Korp's files name them: `<!-- #vrt positional-attributes: word ref lemma pos -->`."""
    found = re.search(r"positional-attributes:(.*)-->", "".join(head[:20]))
    names = [name.rstrip("/") for name in found[1].split()] if found else []
    tags = [name for name in ("upos", "pos", "tag") if name in names]
    if not tags or not {"word", "lemma"} <= {*names}:
        return None
    return Columns(names.index("word"), names.index(tags[0]), names.index("lemma"))


def _evident_columns(table: Sequence[Sequence[str]]) -> Columns | None:
    """The tag names nouns. The word and the lemma are the first column with letters and one that resembles it."""
    lettered = [i for i, column in enumerate(table) if 3 * sum(map(_is_wordlike, column)) > len(column)]
    if not lettered:
        return None
    word = lettered[0]

    def resemblance(i: int) -> float:
        return fmean(_start(form) == _start(cell) for form, cell in zip(table[word], table[i]))

    def share(i: int, classes: Sequence[str]) -> float:
        return fmean(part_of_speech(cell) in classes for cell in table[i])

    later = range(word + 1, len(table))
    known = {
        i: share(i, ("NOUN", "PROPN")) + share(i, ("VERB", "ADJ", "ADV")) / 4 for i in later if resemblance(i) <= 0.5
    }
    tags = [i for i in known if known[i] > 0.8 * max(known.values())]
    others = [i for i in later if i not in tags[:1]]
    if not tags or not others:
        return None
    alike = [i for i in others if resemblance(i) > 0.5] or [max(others, key=resemblance)]
    # A column of lower-cased or normalised words resembles the word too, but nearly always repeats it.
    lemmas = [i for i in alike if fmean(a.lower() == b.lower() for a, b in zip(table[word], table[i])) < 0.95]
    lemma = (lemmas or alike)[0]
    if resemblance(lemma) > 0.5 and _is_lemma_first(table[word], table[lemma]):
        word, lemma = lemma, word
    return Columns(word, tags[0], lemma)


def _is_lemma_first(first: Sequence[str], second: Sequence[str]) -> bool:
    """Lemmas have fewer distinct values than words. In a short file, it tells more that words add endings to them."""
    first, second = ([_bare_lemma(cell, "", suffixed=True).lower() for cell in column] for column in (first, second))
    pairs = {(a, b) for a, b in zip(first, second) if a and b}
    for_first = len({b for _, b in pairs}) + sum(b.startswith(a) for a, b in pairs)
    for_second = len({a for a, _ in pairs}) + sum(a.startswith(b) for a, b in pairs)
    return for_first > for_second


def _rows(head: Sequence[str]) -> list[list[str]]:
    """The token lines that are as wide as most."""
    rows = [cells for line in head if len(cells := _cells(line)) >= 3 and not STRUCTURE.match(line)]
    width = sorted(map(len, rows))[len(rows) // 2] if rows else 0
    return [row for row in rows if len(row) >= width]


def _cells(line: str) -> list[str]:
    return line.lstrip().rstrip("\n").split("\t")


def _is_wordlike(cell: str) -> bool:
    """Unlike a token's number or id."""
    return any(map(str.isalpha, cell)) and not any(map(str.isdigit, cell))


def _start(cell: str) -> str:
    return cell.lstrip('|[<{("')[:2].lower()


def _bare_lemma(lemma: str, form: str, suffixed: bool) -> str:
    """Without the bars of a set of lemmas (`|bank|`), the brackets and the class that corpus servers add."""
    lemma = lemma.strip("|").split("|")[0]
    lemma = CLASS_SUFFIX.sub("", lemma) if suffixed else lemma
    if (found := BRACKETS.fullmatch(lemma)) and lemma != form:
        return "" if found[1].lower() in ("unknown", "number", "url") else found[1]
    return "" if lemma == "UNKNOWN" else lemma
