"""What WikiExtractor writes, under any of its options."""

import html
import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from sensecomp.annotate.read.documents import Document, Origin, Tally
from sensecomp.annotate.read.fields import attributes, unescape
from sensecomp.annotate.read.markup import WIKI_LINK

_ATTRIBUTES = r"""(?:\s+[\w:-]+\s*=\s*(?:"[^"\n]*"|'[^'\n]*'|[^\s<>]+))*\s*/?"""
_BLOCKS = "br|p|div|h[1-6]|[uod]l|li|d[dt]|t[rdh]|table|blockquote|center|poem|hr|pre|caption|syntaxhighlight"
_INLINE = (
    "a|b|i|u|s|em|strong|su[bp]|small|big|span|font|tt|var|abbr|cite|ins|del|code|ref|references|nowiki|section"
    "|templatestyles|onlyinclude|includeonly|noinclude|mapframe|maplink|indicator"
    "|q|mark|kbd|samp|dfn|strike|bd[io]|wbr|ruby|r[bpt]"
)
# Tags are known by name, since `a<b` and `vector<int>` are text.
TAG = re.compile(rf"(?i)</?(?:(?P<block>{_BLOCKS})|{_INLINE}){_ATTRIBUTES}>")
NOTES = re.compile(rf"<(ref|math|chem|score|gallery){_ATTRIBUTES}(?<!/)>.{{0,2000}}?</\1>")
CODE = re.compile(rf"(?s)<(syntaxhighlight|source){_ATTRIBUTES}(?<!/)>.{{0,20000}}?</\1>")
UNREAD = re.compile(r"(?s)<!--.{0,20000}?-->|<sup>[\W\d]{1,20}?</sup>")  # comments, and the marks of footnotes
PLACEHOLDERS = re.compile(
    r"formula_\d+|codice_\d+|__[A-Z]+__|Section::::|BULLET::::-?|\[\[(?:File|Image|Category):.{0,1000}\]\]"
)


def read_wikiextractor(lines: Iterable[str], tally: Tally) -> Iterator[Document]:
    return (page._replace(text=without_leftovers(page.text, tally)) for page in read_pages(lines, tally))


def read_pages(lines: Iterable[str], tally: Tally) -> Iterator[Document]:
    """`<doc …>`, a title line, one paragraph a line, `</doc>`."""
    title, origin, number = None, Origin(), 1
    for is_tag, group in groupby(lines, lambda line: line.startswith(("<doc ", "<doc>", "</doc>"))):
        if is_tag:
            *others, tag = group
            title = re.search(r' title="(.*)"', tag)
            origin = Origin(f"line {number + len(others)}", attributes(tag))
            number += len(others) + 1
            continue
        first, *paragraphs = group
        number += len(paragraphs) + 1
        is_title = title and _letters(title[1]) == _letters(first)
        if (text := "".join(paragraphs if is_title else [first, *paragraphs])).strip() or title:
            yield Document(text, title[1] if title else "", origin=origin)


def without_leftovers(text: str, tally: Tally) -> str:
    """From version 3 it escapes `&`, `<` and `>`, even in the tags and entities that it has left."""

    def gap(tag: re.Match[str]) -> str:
        tally.add("markup")
        return " " if tag["block"] else ""

    text = tally.remove("code", CODE, tally.remove("markup", UNREAD, unescape(text)))
    text = TAG.sub(gap, tally.remove("notes", NOTES, text))
    return unescape(WIKI_LINK.sub(r"\1", tally.remove("placeholders", PLACEHOLDERS, text)))


def _letters(title: str) -> str:
    return re.sub(r"\W", "", TAG.sub("", html.unescape(title)))
