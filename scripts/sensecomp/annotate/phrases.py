"""From a phrase as people write it, such as `filed long nails`, to its words in the corpus."""

import unicodedata
from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from math import log
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from sensecomp.annotate.grammar import END, START, grammar_of
from sensecomp.corpus import Corpus
from sensecomp.corpus.vocabulary import CLASSES, Found
from sensecomp.errors import InputError
from sensecomp.store.names import has_class, lower_case, split_classes

if TYPE_CHECKING:
    from sensecomp.annotate.tagger import Tagger

LONGEST = 100  # words in a phrase
MOST = 20_000  # of a word's occurrences that are looked at
REACH = 3  # words after an occurrence, among which the next content word is looked for
LEMMA = {"n": 0.7, "v": 0.3}  # about how often a word has the form of its lemma, if not always
INFLECTED = {"n": 0.25, "v": 0.25, "j": 0.02, "r": 0.02, "x": 0.25}  # and any one other form
TEMPER = 0.7  # the power of a content word's frequency: below 1, so that the phrase can overrule it
USUAL, UNUSUAL = 0.05, 0.03  # of a form's uses: the least share of one of its usual words, and the most of another
UNSEEN = 0.01  # the count of a verb that the corpus has only in other classes
SLIPS = 0.001  # a reading with a smaller share of a form's uses may be no more than the tagger's slips
THIN = 0.04  # and one with a smaller share than this is in doubt
MEANINGFUL_MARKS = "&%#@"  # punctuation to Unicode, but words to a reader
LEFT_OUT = "left out"


class Reading(NamedTuple):
    """A word that a typed form may be."""

    form: str
    name: str  # lemma-class
    is_content: bool
    frequency: float  # about how often the corpus has this form as this word


class Chain(NamedTuple):
    """A reading of a phrase's first words."""

    score: float
    role: str  # of the last word
    content: str  # the last content word
    readings: tuple[Reading, ...]


class Following(NamedTuple):
    """The content word after each of a word's occurrences, if its sentence has one within reach."""

    words: np.ndarray
    distances: np.ndarray


