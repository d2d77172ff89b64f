"""TEI: the reading text of each `<body>`, as its author left it and its editor corrected it."""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import itemgetter

from sensecomp.annotate.read.documents import Document, Origin, Tally, chunks
from sensecomp.annotate.read.fields import Speakers, header_fields, header_speakers, speaker_fields
from sensecomp.annotate.read.hyphens import HYPHENS, MARKS, join_broken_words
from sensecomp.annotate.read.xml import Element, elements

PARAGRAPHS = ("p", "ab", "l", "u", "s")  # unless inside another of them
PASSAGES = ("item", "cell", "quote", "q", "said", "seg")  # read even outside a paragraph
SET_APART = {*PARAGRAPHS, "item", "cell", "label", "lg", "list", "addrLine", "dateline", "salute", "signed"}
LEFT_OUT = {
    "head": "headings",
    **dict.fromkeys(("del", "surplus"), "deletions"),
    **dict.fromkeys(("note", "noteGrp", "figure", "figDesc", "desc", "index", "interp", "formula"), "notes"),
    **dict.fromkeys(("stage", "speaker", "castList"), "stage_directions"),
    **dict.fromkeys(("fw", "metamark"), "page_furniture"),
    **dict.fromkeys(("am", "wit", "witDetail", "certainty", "binaryObject"), "markup"),
}
ALTERNATIVES = {"choice", "app", "rdgGrp"}  # of their children, the first preferred one is read, or else the first
PREFERRED = ("corr", "reg", "expan", "ex", "lem")
BREAKS = {"lb", "pb", "cb", "milestone"}
PAGES = {"pb", "cb", "page", "column", "folio", "leaf", "sheet", "gathering", "signature"}  # as breaks or their units
NAMES = {
    *("forename", "surname", "roleName", "addName", "genName", "nameLink", "persName", "orgName", "name"),
    *("placeName", "settlement", "district", "region", "country"),
}
IN_WORD = {"no", "inword", "worddiv", "nobreak", "hyphen", "shy", "char:eolhyphen", "char:eolunhyphen", "weak"}

# Marks in the text as it is gathered. XML allows none of these characters.
JOIN = "\x01"  # the word goes on, whatever space lies around
APART = "\x02"  # a space, if words would otherwise touch
END = "\x03"  # of a paragraph
PAGE = "\x04"  # a line's end after a hyphen, and otherwise nothing: many editions leave one inside a word unmarked
TURN = "\x05"  # another speaker


def read_tei(lines: Iterable[str], tally: Tally) -> Iterator[Document]:
    """The turns are cut apart last, since the whole text's spelling decides how a broken word is joined."""
    origins: deque[Origin] = deque()  # one for each TURN that is not yet cut at

    def paragraphs() -> Iterator[tuple[Element, str]]:
        names = ("teiHeader", *PARAGRAPHS, *PASSAGES, *LEFT_OUT, *ALTERNATIVES)
        text, number, headed, fields, last = Origin(), 0, None, {}, None
        speaker: dict[str, str] | None = None
        speakers: Speakers = {}  # a corpus's header may list them for all its texts
        for i, block in enumerate(elements(lines, tuple(f"{{*}}{name}" for name in names))):
            if _name(block) == "teiHeader":
                headed, fields = block.getparent(), header_fields(block)
                speakers |= header_speakers(block)
            elif bodies := list(block.iterancestors("{*}body")):  # a letter within a novel has its own
                if bodies[-1] is not last:
                    last, number, above = bodies[-1], number + 1, list(block.iterancestors())
                    is_alone = number == 1 and not {"teiCorpus", "group"} & {*map(_name, above)}
                    text, speaker = (
                        Origin("" if is_alone else f"text {number}", fields if headed in above else {}),
                        None,
                    )
                spoken = block if _name(block) == "u" else next(block.iterancestors("{*}sp"), None)
                before, speaker = speaker, {} if spoken is None else speaker_fields(spoken.attrib, speakers)
                if speaker != before:
                    origins.append(Origin(text.place, {**text.fields, **speaker}, i))
                yield bodies[0], ("" if speaker == before else TURN) + _text(block, tally) + END

    origin = Origin()
    for _, group in groupby(paragraphs(), itemgetter(0)):
        for chunk in chunks(text for _, text in group):
            for i, text in enumerate(_resolved(chunk, tally).split(TURN)):
                origin = origins.popleft() if i else origin
                if text.strip():
                    yield Document(text, origin=origin)


