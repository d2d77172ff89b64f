"""One reader for each format of untagged text. All of them stream documents."""

import html
import json
import re
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise
from typing import IO, Any
from xml.sax.saxutils import unescape

import pyarrow.parquet as pq
from lxml import etree

from sensecomp.annotate.archives import seekable
from sensecomp.annotate.documents import LONGEST_DOCUMENT, Document, Malformed

WIDEST = 200  # characters in a hard-wrapped line
TEI_BLOCKS = ("{*}p", "{*}ab", "{*}l", "{*}u", "{*}s")


def read_lines_format(lines: Iterable[str]) -> Iterator[Document]:
    """One paragraph or sentence a line."""
    return (Document("".join(chunk)) for chunk in _chunks(lines))


def read_text(lines: Iterable[str]) -> Iterator[Document]:
    """Prose. If it is hard-wrapped, as most of its line breaks show, only a blank line ends a paragraph."""
    for chunk in _chunks(lines):
        chunk = [line.strip() for line in chunk]
        broken = [line for line, following in pairwise(chunk) if line and following]
        unfinished = [line for line in broken if len(line) <= WIDEST and line.rstrip("\"'”’»)]")[-1:] not in ".!?…"]
        wrapped = 2 * sum(map(len, unfinished)) > sum(map(len, broken))
        yield Document("".join(line + " " if line else "\n" for line in chunk) if wrapped else "\n".join(chunk))


def read_jsonl(lines: Iterable[str], field: str) -> Iterator[Document]:
    for number, line in enumerate(lines, 1):
        if line.strip():
            try:
                record = json.loads(line)
            except (ValueError, RecursionError):
                record = None
            if not isinstance(record, dict):
                raise Malformed(f"line {number} is not a JSON object. Write one document a line")
            yield from _record(record, field, f"line {number}")


def read_parquet(stream: IO[bytes], field: str) -> Iterator[Document]:
    with seekable(stream) as file:
        table = pq.ParquetFile(file, buffer_size=2**20)
        wanted = [_field(table.schema_arrow.names, field, "its table"), *{"title"} & {*table.schema_arrow.names}]
        records = (
            row for batch in table.iter_batches(64, columns=wanted, use_threads=False) for row in batch.to_pylist()
        )
        for number, record in enumerate(records, 1):
            yield from _record(record, field, f"row {number}")


def read_leipzig(lines: Iterable[str]) -> Iterator[Document]:
    """A number, a tab and a sentence. Neighbouring lines are unrelated, so each is a document."""
    for number, line in enumerate(lines, 1):
        if found := re.match(r"\s*\d+(?:\t|\s*$)", line):
            yield Document(line[found.end() :])
        elif line.strip():
            raise Malformed(f"line {number} doesn't start with a number and a tab. Mend it")


def read_wikiextractor(lines: Iterable[str], escaped: bool = True) -> Iterator[Document]:
    """`<doc …>`, a title line, one paragraph a line, `</doc>`. From version 3, `&`, `<` and `>` are escaped."""
    title = None
    for is_tag, group in groupby(lines, lambda line: line.startswith(("<doc ", "<doc>", "</doc>"))):
        if is_tag:
            title = re.search(r' title="(.*)"', [*group][-1])
            continue
        first, *paragraphs = group
        is_title = title and re.sub(r"\W", "", html.unescape(title[1])) == re.sub(r"\W", "", html.unescape(first))
        if (text := "".join(paragraphs if is_title else [first, *paragraphs])).strip() or title:
            yield Document(unescape(text, {"&quot;": '"'}) if escaped else text, title[1] if title else "")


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
    """TEI P5: the paragraphs, verse lines and utterances of each `<body>`."""

    def paragraphs() -> Iterator[tuple[Any, str]]:
        for block in elements(lines, TEI_BLOCKS):
            for rejected in block.xpath(".//*[local-name() = 'choice']/*[contains('sic orig expan', local-name())]"):
                rejected.clear(keep_tail=True)
            for part in block.iterdescendants("{*}lb", "{*}l", "{*}s", "{*}note", "{*}w"):
                if part.get("break") != "no":
                    part.text = " " + (part.text or "")
                    part.tail = " " * (etree.QName(part).localname == "note") + (part.tail or "")
            if (body := next(block.iterancestors("{*}body"), None)) is not None:
                yield body, "".join(block.itertext()).replace("\n", " ") + "\n"

    for _, group in groupby(paragraphs(), lambda found: found[0]):
        yield from read_lines_format(text for _, text in group)


def elements(lines: Iterable[str], tags: tuple[str, ...]) -> Iterator[Any]:
    """The outermost XML elements with these tags, each of which is let go once it has been used."""
    options = {"resolve_entities": "internal", "remove_comments": True, "remove_pis": True, "huge_tree": True}
    parser = etree.XMLPullParser(tag=tags, **options)
    try:
        for text in map("".join, _chunks(lines)):
            for start in range(0, len(text), 2**16):
                parser.feed(text[start : start + 2**16])
                for _, element in parser.read_events():
                    if next(element.iterancestors(*tags), None) is None:
                        yield element
                        element.clear(keep_tail=True)
                        for node in (element, *element.iterancestors()):
                            while node.getprevious() is not None:
                                del node.getparent()[0]
        parser.close()
    except etree.XMLSyntaxError as error:
        raise Malformed(f"it is not well-formed XML: {error.msg}. Mend it") from None


def _chunks(lines: Iterable[str]) -> Iterator[list[str]]:
    """Runs of lines that fit in a document, cut at a blank line if one comes soon enough."""
    chunk, size = [], 0
    for line in lines:
        chunk.append(line)
        size += len(line)
        if size >= LONGEST_DOCUMENT and (line.isspace() or size >= 2 * LONGEST_DOCUMENT):
            yield chunk
            chunk, size = [], 0
    if chunk:
        yield chunk


def _field(names: Iterable[str], field: str, place: str) -> str:
    for name in (name for name in [*{field} & {*names}, *names] if name.lower() == field.lower()):
        return name
    raise Malformed(f"{place} has no field {field!r}. Set corpus.field to one of {', '.join(names)}")


def _record(record: dict[str, Any], field: str, place: str) -> Iterator[Document]:
    """Its text is read as a file of text is, less a first line that repeats its title."""
    text = record[_field(record, field, place)]
    if not isinstance(text, str | None):
        raise Malformed(f"the field {field!r} of {place} is not text. Mend it")
    lines = re.split(r"\r\n?|\n", (text or "").encode(errors="replace").decode().replace("\0", " "))
    return read_text(lines[1:] if len(lines) > 1 and lines[0].strip() == str(record.get("title")).strip() else lines)