class PhraseReader:
    """A few words give a tagger little to go on, so grammar and the corpus decide between their readings.

    `plant a tree` is a verb and its object because of the article. `face difficulty` is too, because the verb, and not
    the noun, is what precedes that word in the corpus. `min_count` and `spellings` are as in `Vocabulary.resolve`.
    """

    def __init__(self, corpus: Corpus, tagger: Path, min_count: int, spellings: Mapping[str, str]) -> None:
        self.corpus, self.vocabulary, self._tagger = corpus, corpus.vocabulary, tagger
        self.min_count, self.spellings, self.grammar = min_count, spellings, grammar_of(corpus)
        self.readings, self._next = cache(self._readings), cache(self._find_next)

    @cached_property
    def tagger(self) -> "Tagger":
        from sensecomp.annotate.tagger import Tagger

        return Tagger.load(self._tagger)

    def __call__(self, text: str) -> list[Found]:
        """Its content words, or all its words if it has none. The first one's note says what the reading lost.

        This is how every command and the workflow read a phrase.
        """
        readings, notes = self.read(text)
        kept = [reading for reading in readings if reading.is_content]
        if kept and (forms := self._left_out(readings)):
            notes.append(_note_left_out(forms))
        found = [self.resolve(reading.name) for reading in kept or readings]
        if found and notes:
            found[0] = found[0]._replace(note="; ".join(filter(None, [found[0].note, *notes])))
        return found

    def resolve(self, name: str) -> Found:
        return self.vocabulary.resolve(name, self.min_count, self.spellings)

    def read(self, text: str) -> tuple[list[Reading], list[str]]:
        """All its words, function words too, and notes on them. One typed as `lemma-class` stays as it is."""
        if not isinstance(text, str):  # such as the NaN of a data frame's empty cell
            raise InputError(f"{text!r} is not text. Give a word or a phrase.")
        words, classes = split_classes(lower_case(unicodedata.normalize("NFC", text)))
        chunks = words.split()
        if len(chunks) > LONGEST or len(text) > 50 * LONGEST:
            raise InputError(f"The phrase '{text[:40]}…' is longer than the limit of {LONGEST} words. Shorten it.")
        if all(map(has_class, chunks)):
            return [Reading(chunk, chunk, True, 1) for chunk in chunks], []
        forms, notes = self._tokenise(chunks)
        options = [self.readings(form) for form in forms]
        if len(forms) == 2:
            options = self._as_compound(options) or options
        elif len(forms) > 2 and all(r.is_content and r.name[-1] != "v" and not has_class(r.form) for r in options[0]):
            # In a corpus that never has `plant` as a verb, `plant a tree` must not pass for a compound.
            options[0] = [*options[0], Reading(forms[0], f"{forms[0]}-v", True, UNSEEN)]
        readings = self._likeliest(options)
        if classes and readings:
            if given := _place_classes(classes, readings):
                readings = self._likeliest([self._in_class(o, given.get(i)) for i, o in enumerate(options)])
            else:
                notes.append(f"the classes {' '.join(classes)} don't match the words")
        elif len(readings) == 1:
            notes += self._doubts(readings[0], options[0])
        return readings, notes

    def _tokenise(self, chunks: Sequence[str]) -> tuple[list[str], list[str]]:
        """The forms, cut as the corpus was, and notes on any that were respelt or left out."""
        forms, notes = [], []
        for chunk in chunks:
            if not has_class(chunk):
                chunk = chunk.replace("’", "'")
            is_abbreviation = chunk.endswith(".") and self._count(chunk) > self._count(chunk[:-1])
            parts = [chunk] if has_class(chunk) or is_abbreviation else self.tagger.split(chunk)
            spoken = [i for i, part in enumerate(parts) if any(map(str.isalnum, part))]
            if symbols := [part for i, part in enumerate(parts) if i not in spoken and _is_symbol(part)]:
                notes.append(_note_left_out(symbols))
            if len(spoken) > 1:
                whole = "".join(parts[spoken[0] : spoken[-1] + 1])
                if word := self._one_word(whole, [parts[i] for i in spoken], alone=len(chunks) == 1):
                    forms.append(word)
                    if word != whole:
                        notes.append(f"respelt word: {whole} read as {word}")
                    continue
            forms += [parts[i] for i in spoken]
        return forms, notes

    def _one_word(self, whole: str, parts: Sequence[str], alone: bool) -> str | None:
        """The corpus's spelling of what the tokeniser would cut, such as `wed` (we'd) or `e-mail`, if it has one."""
        count = self._count(whole)
        if whole.isalpha():
            is_negation = parts[-1] in ("not", "nt") and not alone  # `cannot swim`
            return whole if count and not is_negation else None
        if "-" not in whole:
            return None
        if count > 4:
            return whole
        closed = whole.replace("-", "")
        count = max(self.vocabulary.count(reading.name) for reading in self.readings(closed))
        if count < self.min_count:
            return None
        words = [self.vocabulary.find(_commonest(self.readings(part)).name) for part in parts]
        known = [word for word in words if word is not None]
        apart = len(self.corpus.compound(known)) if known == words else 0
        return closed if 10 * count >= apart else None

    def _count(self, lemma: str) -> int:
        return sum(self.vocabulary.count(f"{lemma}-{word_class}") for word_class in CLASSES)

    def _readings(self, form: str) -> list[Reading]:
        """The corpus's words that a form may be; or else the likeliest guess."""
        if has_class(form):
            return [Reading(form, form, True, 1)]
        spelt = form
        if "'" in form and not self._count(form) and not self.tagger.usual_words(form):
            spelt = form.replace("'", "’")  # the corpus may have only curly apostrophes
        usual, names = self.tagger.usual_words(spelt), [f"{spelt}-{word_class}" for word_class in CLASSES]
        if self.vocabulary.count(verb := self.grammar.verb_of(form)):
            usual, names = {verb}, [verb, *(name for name in names if name[-1] != "v")]
        # For a rare form the tagger can only try every rule, and one makes `siren` the plural of `si`.
        elif usual or self.grammar.may_be_inflected(form, self._count(spelt)):
            names += self.tagger.words_for(spelt)
        if self.vocabulary.count(verb := self.grammar.possible_verb_of(form)):
            names.append(verb)
            if f"{spelt}-v" in usual:  # which may be the lemmatiser's slip, as `bit-v` is
                usual.add(verb)
        readings = []
        for name in dict.fromkeys(names):
            if (word := self.vocabulary.find(name)) is not None:
                share = LEMMA.get(name[-1], 1) if name[:-2] == spelt else INFLECTED[name[-1]]
                frequency = share * int(self.vocabulary.counts[word])
                readings.append(Reading(form, name, word < self.vocabulary.content_words, frequency))
        readings = _weighed(readings, usual)
        functional = [reading for reading in readings if not reading.is_content]
        if self.grammar.is_never_content(form):
            return functional or [Reading(form, f"{form}-x", False, 1)]
        if not readings:
            is_content = not self.grammar.is_listed(form)
            return [Reading(form, f"{form}-n" if is_content else f"{form}-x", is_content, 1)]
        if _commonest(readings).is_content and not self.grammar.is_listed(form):  # `well` is no interjection here
            return [reading for reading in readings if reading.is_content]
        return readings

    def _as_compound(self, options: Sequence[list[Reading]]) -> list[list[Reading]] | None:
        """A function word is a noun in `tin can` or `vitamin a`, which occur more often than slips explain."""
        likeliest = list(map(_commonest, options))
        if likeliest[0].is_content == likeliest[1].is_content:
            return None
        at = 1 if likeliest[0].is_content else 0
        form = likeliest[at].form
        if at == 0 and self.grammar.is_never_content(form):
            return None
        if likeliest[at].name[-1] == "r" or not self.grammar.may_be_noun(form):  # `too hot`, `book her`
            return None
        nominal = [[reading for reading in readings if reading.name[-1] in "nj"] for readings in options]
        nominal[at] = [Reading(form, f"{form}-n", True, 1)]
        if at == 0 and self.grammar.is_listed(form):  # the tagger takes `down` in `down payment` for an adjective
            nominal[0].append(Reading(form, f"{form}-j", True, 1))
        together = sum(self._together(a.name, b.name) for a in nominal[0] for b in nominal[1])
        slips = sum(self.vocabulary.count(reading.name) for reading in options[at]) / 10**5
        return nominal if together > max(2, slips) else None

    def _in_class(self, readings: list[Reading], word_class: str | None) -> list[Reading]:
        """Those of the class that a table gives, if it gives one."""
        form = readings[0].form
        if word_class is None or has_class(form):
            return readings
        fitting = [reading._replace(is_content=True) for reading in readings if reading.name[-1] == word_class]
        return fitting or [Reading(form, f"{form}-{word_class}", True, 1)]

    def _likeliest(self, options: Sequence[list[Reading]]) -> list[Reading]:
        """Viterbi's path: a word counts by its frequency, and a step by its roles and its two words' association."""
        if len(options) == 1:
            return [self._alone(options[0])]
        chains = [Chain(0, START, "", ())]
        for readings in options:
            best: dict[tuple[str, str], Chain] = {}
            total = sum(reading.frequency for reading in readings)
            is_function_word = not _commonest(readings).is_content
            for reading in readings:
                weight = log(reading.frequency / total) * (1 if is_function_word else TEMPER)
                for chain in chains:
                    longer = self._extend(chain, reading, weight)
                    state = longer.role, longer.content
                    if state not in best or longer.score > best[state].score:
                        best[state] = longer
            chains = list(best.values())
        return list(max(chains, key=lambda chain: chain.score + log(self.grammar.follows(chain.role, END))).readings)

    def _extend(self, chain: Chain, reading: Reading, weight: float) -> Chain:
        score, readings = chain.score + weight, (*chain.readings, reading)
        role = self.grammar.role(reading.form, reading.name, reading.is_content, is_first=chain.role == START)
        score += log(self.grammar.follows(chain.role, role))
        if not reading.is_content:
            return Chain(score, role, chain.content, readings)
        if chain.content:
            # `start of the war` is no evidence for the compound `start war`. But a verb's object may lose its article.
            is_adjacent = chain.readings[-1].is_content and chain.content[-1] != "v"
            score += log(self._association(chain.content, reading.name, 1 if is_adjacent else REACH))
        return Chain(score, role, reading.name, readings)

    def _alone(self, readings: Sequence[Reading]) -> Reading:
        """The commonest. But a word in its own right, as `saw` and `lower` are, isn't taken for a form of another."""
        commonest, count = _commonest(readings), self.vocabulary.count
        form, word_class = commonest.form, commonest.name[-1]
        own = [reading for reading in readings if reading.name[:-2] == form]
        if commonest in own or word_class == "n":  # a plural is its singular, even if it is a name too, like `Banks`
            return commonest
        if commonest.name == self.grammar.verb_of(form):
            return commonest
        if word_class == "v" and not form.endswith("ed"):
            own = [reading for reading in own if count(reading.name) >= SLIPS * count(commonest.name)]
        else:
            own = [reading for reading in own if reading.name in self.tagger.usual_words(form)]
        if not own:
            return commonest
        singulars = [reading for reading in readings if reading.name.endswith("-n") and reading.name[:-2] != form]
        return max(own + singulars, key=lambda reading: count(reading.name))

    def _doubts(self, chosen: Reading, readings: Sequence[Reading]) -> list[str]:
        """Counts can't tell a rare word, such as the noun `felt`, from the tagger's slips on a common verb."""
        verb, count = _commonest(readings), self.vocabulary.count
        if verb.name[-1] == "v" and count(chosen.name) < THIN * count(verb.name):
            return [f"doubtful word: {chosen.form} read as {chosen.name}, not {verb.name}"]
        return []

    def _left_out(self, readings: Sequence[Reading]) -> list[str]:
        """The function words that the meaning depends on."""
        forms = []
        for i, reading in enumerate(readings):
            later = "".join(other.name[-1] for other in readings[i + 1 :] if other.is_content)
            if not reading.is_content and not self.grammar.is_harmless(reading.form, later):
                forms.append(reading.form)
        return forms

    def _association(self, first: str, second: str, reach: int) -> float:
        """How much more often than by chance the second is the next content word, and within `reach`."""
        expected = len(self._next(first).words) * self.vocabulary.count(second) / self._content_total
        return (self._together(first, second, reach) + 1) / (expected + 1)

    def _together(self, first: str, second: str, reach: int = REACH) -> int:
        word, following = self.vocabulary.find(second), self._next(first)
        return 0 if word is None else int((following.distances[following.words == word] <= reach).sum())

    @cached_property
    def _content_total(self) -> int:
        return int(self.vocabulary.counts[: self.vocabulary.content_words].sum())

    def _find_next(self, name: str) -> Following:
        if (word := self.vocabulary.find(name)) is None:
            return Following(np.zeros(0, np.int32), np.zeros(0, np.int8))
        near = self.corpus.occurrences(word).evenly(MOST).neighbours(np.arange(1, REACH + 1))
        content = (near >= 0) & (near < self.vocabulary.content_words)
        rows = np.flatnonzero(content.any(axis=1))
        places = content[rows].argmax(axis=1).astype(np.int8)
        return Following(near[rows, places], places + 1)


