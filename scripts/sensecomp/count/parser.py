"""Find grammatical relations: by a grammar's patterns over tags, or in the trees that a corpus came with."""

from collections import Counter
from collections.abc import Sequence
from fnmatch import fnmatchcase
from functools import cache
from typing import NamedTuple

import numpy as np

from sensecomp.corpus import Corpus
from sensecomp.corpus.occurrences import Occurrences
from sensecomp.corpus.text import AFTER_COMMA, AFTER_HYPHEN, AFTER_PUNCTUATION, LABEL_SHIFT, TAG_SHIFT, Text
from sensecomp.corpus.vocabulary import CLASSES, Vocabulary
from sensecomp.count.grammar import BUILT_IN, NONE, SLOT, Source, read_grammar
from sensecomp.count.patterns import NOTHING, compile_patterns, match_patterns
from sensecomp.errors import InputError
from sensecomp.numeric.arrays import offsets_of

UNKNOWN, EDGE, PUNCTUATION, COMMA, HYPHEN = range(len(BUILT_IN))
MARKS = -2  # in place of a relation's number, for a tree's preposition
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
        self._kinds = cache(self._kinds_under)
        numbered = [(self._number(name), items) for name, items in self.grammar.patterns]
        self._patterns = compile_patterns(numbered, self.grammar.kinds)

    def name(self, relation: int) -> str:
        """A relation's number says which it is, from which end it is seen, and its marker, such as a preposition."""
        marker, base = divmod(int(relation), len(self._names))
        return self._names[base].replace(SLOT, self.vocabulary.name(marker - 1)[:-2] if marker else "")

    def has_marker(self, relation: int) -> bool:
        return relation >= len(self._names)

    def split(self, contexts: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Their relations and their words."""
        return np.divmod(contexts, self.width)

    def links(self, text: Text, starts: np.ndarray, ends: np.ndarray) -> Links:
        """In the sentences with these bounds. A word has at most one head."""
        assert text.marks is not None
        bounds, sentences = offsets_of(ends - starts), np.repeat(np.arange(len(starts)), ends - starts)
        places = np.arange(bounds[-1]) + np.repeat(starts - bounds[:-1], ends - starts)
        words, marks = text.words[places], text.marks[places]
        kinds = self._kinds(tuple(text.tags)).take(self._sorts.take(words) * len(text.tags) + (marks >> TAG_SHIFT))
        found = match_patterns(self._patterns, kinds, SIGNS.take(marks & len(SIGNS) - 1), bounds, EDGE)
        if self._reads_trees and text.trees is not None:
            trees = text.trees[places]
            found = np.where(trees > 0, self._read_trees(trees, text.labels, sentences), found)
        linked = np.flatnonzero(found[1] >= 0)
        heads, relations, markers = found.take(linked, axis=1)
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
        below = needed & np.isin(heads, marking)  # in spaCy's English trees, a preposition heads its noun
        markers[below], heads[below] = heads[below], heads[heads[below]]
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
        labels = self.grammar.labels
        return next((name for known, name in labels if _fits([label], known) or _fits([label], known.lower())), NONE)

    def _number(self, name: str) -> int:
        return NOTHING if name == NONE else MARKS if name == SLOT else list(self.grammar.relations).index(name)

    def _kinds_under(self, tags: Sequence[str]) -> np.ndarray:
        """(sorts of word, tags). A tag of CoNLL-U has two parts, as in NOUN_NN, and either may fit."""
        kinds, names = np.full((len(self._lemmas) + 1, len(CLASSES), len(tags)), UNKNOWN, np.int32), self.grammar.kinds
        fitting = cache(lambda tag: np.array([_fits([name, *name.split("_")], tag) for name in tags], bool))
        for kind, lemma, word_class, tag in reversed(self.grammar.terms):  # so that the first has the last word
            rows = kinds[self._lemmas.index(lemma) + 1] if lemma else kinds
            columns = rows[..., CLASSES.index(word_class), :] if word_class else rows
            tag = tag if fitting(tag).any() else tag.upper()
            columns[..., fitting(tag)] = names.index(kind)
        return kinds.reshape((len(self._lemmas) + 1) * len(CLASSES), len(tags))


def choose_parser(sources: Sequence[Source], corpus: Corpus) -> tuple[Parser, str]:
    """With the first grammar that fits the corpus. Also gives a warning, if a grammar or the trees were passed over."""
    corpus.need_detail()
    remedy, faults = "Give a grammar that knows them as relations.grammar: see docs/grammar.md.", []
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


def _fits(names: Sequence[str], wanted: str) -> bool:
    return any(fnmatchcase(name, wanted) for name in names)


def _sample(text: Text) -> np.ndarray:
    return np.arange(0, len(text.words), 1 + len(text.words) // 100_000)


def _commonest(counts: Counter[str]) -> str:
    return ", ".join(repr(name.lstrip("_")) for name, _ in (+counts).most_common(5))
