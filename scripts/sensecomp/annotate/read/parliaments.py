"""The formats that only the built-in corpora have."""

import html
import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from sensecomp.annotate.read.documents import Document, Tally


def read_europarl(lines: Iterable[str], tally: Tally) -> Iterator[Document]:
    """One paragraph a line between lines of tags. A chapter is a document."""
    for is_tag, group in groupby(lines, lambda line: line.startswith("<CHAPTER")):
        if not is_tag:
            yield Document("".join(line for line in group if not line.startswith("<")))


def read_transcripts(lines: Iterable[str], tally: Tally) -> Iterator[Document]:
    """The Australian prime ministers' transcripts: HTML inside `<content>`."""
    content = re.search(r"<content><!\[CDATA\[(.*)\]\]></content>", "".join(lines), re.DOTALL)
    text = re.sub(
        r"</?(?:p|br|li|td|th|h\d|blockquote)\b[^<>]*>", "\n", content[1].replace("\n", " ") if content else ""
    )
    yield Document(html.unescape(re.sub(r"</?[a-zA-Z][^<>]*>", "", text)))
