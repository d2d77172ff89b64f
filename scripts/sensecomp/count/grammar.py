"""Read a grammar file, as docs/grammar.md describes it. The plan reads it too, so this needs only plain Python."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, TypedDict

from sensecomp.errors import InputError
from sensecomp.files.decoding import read_lines
from sensecomp.files.locate import workflow_root

AUTO = ("english", "any")  # the built-in grammars; the first that knows a corpus's tags is used
BUILT_IN = ("unknown", "edge", "punctuation", "comma", "hyphen")  # kinds that every grammar has
HEAD, DEPENDENT, MARKER = "1", "2", "3"
SLOT, NONE = "{}", "none"  # in a relation's name, the marker's lemma; the relation of a word that is to have none
SECTIONS = ("relations", "trees", "words", "phrases", "patterns")
ITEM = re.compile(r"(?:(?P<role>[123]):)?(?P<negated>!)?(?P<names>\w+(?:\|\w+)*)(?P<repeat>[?*+])?")
TERM = re.compile(r'(?:["“](?P<lemma>[^"“”]+)["”](?:/|$))?(?:-(?P<word_class>[nvjrxNVJRX])|(?P<tag>[^"“”]*))')
LONGEST = 30  # items on one side of a pattern's dependent


class Source(TypedDict):
    """A grammar as it passes from the config to the jobs, and into the store."""

    name: str
    lines: list[str]  # without comments
    trees: bool  # whether a corpus's own are read


class Term(NamedTuple):
    """The words with this lemma, class and tag, each of which may be left open, are of this kind."""

    kind: str
    lemma: str | None
    word_class: str | None
    tag: str  # it may have wildcards


class Item(NamedTuple):
    kinds: frozenset[str]
    optional: bool = False
    repeated: bool = False
    role: str | None = None


@dataclass
class Grammar:
    relations: dict[str, str] = field(default_factory=dict)  # each with its name as its dependent sees it
    labels: list[tuple[str, str]] = field(default_factory=list)  # of a tree, each with its relation
    terms: list[Term] = field(default_factory=list)
    phrases: dict[str, list[Item]] = field(default_factory=dict)
    patterns: list[tuple[str, list[Item]]] = field(default_factory=list)

    @property
    def kinds(self) -> list[str]:
        return list(dict.fromkeys([*BUILT_IN, *(term.kind for term in self.terms)]))

    def add(self, section: str, name: str, words: list[str]) -> None:
        """One line. Its fault is a ValueError. Letter case counts only in tags and labels, which are the corpus's."""
        name, words = name.lower(), words if section in ("trees", "words") else [word.lower() for word in words]
        if section == "relations":
            if len(words) > 1 or (SLOT in name) != (SLOT in words[0]):
                raise ValueError(f"give one name for the other direction, with {SLOT} in both names or in neither")
            if {name, words[0]} & {*self.relations, *self.relations.values(), SLOT, NONE}:
                raise ValueError("one of these names is taken. Choose another")
            self.relations[name] = words[0]
        elif section == "trees":
            _check(name, [*self.relations, SLOT, NONE], "relations")
            self.labels += [(label, name) for label in words]
        elif section == "words":
            if self.phrases or self.patterns:
                raise ValueError("put [words] before [phrases] and [patterns]")
            self.terms += [term for word in words for term in _terms(name, word)]
        elif section == "phrases":
            if name in self.phrases or name in self.kinds:
                raise ValueError(f"the name {name} is taken. Choose another")
            self.phrases[name] = [item for word in words for item in self._items(word)]
        else:
            _check(name, [*self.relations, NONE], "relations")
            items = [item for word in words for item in self._items(word)]
            roles = [DEPENDENT] if name == NONE else [HEAD, DEPENDENT, MARKER] if SLOT in name else [HEAD, DEPENDENT]
            if sorted(item.role for item in items if item.role) != roles:
                raise ValueError(f"label one word each with {' and '.join(f'{role}:' for role in roles)}, and no more")
            middle = [item.role for item in items].index(DEPENDENT)
            if max(middle, len(items) - middle - 1) > LONGEST:
                raise ValueError(f"it has over {LONGEST} items on one side of word 2, with its phrases. Shorten it")
            self.patterns.append((name, items))

    def _items(self, word: str) -> list[Item]:
        if word in self.phrases:
            return self.phrases[word]
        if not (found := ITEM.fullmatch(word)) or (found["role"] and found["repeat"]):
            raise ValueError(f"can't read {word}. Write it like noun, adjective|noun*, !noun or 2:noun, with no spaces")
        kinds: set[str] = set()
        for name in found["names"].split("|"):
            _check(name, [*self.kinds, *self.phrases], "words")
            first, *rest = self.phrases.get(name, [Item(frozenset([name]))])
            if rest or first.optional or first.repeated or first.role:
                raise ValueError(f"{name} is not exactly one word. Write it alone, with none of 1: ! | ? * +")
            kinds |= first.kinds
        kinds = set(self.kinds) - kinds if found["negated"] else kinds
        return [Item(frozenset(kinds), found["repeat"] in ("?", "*"), found["repeat"] in ("*", "+"), found["role"])]


