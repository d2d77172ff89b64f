"""One reader for each format of raw text. All of them stream documents."""

import html
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from lxml import etree

from sensecomp.errors import InputError
from sensecomp.files import read_lines

LONGEST_DOCUMENT = 2**21  # characters; a longer one is cut between paragraphs, so that it can be shared out


class Document(NamedTuple):
    text: str  # one paragraph a line
    title: str = ""


def read_documents(path: Path, format: str, encoding: str = "utf-8") -> Iterator[Document]:
    lines = read_lines(path, encoding, "Name its encoding in the config key corpus.encoding.")
    try:
        yield from READERS[format](lines)
    except etree.XMLSyntaxError as error:
        raise InputError(f"{path} is not well-formed XML: {error.msg}. Mend it, or check corpus.format.") from None


def read_lines_format(lines: Iterable[str]) -> Iterator[Document]:
    """One paragraph or sentence a line."""
    paragraphs, size = [], 0
    for line in lines:
        paragraphs.append(line)
        size += len(line)
        if size >= LONGEST_DOCUMENT:
            yield Document("".join(paragraphs))
            paragraphs, size = [], 0
    if paragraphs:
        yield Document("".join(paragraphs))


def read_text(lines: Iterable[str]) -> Iterator[Document]:
    """Prose that may be hard-wrapped: only a blank line ends a paragraph."""

    def unwrapped() -> Iterator[str]:
        for line in lines:
            yield line.rstrip() + " " if line.strip() else "\n"

    return read_lines_format(unwrapped())


def read_wikiextractor(lines: Iterable[str]) -> Iterator[Document]:
    """`<doc …>`, a title line, one paragraph a line, `</doc>`."""
    for is_tag, group in groupby(lines, lambda line: line.startswith(("<doc ", "</doc>"))):
        if not is_tag:
            title, *paragraphs = group
            yield Document("".join(paragraphs), title.strip())


def read_europarl(lines: Iterable[str]) -> Iterator[Document]:
    """One paragraph a line between lines of tags. A chapter is a document."""
    for is_tag, group in groupby(lines, lambda line: line.startswith("<CHAPTER")):
        if not is_tag:
            yield Document("".join(line for line in group if not line.startswith("<")))


def read_transcripts(lines: Iterable[str]) -> Iterator[Document]:
    """The Australian prime ministers' transcripts: HTML inside `<content>`."""
    content = re.search(r"<content><!\[CDATA\[(.*)\]\]></content>", "".join(lines), re.DOTALL)
    text = re.sub(
        r"</?(?:p|br|li|td|th|h\d|blockquote)\b[^<>]*>", "\n", content[1].replace("\n", " ") if content else ""
    )
    yield Document(html.unescape(re.sub(r"</?[a-zA-Z][^<>]*>", "", text)))


def read_tei(lines: Iterable[str]) -> Iterator[Document]:
    """TEI P5: the `<p>` elements of `<body>`."""
    parser = etree.XMLParser(resolve_entities="internal", remove_comments=True, remove_pis=True)
    parser.feed("".join(lines))
    for body in parser.close().iter("{*}body"):
        outermost = (p for p in body.iter("{*}p") if next(p.iterancestors("{*}p"), None) is None)
        yield from read_lines_format("".join(p.itertext()).replace("\n", " ") + "\n" for p in outermost)


READERS: dict[str, Callable[[Iterable[str]], Iterator[Document]]] = {
    "text": read_text,
    "lines": read_lines_format,
    "wikiextractor": read_wikiextractor,
    "europarl": read_europarl,
    "transcripts": read_transcripts,
    "tei": read_tei,
}
