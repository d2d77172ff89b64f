"""Text that comes with its own sentences, tags and lemmas: what its readers share, CoNLL-U and the BNC."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain

from sensecomp.annotate.read.characters import plain_characters
from sensecomp.annotate.read.documents import LONGEST_DOCUMENT, Document, Malformed, Origin, Tally
from sensecomp.annotate.read.fields import Speakers, header_fields, header_speakers, speaker_fields
from sensecomp.annotate.read.xml import elements
from sensecomp.annotate.tokens import NAMES, word_name
from sensecomp.annotate.trees import arc

# What the tags of Universal Dependencies, Penn, TreeTagger, CLAWS, STTS and EAGLES start with. The first match counts.
# VA and VM are auxiliaries and modals, except in EAGLES, whose main verbs are like VMIP3S0.
PARTS_OF_SPEECH = re.compile(
    r"(?P<PROPN>PROPN|NNP|NP|NE$|NAM)|(?P<NOUN>NOUN|NN|NOM|SUBST|ND1|NC|NMEA|NMON|N$)|(?P<NUM>NUM|CD|CRD|CARD|MC|MF)"
    r"|(?P<VERB>V(?![AM])|VM\w\w\d)|(?P<ADJ>ADJ|JJ|JK|AJ|AQ|A$)|(?P<ADV>ADV|RB|AV0|RR|RT|RL|RG|RA|REX)"
)
NO_LEMMA = {"", "_", "--", "<unknown>", "__undef__", "@card@", "@ord@"}
UNTAGGED = "_"
LONGEST_SENTENCE = 1000  # tokens

# A reader gives tokens, each the line `form tag word is_name arc` with tabs between, these marks, and at the start of
# each document or turn its origin.
GLUE, SENTENCE = "no space", "end of sentence"
Item = str | Origin

# CoNLL-U's comments. Those in `NO_FIELD` spell, number or annotate a sentence, and don't say where it comes from.
COMMENT = re.compile(r"#\s*(?:meta::|newdoc\s+)?(\w[\w.:-]*?(?: \w+)?)\s*(?:=|:\s)(.*)")
NO_FIELD = re.compile(
    r"(?i)(text|translit|translation|gloss|phonetic_text)([_ -](?!type|id|genre).*)?|.*[_ ]text|(.*_)?sent([_ -].*)?"
    r"|.*sentence.*|newpar.*|global\..*|s_id|s_type|s_prominence|transition|parallel_id|sound_url|comment|notes?"
)


def part_of_speech(tag: str) -> str:
    found = PARTS_OF_SPEECH.match(tag.upper())
    return str(found.lastgroup) if found else "X"


@lru_cache(maxsize=2**18)
def token(form: str, tag: str, lemma: str, pos: str = "") -> str:
    """`pos` is the tag that gives the class, if `tag` doesn't. The last cell is left empty, for an arc."""
    pos = part_of_speech(pos or tag)
    lemma = form if lemma.lower() in NO_LEMMA else lemma.split("|")[0] or lemma
    form, tag, lemma = ("_".join(plain_characters(text).split()) or "_" for text in (form, tag, lemma))
    return f"{form}\t{tag}\t{word_name(lemma, pos)}\t{int(pos in NAMES)}\t"


def documents(items: Iterable[Item]) -> Iterator[Document]:
    """Each token gains a last cell, which says whether a space follows it. Sentences with no tags become plain text."""
    sentences: list[str] = []
    tokens: list[str] = []
    size, tagged, origin = 0, True, Origin()
    for item in chain(items, [Origin()]):
        if item is GLUE:
            tokens[-1:] = [last[:-1] + "0" for last in tokens[-1:]]
            continue
        if item is not SENTENCE and isinstance(item, str):
            tokens.append(item + "\t1")
            if len(tokens) < LONGEST_SENTENCE:
                continue
        if tokens:
            has_tags = any(each.split("\t")[1] != UNTAGGED for each in tokens)
            if sentences and has_tags != tagged:
                yield _document(sentences, tagged, origin)
                sentences, size = [], 0
            sentences.append("\n".join(tokens)[:-1] + "0")
            size, tokens, tagged = size + len(sentences[-1]), [], has_tags
        if sentences and (isinstance(item, Origin) or size >= 4 * LONGEST_DOCUMENT):
            yield _document(sentences, tagged, origin)
            sentences, size = [], 0
        if isinstance(item, Origin):
            origin = item