def find_grammars(chosen: str, folder: Path = Path()) -> list[Source]:
    """Those to try, for the config's `relations.grammar`. A fault in one is an error here."""
    files = {name: workflow_root() / f"resources/grammars/{name}.txt" for name in AUTO}
    if chosen != "auto":
        files = {chosen: files.get(chosen, folder / Path(chosen).expanduser())}
    sources = []
    for file in files.values():
        if not file.is_file():
            raise InputError(f"Config key relations.grammar: there is no file {file}. Name one, or set it to auto.")
        lines = list(map(_plain, read_lines(file)))
        read_grammar(str(file), lines)
        sources.append(Source(name=file.name, lines=[line for line in lines if line], trees=True))
    return sources


def read_grammar(name: str, lines: Iterable[str]) -> Grammar:
    grammar = Grammar()
    for number, section, line in _in_sections(lines):
        try:
            if section not in SECTIONS:
                raise ValueError(f"start a section with one of [{'], ['.join(SECTIONS)}]")
            if line.startswith("["):
                continue
            left, _, right = line.partition("=")
            if len(left.split()) != 1 or not right.split():
                raise ValueError("write one name, then =, then what it stands for")
            grammar.add(section, left.strip(), right.split())
        except ValueError as error:
            raise InputError(f"{name}, line {number}: {error}.") from None
    if not grammar.patterns and not grammar.labels:
        raise InputError(f"{name} finds no relations. Give it [patterns] or [trees].")
    return grammar


def _plain(line: str) -> str:
    """Without its comment, and with accents encoded as they are in the corpus."""
    return unicodedata.normalize("NFC", " ".join(re.sub(r"(^|\s)#.*", "", line).split()))


def _in_sections(lines: Iterable[str]) -> Iterator[tuple[int, str, str]]:
    section = ""
    for number, line in enumerate(lines, 1):
        if line.startswith("["):
            section = line.strip("[ ]").lower()
        if line:
            yield number, section, line


def _terms(kind: str, word: str) -> list[Term]:
    if not kind.isidentifier() or kind in BUILT_IN:
        raise ValueError(f"a kind of word can't be called {kind}. Choose another name, of letters and _")
    if not (found := TERM.fullmatch(word)):
        raise ValueError(f'can\'t read {word}. Write it like NN*, -n, "and|or" or "that"/IN')
    lemmas = filter(None, found["lemma"].lower().split("|")) if found["lemma"] else [None]
    word_class = found["word_class"] and found["word_class"].lower()
    return [Term(kind, lemma, word_class, found["tag"] or "*") for lemma in lemmas]


def _check(name: str, known: Collection[str], section: str) -> None:
    if name not in known:
        raise ValueError(f"{name} is not defined above. Add it to [{section}], or use one of {', '.join(known)}")
