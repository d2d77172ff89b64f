"""Plain text, as people type it and as it comes from PDFs and Project Gutenberg."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from sensecomp.annotate.read.documents import Document, Malformed, Origin, Tally, chunks
from sensecomp.annotate.read.furniture import is_finished, without_gutenberg, without_page_furniture
from sensecomp.annotate.read.hyphens import join_broken_words

WIDEST = 200  # characters in a hard-wrapped line
UNDERSCORED = re.compile(r"_(?<!\w_)(?=[^\s_])([^_\n]{1,2000})_(?<=\S_)(?!\w)")  # plain text's italics


def read_lines_format(lines: Iterable[str], tally: Tally) -> Iterator[Document]:
    """One paragraph or sentence a line."""
    return map(Document, chunks(lines))


def read_text(lines: Iterable[str], tally: Tally) -> Iterator[Document]:
    """Prose. If it is hard-wrapped, as most of its line breaks show, only a blank line ends a paragraph."""
    for text in without_gutenberg(chunks(lines), tally):
        text = without_page_furniture(text, tally)
        wrapped = _is_wrapped([line.strip() for line in text.split("\n")])
        stripped = [line.strip() for line in join_broken_words(text, tally).split("\n")]
        text = "".join(line + " " if line else "\n" for line in stripped) if wrapped else "\n".join(stripped)
        yield Document(UNDERSCORED.sub(r"\1", text), wrapped=wrapped)


def _is_wrapped(lines: list[str]) -> bool:
    broken = [line for line, following in pairwise(lines) if line and following]
    unfinished = [line for line in broken if len(line) <= WIDEST and not is_finished(line)]
    return 2 * sum(map(len, unfinished)) > sum(map(len, broken))


def read_leipzig(lines: Iterable[str], tally: Tally) -> Iterator[Document]:
    """A number, a tab and a sentence. Neighbouring lines are unrelated, so each is a document."""
    for number, line in enumerate(lines, 1):
        if found := re.match(r"\s*\d+(?:\t|\s*$)", line):
            yield Document(line[found.end() :], origin=Origin(f"line {number}", {"id": found[0]}))
        elif line.strip():
            raise Malformed(f"line {number} doesn't start with a number and a tab. Mend it")