def _document(sentences: list[str], tagged: bool, origin: Origin) -> Document:
    spelt = (re.sub(r"\t.*\n?", "", re.sub(r"\t.*1\n", " ", sentence)) for sentence in sentences)
    return Document("\n".join(spelt), tokens=sentences if tagged else (), origin=origin)


def read_conllu(lines: Iterable[str], tally: Tally) -> Iterator[Document]:
    """The words of a multiword token are read, and not its range. Empty nodes are passed over."""
    return documents(_conllu_items(lines))


class _Comments:
    """A field holds until it is given again or a document starts.

    But a file that repeats a value, as in `# speaker = Ann` over each sentence, means none where it gives none.
    """

    def __init__(self) -> None:
        self.place = ""
        self.fields: dict[str, str] = {}
        self.repeated: set[str] = set()

    def origin(self, comments: list[str], number: int) -> Iterator[Origin]:
        """That of the sentence under the comments, if it starts a document or a turn."""
        found = filter(None, map(COMMENT.match, comments))
        given = {comment[1]: comment[2].strip() for comment in found if not NO_FIELD.fullmatch(comment[1])}
        is_new = any(re.match(r"#\s*newdoc(\b|_id)", comment) for comment in comments)
        if "newdoc_id" in given or "newdoc" in given:
            given["id"] = given.pop("newdoc_id", "") or given.pop("newdoc", "")
        before, self.place = ({}, f"line {number}") if is_new else (self.fields, self.place)
        self.repeated.update(name for name, _ in given.items() & before.items())
        self.fields = {name: value for name, value in before.items() if name not in self.repeated} | given
        if is_new or self.fields != before:
            yield Origin(self.place, self.fields, number)


def _conllu_items(lines: Iterable[str]) -> Iterator[Item]:
    comments, above, is_first = _Comments(), [], True
    glued = range(0)  # the words of a range that no space follows
    for number, line in enumerate(lines, 1):
        cells = line.rstrip("\n").split("\t")
        if line.startswith("#") or line.isspace():
            glued, is_first = range(0), True
            above.append(line)
            yield SENTENCE
            continue
        if is_first:
            yield from comments.origin(above, number)
            above, is_first = [], False
        if len(cells) < 10 or not (found := re.fullmatch(r"([0-9]{1,9})(?:-([0-9]{1,9})|(\.[0-9]+))?", cells[0])):
            raise Malformed(f"line {number} is not a word's number and nine more cells, with tabs between. Mend it")
        elif found[2]:
            first, last = int(found[1]), int(found[2])  # `don't` is written as its words are, and `zum` is not
            glued = range(last if cells[1].isalpha() else first, last + 1 if "SpaceAfter=No" in cells[9] else last)
        elif not found[3]:
            _, form, lemma, universal, own = cells[:5]
            fine = own if own != "_" and (len(own) <= 6 or universal == "_") else ""  # long ones are too many to learn
            word = token(form, f"{universal} {fine}", lemma, own if universal == "_" else universal)
            yield word + arc(cells[0], cells[6], cells[7])
            if "SpaceAfter=No" in cells[9] or int(found[1]) in glued:
                yield GLUE


def read_bnc(lines: Iterable[str], tally: Tally) -> Iterator[Document]:
    """The XML edition. The class follows `c5`: `pos` counts determiners as adjectives and particles as adverbs."""
    return documents(_bnc_items(lines))


def _bnc_items(lines: Iterable[str]) -> Iterator[Item]:
    fields: dict[str, str] = {}
    speakers: Speakers = {}
    last = None
    for number, sentence in enumerate(elements(lines, ("s", "teiHeader"))):
        if sentence.tag == "teiHeader":
            fields, speakers = header_fields(sentence), header_speakers(sentence)
            continue
        speaker = speaker_fields(next((turn.attrib for turn in sentence.iterancestors("u", "sp")), {}), speakers)
        if speaker != last:
            yield Origin("", fields | speaker, number)
            last = speaker
        for word in sentence.iter("w", "c"):
            text = "".join(word.itertext())
            tag = word.get("c5", word.get("pos", "")).split("-")[0]  # of AJ0-NN1, the first is the likelier
            if text.strip():
                yield token(text.strip(), tag, word.get("hw", ""))
                if not text[-1].isspace() and not (word.tail or "").isspace():
                    yield GLUE
        yield SENTENCE
