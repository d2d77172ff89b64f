"""Find grammatical relations: by a grammar's patterns over tags, or in the trees that a corpus came with."""

from collections import Counter
from collections.abc import Sequence
from fnmatch import fnmatchcase
from functools import cache
from typing import NamedTuple

import numpy as np
from numba import njit

from sensecomp.corpus import Corpus
from sensecomp.corpus.occurrences import Occurrences
from sensecomp.corpus.text import AFTER_COMMA, AFTER_HYPHEN, AFTER_PUNCTUATION, LABEL_SHIFT, TAG_SHIFT, Text
from sensecomp.corpus.vocabulary import CLASSES, Vocabulary
from sensecomp.count.grammar import BUILT_IN, DEPENDENT, HEAD, MARKER, NONE, SLOT, Item, Source, read_grammar
from sensecomp.errors import InputError
from sensecomp.numeric.arrays import offsets_of

UNKNOWN, EDGE, PUNCTUATION, COMMA, HYPHEN = range(len(BUILT_IN))
NOTHING, MARKS = -1, -2  # in place of a relation's number; the second is for a tree's preposition
SIGNS = np.zeros(1 << TAG_SHIFT, np.int32)  # by a mark's flags, the kind of punctuation before the word, or 0
for flag, sign in ((AFTER_PUNCTUATION, PUNCTUATION), (AFTER_HYPHEN, HYPHEN), (AFTER_COMMA, COMMA)):
    SIGNS[np.arange(len(SIGNS)) & flag > 0] = sign
MOST_UNKNOWN = 0.05  # of the words, for a grammar to fit a corpus
LEAST_LABELLED = 0.15  # of the words in trees, those whose label it must know; in Universal Dependencies, half


class Links(NamedTuple):
    """Each from a head to its dependent."""

    sentences: np.ndarray  # index into those that were parsed
    heads: np.ndarray  # positions in the text
    dependents: np.ndarray
    relations: np.ndarray  # `Parser.name` names them


class Collocates(NamedTuple):
    uses: np.ndarray  # index into the occurrences
    contexts: np.ndarray  # each a relation and a word: see `Parser.split`


class Patterns(NamedTuple):
    """A grammar's patterns as arrays. Their items stand in one list, each side's in order from the dependent out."""

    accepts: np.ndarray  # (items, kinds + 1); none accepts the last, which lies beyond a sentence's edges
    repeats: np.ndarray  # (items, 2): the least and the most
    table: np.ndarray  # (patterns, 6): where its left items start, its right ones start and end; head, marker, relation
    candidates: np.ndarray  # (kinds before, kinds, patterns + 1): those that a word may be the dependent of, then -1


