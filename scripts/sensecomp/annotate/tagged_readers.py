"""One reader for each format of tagged text. Its own sentences, tags and lemmas are kept."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain, islice

from sensecomp.annotate.documents import LONGEST_DOCUMENT, Document, Malformed
from sensecomp.annotate.readers import elements
from sensecomp.annotate.tokens import NAMES, word_name

# What the tags of Universal Dependencies, Penn, TreeTagger, CLAWS and STTS start with. The first match counts.
PARTS_OF_SPEECH = re.compile(
    r"(?P<PROPN>PROPN|NNP|NP|NE$|NAM)|(?P<NOUN>NOUN|NN|NOM|SUBST)|(?P<NUM>NUM|CD|CRD|CARD)|(?P<VERB>V(?![AM]))"
    r"|(?P<ADJ>ADJ|JJ|AJ)|(?P<ADV>ADV|RB|AV0|RR)"
)
STRUCTURE = re.compile(r"<[/?!]?([\w-]*)[^\t]*>\s*$")
LONGEST_SENTENCE = 1000  # tokens

# A reader gives tokens, each the line `form tag word is_name` with tabs between, and these marks.
GLUE, SENTENCE, DOCUMENT = "no space", "end of sentence", "end of document"


@lru_cache(maxsize=2**18)
def token(form: str, tag: str, lemma: str, pos: str = "") -> str:
    found = PARTS_OF_SPEECH.match((pos or tag).upper())
    pos = str(found and found.lastgroup)
    lemma = form if lemma in ("", "_", "<unknown>", "@card@", "@ord@") else lemma.split("|")[0] or lemma
    form, tag, lemma = ("_".join(unicodedata.normalize("NFC", text).split()) or "_" for text in (form, tag, lemma))
    return f"{form}\t{tag}\t{word_name(lemma, pos)}\t{int(pos in NAMES)}"


def documents(items: Iterable[str]) -> Iterator[Document]:
    """Each token gains a last cell, which says whether a space follows it."""
    sentences: list[str] = []
    tokens: list[str] = []
    size = 0
    for item in chain(items, [DOCUMENT]):
        if item is GLUE:
            tokens[-1:] = [last[:-1] + "0" for last in tokens[-1:]]
            continue
        if item is not SENTENCE and item is not DOCUMENT:
            tokens.append(item + "\t1")
            if len(tokens) < LONGEST_SENTENCE:
                continue
        if tokens:
            sentences.append("\n".join(tokens)[:-1] + "0")
            size, tokens = size + len(sentences[-1]), []
        if sentences and (item is DOCUMENT or size >= 4 * LONGEST_DOCUMENT):
            spelt = (re.sub(r"\t.*\n?", "", re.sub(r"\t.*1\n", " ", sentence)) for sentence in sentences)
            yield Document("\n".join(spelt), tokens=sentences)
            sentences, size = [], 0


def read_conllu(lines: Iterable[str]) -> Iterator[str]:
    """The words of a multiword token are read, and not its range. Empty nodes are passed over."""
    glued = range(0)  # the words of a range that no space follows
    for number, line in enumerate(lines, 1):
        cells = line.rstrip("\n").split("\t")
        if line.startswith("#") or line.isspace():
            glued = range(0)
            yield DOCUMENT if re.match(r"#\s*newdoc\b", line) else SENTENCE
        elif len(cells) < 10 or not (found := re.fullmatch(r"([0-9]{1,9})(?:-([0-9]{1,9})|(\.[0-9]+))?", cells[0])):
            raise Malformed(f"line {number} is not a word's number and nine more cells, with tabs between. Mend it")
        elif found[2]:
            first, last = int(found[1]), int(found[2])  # `don't` is written as its words are, and `zum` is not
            glued = range(last if cells[1].isalpha() else first, last + ("SpaceAfter=No" in cells[9]))
        elif not found[3]:
            _, form, lemma, universal, own = cells[:5]
            fine = own if own != "_" and (len(own) <= 6 or universal == "_") else ""  # long ones are too many to learn
            yield token(form, f"{universal} {fine}", lemma, own if universal == "_" else universal)
            if "SpaceAfter=No" in cells[9] or int(found[1]) in glued:
                yield GLUE


def read_vertical(lines: Iterable[str]) -> Iterator[str]:
    """A word, its tag and its lemma on each line, between lines of XML-like tags. The lemma may precede the tag."""
    lines = iter(lines)
    head = list(islice(lines, 2000))
    rows = [cells for line in head if len(cells := line.rstrip("\n").split("\t")) >= 3 and cells[0].isalpha()]
    lemma = max((2, 1), key=lambda column: sum(row[column][:2].lower() == row[0][:2].lower() for row in rows))
    suffixed = 2 * sum(row[lemma][-2:-1] == "-" for row in rows) > len(rows)  # as Sketch Engine writes `bank-n`
    marked = any(line.startswith(("<s>", "<s ")) for line in head)
    if len(rows) > 500 and sum(token(row[0], row[3 - lemma], "").endswith("-n\t0") for row in rows) < len(rows) / 100:
        raise Malformed("its tags show no nouns, so its tagset is unknown. Convert it to CoNLL-U")

    @lru_cache(maxsize=2**18)
    def items(line: str) -> tuple[str, ...] | None:
        if found := STRUCTURE.match(line):
            return {"text": (DOCUMENT,), "doc": (DOCUMENT,), "s": (SENTENCE,), "p": (SENTENCE,), "g": (GLUE,)}.get(
                found[1], ()
            )
        if line.isspace():
            return (SENTENCE,)
        if len(cells := line.rstrip("\n").split("\t")) < 3:
            return None
        word = token(cells[0], cells[3 - lemma], re.sub(r"-[a-z]$", "", cells[lemma]) if suffixed else cells[lemma])
        return (word, SENTENCE) if not marked and cells[0] in (".", "!", "?") else (word,)

    for number, line in enumerate(chain(head, lines), 1):
        if (read := items(line)) is None:
            raise Malformed(f"line {number} is not a word, a tag and a lemma, with tabs between. Mend it")
        yield from read


def read_bnc(lines: Iterable[str]) -> Iterator[str]:
    """The XML edition. Of an ambiguous tag such as AJ0-NN1, the first is the likelier."""
    for sentence in elements(lines, ("s", "teiHeader")):
        for word in sentence.iter("w", "c") if sentence.tag == "s" else ():
            text, tag = "".join(word.itertext()), word.get("c5", "").split("-")[0]
            if text.strip():
                yield token(
                    text.strip(),
                    tag,
                    word.get("hw", ""),
                    tag if tag.startswith(("NP", "VM", "CRD")) else word.get("pos", ""),
                )
                if not text[-1].isspace() and not (word.tail or "").isspace():
                    yield GLUE
        yield SENTENCE
