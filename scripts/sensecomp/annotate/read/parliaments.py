"""The formats that only the built-in corpora have."""

import html
import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from sensecomp.annotate.read.documents import Document, Origin, Tally

TRANSCRIPT = {"id": "transcript-id", "title": "title", "author": "prime-minister", "date": "release-date"}


def read_europarl(lines: Iterable[str], tally: Tally) -> Iterator[Document]:
    """One paragraph a line between lines of tags. A chapter is a document."""
    chapters = (group for is_tag, group in groupby(lines, lambda line: line.startswith("<CHAPTER")) if not is_tag)
    for number, chapter in enumerate(chapters, 1):
        text = "".join(line for line in chapter if not line.startswith("<"))
        yield Document(text, origin=Origin(f"chapter {number}"))


def read_transcripts(lines: Iterable[str], tally: Tally) -> Iterator[Document]:
    """The Australian prime ministers' transcripts: HTML inside `<content>`."""
    source = "".join(lines)
    header = dict(re.findall(r"<([\w-]+)>([^<]*)</\1>", source.partition("<content>")[0]))
    fields = {name: html.unescape(header.get(tag, "")) for name, tag in TRANSCRIPT.items()}
    fields["date"] = "-".join(reversed(fields["date"].split("/")))
    content = re.search(r"<content><!\[CDATA\[(.*)\]\]></content>", source, re.DOTALL)
    text = re.sub(
        r"</?(?:p|br|li|td|th|h\d|blockquote)\b[^<>]*>", "\n", content[1].replace("\n", " ") if content else ""
    )
    yield Document(html.unescape(re.sub(r"</?[a-zA-Z][^<>]*>", "", text)), origin=Origin(fields=fields))