class Parser:
    def __init__(self, source: Source, vocabulary: Vocabulary) -> None:
        self.source, self.grammar, self.vocabulary = source, read_grammar(source["name"], source["lines"]), vocabulary
        self._reads_trees = source["trees"] and bool(self.grammar.labels)
        self.width = len(vocabulary) + 1  # a new text's unknown words have the last id
        self._names = [name for pair in self.grammar.relations.items() for name in pair]
        self._symmetric = np.array([name == other for name, other in self.grammar.relations.items()])
        self._lemmas = sorted({term.lemma for term in self.grammar.terms if term.lemma})
        # What a grammar can ask of a word: its class, and which of the grammar's lemmas it has, if any.
        self._sorts = np.full(self.width, CLASSES.index("x"), np.int32)
        for number, word_class in enumerate(CLASSES):
            self._sorts[:-1][vocabulary.classes == word_class.encode()] = number
            for place, lemma in enumerate(self._lemmas, 1):
                if (word := vocabulary.find(f"{lemma}-{word_class}")) is not None:
                    self._sorts[word] = place * len(CLASSES) + number
        self._kinds, self._patterns = cache(self._kinds_under), self._compile()

    def name(self, relation: int) -> str:
        """A relation's number says which it is, from which end it is seen, and its marker, such as a preposition."""
        marker, base = divmod(int(relation), len(self._names))
        return self._names[base].replace(SLOT, self.vocabulary.name(marker - 1).removesuffix("-x") if marker else "")

    def has_marker(self, relation: int) -> bool:
        return relation >= len(self._names)

    def split(self, contexts: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Their relations and their words."""
        return np.divmod(contexts, self.width)

    def links(self, text: Text, starts: np.ndarray, ends: np.ndarray) -> Links:
        """In the sentences with these bounds. A word has at most one head."""
        assert text.marks is not None
        bounds, sentences = offsets_of(ends - starts), np.repeat(np.arange(len(starts), dtype=np.int32), ends - starts)
        places = np.arange(bounds[-1], dtype=np.int32) + (starts - bounds[:-1]).astype(np.int32)[sentences]
        words, marks = text.words[places], text.marks[places]
        kinds = self._kinds(tuple(text.tags))[self._sorts[words], marks >> TAG_SHIFT]
        found = np.full((3, len(places)), NOTHING, np.int32)  # each word's head, relation and marker
        _match_all(kinds, SIGNS[marks & len(SIGNS) - 1], bounds, *self._patterns, found)
        if self._reads_trees and text.trees is not None:
            trees = text.trees[places]
            found = np.where(trees > 0, self._read_trees(trees, text.labels, sentences), found)
        linked = np.flatnonzero(found[1] >= 0)
        heads, relations, markers = found[:, linked]
        markers = np.where(markers >= 0, words[markers].astype(np.int64) + 1, 0)
        relations = 2 * relations + np.where(markers < self.width, markers, 0) * len(self._names)
        return Links(sentences[linked], places[heads], places[linked], relations)

    def _read_trees(self, trees: np.ndarray, labels: Sequence[str], sentences: np.ndarray) -> np.ndarray:
        relations = np.array([self._number(self._relation_of(label)) for label in labels])[trees >> LABEL_SHIFT]
        own, markers = np.arange(len(trees)), np.full(len(trees), NOTHING)
        heads = own + trees.astype(np.int16)
        inside = (heads >= 0) & (heads < len(trees)) & (sentences.take(heads, mode="clip") == sentences)
        relations[~inside | (heads == own)] = NOTHING
        marking = np.flatnonzero(relations == MARKS)
        marked, first = np.unique(heads[marking], return_index=True)
        markers[marked] = marking[first]
        needed = np.isin(relations, [number for number, name in enumerate(self.grammar.relations) if SLOT in name])
        relations[needed & (markers < 0)] = NOTHING
        return np.array([heads, relations, np.where(needed, markers, NOTHING)])

    def both_ways(self, text: Text, links: Links) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """For each end of each link: its position, the other end's, and the context that it has by that link."""
        inverses = links.relations + ~self._symmetric[links.relations % len(self._names) // 2]
        places, others = np.append(links.heads, links.dependents), np.append(links.dependents, links.heads)
        return places, others, np.append(links.relations, inverses) * self.width + text.words[others]

    def collocates(self, occurrences: Occurrences) -> Collocates:
        """What each occurrence is related to."""
        found, first = [], 0
        for piece in occurrences.pieces():
            for text, positions in piece.parts:
                with text.reading():
                    links = self.links(text, *text.bounds(positions, "sentence"))
                    uses = np.tile(links.sentences, 2)
                    *ends, contexts = self.both_ways(text, links)
                mine, within = ((end - positions[uses] >= 0) & (end - positions[uses] < piece.length) for end in ends)
                found.append((first + uses[mine & ~within], contexts[mine & ~within]))
                first += len(positions)
        return Collocates(*map(np.concatenate, zip(*found)))

    def misfit(self, corpus: Corpus) -> str:
        """Why the patterns won't do for the corpus, if they won't."""
        unknown, words = Counter[str](), 0
        for shard in corpus.shards:
            assert shard.marks is not None
            with shard.reading():
                places = _sample(shard)
                words += len(places)
                if self._reads_trees and shard.trees is not None:
                    places = places[shard.trees[places] == 0]
                tags = shard.marks[places] >> TAG_SHIFT
                kinds = self._kinds(tuple(shard.tags))[self._sorts[shard.words[places]], tags]
            unknown.update(dict(zip(shard.tags, np.bincount(tags[kinds == UNKNOWN]).tolist())))
        if unknown.total() <= MOST_UNKNOWN * words:
            return ""
        name, share = self.source["name"], unknown.total() / words
        return f"The grammar {name} doesn't know the tags of {share:.0%} of the words, such as {_commonest(unknown)}."

    def misfit_of_trees(self, corpus: Corpus) -> str:
        """Why the corpus's trees can't be read, if they can't."""
        counts = Counter[str]()
        for shard in corpus.shards:
            if self._reads_trees and shard.trees is not None:
                with shard.reading():
                    found = np.bincount(shard.trees[_sample(shard)] >> LABEL_SHIFT)
                counts.update(dict(zip(shard.labels[1:], found[1:].tolist())))
        unknown = Counter({label: count for label, count in counts.items() if self._relation_of(label) == NONE})
        if unknown.total() <= (1 - LEAST_LABELLED) * counts.total():
            return ""
        return f"The corpus's trees are not used: the grammar doesn't know their labels, such as {_commonest(unknown)}."

    def _relation_of(self, label: str) -> str:
        return next((name for known, name in self.grammar.labels if fnmatchcase(label, known)), NONE)

    def _number(self, name: str) -> int:
        return NOTHING if name == NONE else MARKS if name == SLOT else list(self.grammar.relations).index(name)

    def _kinds_under(self, tags: Sequence[str]) -> np.ndarray:
        """(sorts of word, tags). A tag of CoNLL-U has two parts, as in NOUN_NN, and either may fit."""
        kinds, names = np.full((len(self._lemmas) + 1, len(CLASSES), len(tags)), UNKNOWN, np.int32), self.grammar.kinds
        fitting = cache(lambda tag: [any(fnmatchcase(part, tag) for part in (name, *name.split("_"))) for name in tags])
        for kind, lemma, word_class, tag in reversed(self.grammar.terms):  # so that the first has the last word
            rows = kinds[self._lemmas.index(lemma) + 1] if lemma else kinds
            columns = rows[..., CLASSES.index(word_class), :] if word_class else rows
            columns[..., np.array(fitting(tag), bool) if tag else slice(None)] = names.index(kind)
        return kinds.reshape((len(self._lemmas) + 1) * len(CLASSES), len(tags))

    def _compile(self) -> Patterns:
        kinds, items, table = self.grammar.kinds, list[Item](), []
        candidates = np.full((len(kinds), len(kinds), len(self.grammar.patterns) + 1), -1, np.int32)
        for number, (name, pattern) in enumerate(self.grammar.patterns):
            middle = [item.role for item in pattern].index(DEPENDENT)
            first, left = len(items), pattern[:middle][::-1]
            items += left + pattern[middle + 1 :]
            roles = {item.role: place for place, item in enumerate(items[first:], first)}
            table.append([first, first + middle, len(items), roles.get(HEAD, -1), roles.get(MARKER, -1)])
            table[-1].append(self._number(name))
            needed = next((place for place, item in enumerate(left, 1) if item.least), None)
            for before in frozenset().union(*(item.kinds for item in left[:needed])) if needed else kinds:
                for kind in pattern[middle].kinds:
                    listed = candidates[kinds.index(before), kinds.index(kind)]
                    listed[listed.argmin()] = number
        accepts = np.array([[kind in item.kinds for kind in [*kinds, ""]] for item in items], bool)
        repeats = np.array([[item.least, item.most] for item in items], np.int32).reshape(-1, 2)
        return Patterns(
            accepts.reshape(-1, len(kinds) + 1), repeats, np.array(table, np.int32).reshape(-1, 6), candidates
        )


def choose_parser(sources: Sequence[Source], corpus: Corpus) -> tuple[Parser, str]:
    """With the first grammar that fits the corpus. Also gives a warning, if a grammar or the trees were passed over."""
    corpus.need_detail()
    remedy, faults = "Set relations.grammar in the config to a file that knows them: see docs/grammar.md.", []
    for source in sources:
        parser = Parser(source, corpus.vocabulary)
        if misfit := parser.misfit_of_trees(corpus):
            faults.append(misfit)
            parser = Parser(source | {"trees": False}, corpus.vocabulary)
        if not (misfit := parser.misfit(corpus)):
            if source is not sources[0]:
                faults.append("So relations say only which words are neighbours.")
            return parser, " ".join(dict.fromkeys([*faults, remedy])) if faults else ""
        faults.append(misfit)
    raise InputError(" ".join([*faults, remedy]))


def _sample(text: Text) -> np.ndarray:
    return np.arange(0, len(text.words), 1 + len(text.words) // 100_000)


def _commonest(counts: Counter[str]) -> str:
    return ", ".join(repr(name.lstrip("_")) for name, _ in (+counts).most_common(5))


@njit(cache=True)
def _match_all(
    kinds: np.ndarray,
    signs: np.ndarray,
    bounds: np.ndarray,
    accepts: np.ndarray,
    repeats: np.ndarray,
    table: np.ndarray,
    candidates: np.ndarray,
    found: np.ndarray,
) -> None:
    """Give each word the head, relation and marker of the first pattern that has it as its dependent."""
    room, beyond = 2 * len(kinds) + 4, accepts.shape[1] - 1  # only the longest sentence's worth is ever touched
    symbols, places = np.empty(room, np.int32), np.empty(room, np.int32)
    firsts, taken = np.empty(len(accepts), np.int32), np.empty(len(accepts), np.int32)
    for sentence in range(len(bounds) - 1):
        symbols[0], symbols[1], places[1], size = beyond, EDGE, NOTHING, 2
        for i in range(bounds[sentence], bounds[sentence + 1]):
            if signs[i]:
                symbols[size], places[size], size = signs[i], NOTHING, size + 1
            symbols[size], places[size], size = kinds[i], i, size + 1
        symbols[size], symbols[size + 1], places[size] = EDGE, beyond, NOTHING
        for at in range(2, size):
            for tried in range(candidates.shape[2] if places[at] >= 0 else 0):
                p, sides = candidates[symbols[at - 1], symbols[at], tried], 0
                while p >= 0 and sides < 2:
                    first, end = table[p, 1 - sides], table[p, 2 - sides]
                    if not _matches(symbols, at, 1 - 2 * sides, first, end, accepts, repeats, firsts, taken):
                        break
                    sides += 1
                if sides == 2 and table[p, 5] >= 0 and places[firsts[table[p, 3]]] >= 0:
                    found[0, places[at]], found[1, places[at]] = places[firsts[table[p, 3]]], table[p, 5]
                    found[2, places[at]] = places[firsts[table[p, 4]]] if table[p, 4] >= 0 else NOTHING
                if sides == 2 or p < 0:
                    break


@njit(cache=True, inline="always")
def _matches(
    symbols: np.ndarray,
    at: int,
    step: int,
    first: int,
    end: int,
    accepts: np.ndarray,
    repeats: np.ndarray,
    firsts: np.ndarray,
    taken: np.ndarray,
) -> bool:
    """Whether the items from `first` to `end` match from `at` outwards. `firsts` gets where each starts.

    As in a regular expression, an item takes all that it can, and gives back what later ones need.
    """
    item, at = first, at + step
    while first <= item < end:
        firsts[item], taken[item] = at, 0
        while taken[item] < repeats[item, 1] and accepts[item, symbols[at + step * taken[item]]]:
            taken[item] += 1
        while item >= first and taken[item] < repeats[item, 0]:
            item -= 1
            if item >= first:
                taken[item] -= 1
        if item < first:
            break
        item, at = item + 1, firsts[item] + step * taken[item]
    return item == end
