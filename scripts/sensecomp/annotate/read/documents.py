"""What every reader yields, counts and raises."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

LONGEST_DOCUMENT = 2**21  # characters; a longer one is cut between paragraphs, so that it can be shared out

IDS = ("docid", "documentid", "textid", "conversationid", "id", "xmlid", "document")  # fields that name one, best first


class Origin(NamedTuple):
    """Neighbouring pieces of a file that have the same place are one document. Each of its turns has its own fields."""

    place: str = ""  # such as `line 7`; empty for the whole file
    fields: Mapping[str, object] = {}  # `id` among them, if it has one
    turn: int = 0  # any number that tells it from the document's other turns


class Document(NamedTuple):
    text: str  # one paragraph a line
    title: str = ""
    tokens: Sequence[str] = ()  # if it came tagged: those of each line, as paragraphs.SCHEMA has them
    wrapped: bool = False  # whether its lines were joined into paragraphs
    origin: Origin = Origin()


class Tally:
    """What was taken out or mended: for each cause, the cases and the words that went with them."""

    def __init__(self) -> None:
        self.cases: Counter[str] = Counter()
        self.words: Counter[str] = Counter()

    def add(self, cause: str, removed: str = "") -> None:
        self.cases[cause] += 1
        self.words[cause] += len(removed.split())

    def remove(self, cause: str, pattern: re.Pattern[str], text: str) -> str:
        """The text without the pattern's matches."""
        for match in pattern.finditer(text):
            self.add(cause, match[0])
        return pattern.sub("", text)


class Malformed(Exception):
    """A reader's complaint, to which its caller adds the name of the file."""


class NotText(Exception):
    """Why a file is no part of the corpus. It is passed over, and the user is told."""


def chunks(lines: Iterable[str]) -> Iterator[str]:
    """Runs of lines that fit in a document, cut at a blank line if one comes soon enough."""
    chunk, size = [], 0
    for line in lines:
        chunk.append(line)
        size += len(line)
        if size >= LONGEST_DOCUMENT and (line.isspace() or size >= 2 * LONGEST_DOCUMENT):
            yield "".join(chunk)
            chunk, size = [], 0
    if chunk:
        yield "".join(chunk)
