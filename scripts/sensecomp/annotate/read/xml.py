"""Stream the elements of an XML file."""

import re
from collections.abc import Iterable, Iterator
from html.entities import name2codepoint

from lxml import etree

from sensecomp.annotate.read.documents import Malformed, chunks

type Element = etree._Element


def elements(lines: Iterable[str], tags: tuple[str, ...]) -> Iterator[Element]:
    """The outermost elements with these tags, each of which is let go once it has been used."""
    options = {"resolve_entities": "internal", "remove_comments": True, "remove_pis": True, "huge_tree": True}
    parser = etree.XMLPullParser(tag=tags, **options)
    try:
        for text in chunks(lines):
            text = re.sub(r"&(\w+);", _numbered, text)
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


def _numbered(entity: re.Match[str]) -> str:
    """Older editions take `&eacute;` and the like from a DTD, which is never fetched."""
    code = name2codepoint.get(entity[1], 0)
    return f"&#{code};" if code > 127 else entity[0]
