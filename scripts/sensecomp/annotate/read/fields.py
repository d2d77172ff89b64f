"""What a file says about a document: a row's other cells, a tag's attributes, a header, or front matter."""

import html
import re
import tomllib
from collections.abc import Mapping
from datetime import datetime, time
from functools import lru_cache

from sensecomp.annotate.read.xml import Element

LONGEST_VALUE = 500  # characters
UNPRINTABLE = r"[\0-\x1f\x7f-\x9f\ud800-\udfff]"
ENTITY = re.compile(r"&#?\w{1,32};")
# A value ends where the next attribute starts, since WikiExtractor leaves the quotes in a title as they are.
ATTRIBUTE = re.compile(r"""\s([\w:.-]++)\s*=\s*("[^"]*+(?:"[^"]*+)*?"|'[^']*+'|[^\s>]++)(?=\s+[\w:.-]+\s*=|\s*/?>)""")
# Where a TEI or BNC header has each field, the best place first. `publicationStmt` dates only the electronic edition.
HEADER = {
    "title": ("titleStmt/title", "sourceDesc//title"),
    "author": ("titleStmt/author", "sourceDesc//author", "correspAction[@type='sent']/persName"),
    "date": (
        *("creation//date", "origDate", "correspAction[@type='sent']/date", "bibl[@type='firstEdition']//date"),
        *("creation[@date]", "sourceDesc//date", "recording[@date]", "setting/date"),
    ),
    "genre": ("term[@type='genre']", "term[@type='genreTitle']", "classCode", "keywords/term", "catRef"),
}
XML_ID = "{http://www.w3.org/XML/1998/namespace}id"
# What is kept of a speaker, as `speaker.sex` and so on
TRAITS = ("sex", "gender", "age", "ageGroup", "role", "soc", "dialect", "occupation")

Speakers = dict[str, dict[str, str]]  # the fields of each, by id


def spelt(value: object) -> str:
    """As a spreadsheet shows it: 1850, and not 1850.0. It is empty if there is no value."""
    if type(value) in (str, int):
        return str(value)
    if isinstance(value, list):
        return "; ".join(filter(None, (spelt(item) for item in value[:LONGEST_VALUE])))
    if value is None or isinstance(value, bytes | dict) or value != value:  # the last is true of NaN
        return ""
    if isinstance(value, datetime) and value.time() == time():
        return str(value.date())
    return str(value).lower() if isinstance(value, bool) else str(value).removesuffix(".0")


def flat(fields: Mapping[str, object], prefix: str = "") -> list[tuple[str, str]]:
    """The names and values, each on one line. `{"meta": {"year": 1850}}` has the field `meta.year`."""
    pairs = []
    for name, value in fields.items():
        if isinstance(value, dict):
            pairs += flat(value, f"{prefix}{name}.")
        elif (text := _one_line(spelt(value))) and (name := _name(prefix + name)):
            pairs.append((name, text[:4] if text[4:] == ".0" else text))  # pandas writes years so in a column with gaps
    return pairs


def _one_line(text: str) -> str:
    if len(text) > LONGEST_VALUE:
        text = text[: LONGEST_VALUE - 1] + "…"
    return text.strip() if text.isprintable() else " ".join(re.sub(UNPRINTABLE, " ", text).split())


_name = lru_cache(maxsize=1024)(_one_line)


def attributes(tag: str) -> dict[str, str]:
    return {name: unescape(value[1:-1] if value[0] in "\"'" else value) for name, value in ATTRIBUTE.findall(tag)}


def unescape(text: str) -> str:
    """Only whole entities: `html.unescape` would also find one in `R&notes`."""
    return ENTITY.sub(lambda entity: html.unescape(entity[0]), text) if "&" in text else text


def header_fields(header: Element) -> dict[str, str]:
    """Of a `<teiHeader>`, with the id of the text that it heads."""
    text = header if header.getparent() is None else header.getparent()
    fields = {"id": text.get(XML_ID) or text.get("id", "")}
    for name, places in HEADER.items():
        for place in places:
            path = ".//" + re.sub(r"(^|/)(?=\w)", r"\1{*}", place)
            if values := list(filter(None, (_value(element, name) for element in header.iterfind(path)))):
                fields[name] = "; ".join(values) if name == "author" else values[0]
                break
    return {name: value for name, value in fields.items() if value}


def header_speakers(header: Element) -> Speakers:
    speakers = {}
    for person in header.iter("{*}person", "{*}personGrp"):
        fields = {}
        for trait, tag in [("name", "persName"), *zip(TRAITS, TRAITS)]:
            child = person.find(f"{{*}}{tag}")
            written = "" if child is None else child.get("value") or _value(child, "author")
            fields[f"speaker.{trait}"] = person.get(tag) or written
        speakers[person.get(XML_ID) or person.get("id", "")] = {name: text for name, text in fields.items() if text}
    return speakers


def speaker_fields(tag: Mapping[str, str], speakers: Speakers) -> dict[str, str]:
    """From the attributes of a `<u>` or an `<sp>`. Several who speak at once have no traits."""
    who = (tag.get("who") or tag.get("speaker", "")).replace(" #", "; ").lstrip("#")
    own = {f"speaker.{trait}": tag[trait] for trait in TRAITS if trait in tag}
    return {"speaker": who, **speakers.get(who, {}), **own} if who else own


def _value(element: Element, name: str) -> str:
    keys = {"date": ("when", "when-iso", "value", "date"), "genre": ("target",)}.get(name, ())
    spaced = name == "author"  # the parts of a name often have no space between them
    written = " ".join((" " if spaced else "").join(element.itertext()).split()).replace(" ,", ",")
    bound = element.get("from") or element.get("notBefore", "")
    value = next(filter(None, map(element.get, keys)), written or bound).lstrip("#")
    return "" if value.startswith("0000") else value  # the BNC's unknown date


def front_matter(source: str) -> Mapping[str, object]:
    """TOML, or YAML's outermost keys. YAML is read leniently and as text, so `title: Emma: a novel` is no fault."""
    found = re.match(r"(?s)\s*(---|\+\+\+) *\n(.*?\n)(?:\1|\.\.\.) *(?:\n|\Z)", source)
    if not found:
        return {}
    if found[1] == "+++":
        try:
            return tomllib.loads(found[2])
        except tomllib.TOMLDecodeError:
            return {}
    fields = {}
    for name, value in re.findall(r"(?m)^(\w[\w .-]*):(?!\S)(.*(?:\n[ \t-].*)*)", found[2]):
        if re.match(r"\s*\n\s*[\w-]+:\s", value):  # keys within a key
            continue
        if re.fullmatch(r"(?s)\s*\[.*\]\s*", value):
            items = re.findall(r"""\s*("[^"]*"|'[^']*'|[^,]+)""", value.strip()[1:-1])
        else:
            items = re.split(r"\n\s*- ", value)
        fields[name] = [_scalar(item.strip()) for item in items]
    return fields


def _scalar(text: str) -> str:
    if quoted := re.fullmatch(r"""(?s)(["'])(.*)\1(\s+#.*)?""", text):
        return quoted[2].replace("''", "'").replace('\\"', '"')
    return re.sub(r"\A[|>][+-]?\s|(?:\A|\s)#.*|\A(?:~|null)\Z", "", text)