def _commonest(readings: Sequence[Reading]) -> Reading:
    return max(readings, key=lambda reading: reading.frequency)


def _weighed(readings: list[Reading], usual: set[str]) -> list[Reading]:
    """The corpus counts lemmas, names among them. The tagger knows which words a form usually is: `new` is no noun."""
    total = sum(reading.frequency for reading in readings if reading.name in usual)
    if not total:
        return readings
    return [
        reading._replace(frequency=max(reading.frequency, USUAL * total))
        if reading.name in usual
        else reading._replace(frequency=min(reading.frequency, UNUSUAL * total))
        for reading in readings
    ]


def _note_left_out(forms: Sequence[str]) -> str:
    return LEFT_OUT + " " + ", ".join(f"'{form}'" for form in dict.fromkeys(forms))


def _is_symbol(mark: str) -> bool:
    return any(character in MEANINGFUL_MARKS or unicodedata.category(character)[0] == "S" for character in mark)


def _place_classes(classes: str, readings: Sequence[Reading]) -> dict[int, str]:
    """Each class by the place of its word: one for every word, one for every content word, or one for the head."""
    every = list(range(len(readings)))
    content = [i for i in every if readings[i].is_content] or every
    for places in (every, content):
        if len(places) == len(classes):
            return dict(zip(places, classes))
    if len(classes) == 1:
        return {content[0] if classes == "v" else content[-1]: classes}
    return {}
