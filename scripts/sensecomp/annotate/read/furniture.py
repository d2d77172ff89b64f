"""What surrounds a text without being part of it: Project Gutenberg's licence, and the heads and feet of pages."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from sensecomp.annotate.read.documents import Tally

# A book's first and last lines, in the wordings that Project Gutenberg has used since the 1990s.
# Markdown may have a backslash before each asterisk.
BOUNDARY = re.compile(
    r"""(?imx) ^[ ]* (?:
        (?P<start> (?: \\? \* ){3} [ ]* START [ ] OF [ ] TH.{1,15} PROJECT [ ] GUTENBERG (?: [^*]{0,300} \*{3} )?
                 | \* [ ]? END [ *]+ THE [ ] SMALL [ ] PRINT ) .*
        | [\\*]* [ ]* (?: THE [ ] )? END [ ] OF [ ] (?: TH\w+ [ ] )? (?: COPYRIGHTED [ ] )? PROJECT [ ] GUTENBERG .*
    )"""
)
LONGEST_HEADER = 50_000  # characters
CREDITS = re.compile(
    r"(?i)\A(?:\s*(?:(?:this )?e-?(?:text|book) (?:was )?)?(?:produced|prepared|transcribed|scanned) (?:by|from)\b"
    r"(?:.+\n?){1,8})+"
)
INSERTIONS = re.compile(
    r"\[(?:Illustration|Transcriber['’]s [Nn]ote|Footnote|Sidenote|Pg )[^\[\]]{0,3000}\](?!\(\S+\))"
)
PAGE_NUMBER = re.compile(r"(?i)[-–—\[ ]*(?:page )?(?:#|x{0,3}(?:ix|iv|v?i{0,3}))(?: ?(?:of|/) ?#)?[-–—\] ]*")
MARGIN = 3  # lines at the top and the bottom of a page that may be furniture


def is_finished(line: str) -> bool:
    """Whether it ends as a sentence does."""
    return line.rstrip("\"'”’»)]")[-1:] in ".!?…"


def without_gutenberg(texts: Iterable[str], tally: Tally) -> Iterator[str]:
    """The consecutive pieces of a file, less the header, credits and licence of each Gutenberg book in it."""
    is_gutenberg = ended = False
    for text in texts:
        is_gutenberg = is_gutenberg or "PROJECT GUTENBERG" in text or "Project Gutenberg" in text
        if not is_gutenberg:
            yield text
            continue
        kept, position, started = [], 0, False
        for boundary in [*BOUNDARY.finditer(text), None]:
            part = text[position : boundary.start() if boundary else None]
            if ended or (boundary and boundary["start"] and len(part) < LONGEST_HEADER):
                tally.add("gutenberg_licences", part)
            else:
                kept.append(tally.remove("gutenberg_credits", CREDITS, part) if started else part)
            if boundary:
                position, started, ended = boundary.end(), bool(boundary["start"]), not boundary["start"]
        yield tally.remove("notes", INSERTIONS, "".join(kept))


def without_page_furniture(text: str, tally: Tally) -> str:
    """Join pages that form feeds divide, less their numbers and the lines that recur at their edges."""
    if "\f" not in text:
        return text
    pages = [page.strip().split("\n") for page in text.split("\f") if page.strip()]
    recurring = Counter(shape for page in pages for shape in {*map(_shape, page[:MARGIN] + page[-MARGIN:])})

    def is_furniture(line: str) -> bool:
        shape = _shape(line)
        return bool(PAGE_NUMBER.fullmatch(shape)) or recurring[shape] > (2 if is_finished(shape) else 1)

    joined = []
    for page in pages:
        for edge in (0, -1):
            for _ in range(2 * MARGIN):
                if len(page) > 1 and is_furniture(page[edge]) and (line := page.pop(edge)).strip():
                    tally.add("page_furniture", line)
        joined.append("\n".join(page) + ("\n\n" if is_finished(page[-1].rstrip()) else "\n"))
    return "".join(joined)


def _shape(line: str) -> str:
    return re.sub(r"\d+", "#", " ".join(line.split()))