def _text(element: Element, tally: Tally) -> str:
    name = _name(element)
    if name in LEFT_OUT and not (name == "del" and next(element.iterancestors("{*}restore"), None) is not None):
        tally.add(LEFT_OUT[name], " ".join(element.itertext()))
        return "" if name in ("del", "surplus", "am", "desc", "metamark") else APART
    if name in ALTERNATIVES and len(element):
        chosen = next((child for child in element if _name(child) in PREFERRED), element[0])
        tally.add("variants", " ".join(text for child in element if child is not chosen for text in child.itertext()))
        return _text(chosen, tally)
    if name in BREAKS or name in ("g", "pc", "c"):
        marks = {element.get(key, "").lower() for key in ("break", "type", "rend", "ref", "force")}
        if marks & IN_WORD and (name in BREAKS or (element.text or "-") in f"{HYPHENS}=¬⸗\xad"):
            return JOIN
        if name in BREAKS:
            unit = element.get("unit", name).lower()
            if unit in ("lb", "line") or "yes" in marks:
                return "\n"
            return PAGE if unit in PAGES else APART
    parts = [element.text or "", *(part for child in element for part in (_text(child, tally), child.tail or ""))]
    if name in ("subst", "gap"):  # they hold no text of their own, so any space in them is only layout
        return "".join(parts[1::2]) if element.get("unit", "char").startswith(("char", "letter")) else APART
    text = "".join(parts)
    if name == "ref" and not any(map(str.isalpha, text)) and _points_to_note(element):
        return APART
    if name in NAMES and not element.tail and not text.endswith(("'", "’", *HYPHENS)):
        following = element.getnext()
        return text + APART if following is not None and _name(following) in NAMES else text
    if name in PARAGRAPHS and not any(_name(ancestor) in PARAGRAPHS for ancestor in element.iterancestors()):
        return f"{END}{text}{END}"
    if name in SET_APART or name == "space":
        return f"{APART}{text}{APART}"
    return f" {text}" if name == "w" and element.get("part", "N") in "NI" else text


def _points_to_note(ref: Element) -> bool:
    """It leads to a place within a document, or its mark touches the word before."""
    previous = ref.getprevious()
    before = ref.getparent().text if previous is None else previous.tail
    return "#" in ref.get("target", "") or (before or "")[-1:].isalpha()


def _name(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def _resolved(text: str, tally: Tally) -> str:
    """One paragraph a line, with the marks gone."""
    text = re.sub(rf"{PAGE}(?<=[^\W\d_][{MARKS}].)(?=[{PAGE}{APART}]*[^\W\d_])", "\n", text).replace(PAGE, "")
    if JOIN in text:
        pieces = [piece.strip(f" \t\n{APART}") for piece in text.split(JOIN)]
        tally.cases["broken_words"] += sum(map(bool, pieces[1:]))
        text = "".join(piece.removesuffix("¬").removesuffix("⸗").removesuffix("=") + JOIN for piece in pieces)
        text = re.sub(f"(?<=[{HYPHENS}]){JOIN}", "\n", text).replace(JOIN, "")  # that hyphen may be the word's own
    text = re.sub(rf"{APART}{APART}*(?=[\s.,;:!?)\]”’—{END}])", "", text).replace(APART, " ")
    return join_broken_words(text, tally).replace("\n", " ").replace(END, "\n")
