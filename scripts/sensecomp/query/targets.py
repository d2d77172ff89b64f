"""What a user asks about: a word, an expression such as `give up`, or one sense of either, such as `bank-n#2`."""

import re
from typing import NamedTuple

import numpy as np

from sensecomp.annotate.phrases import LEFT_OUT
from sensecomp.corpus.occurrences import Occurrences
from sensecomp.errors import InputError
from sensecomp.induce.senses import Inventory, Senses
from sensecomp.query.stored import StoredRun
from sensecomp.store.names import has_class, plain

SENSE = re.compile(r"(.*\S)#(\d+)")
# For each method that decides whether a word splits: the uses of the word, and the words of the corpus, below which it
# leaves many homonyms whole. docs/senses.md has the figures.
ENOUGH = {"distinct": (100, 5_000_000), "contextual": (30, 0)}


class Target(NamedTuple):
    word: int
    name: str  # without the sense
    sense: int | None  # from 0
    senses: Senses
    occurrences: Occurrences  # of all its senses
    doubt: str = ""  # see `thin_evidence`

    @property
    def spelt(self) -> str:
        return self.name if self.sense is None else f"{self.name}#{self.sense + 1}"

    @property
    def asked(self) -> np.ndarray:
        """A mask of the occurrences that have the sense, if one was named."""
        return np.ones(len(self.occurrences), bool) if self.sense is None else self.senses.labels == self.sense

    def within(self, documents: np.ndarray | None) -> np.ndarray:
        """A mask of the occurrences in the documents of a mask; all of them without one."""
        return np.ones(len(self.occurrences), bool) if documents is None else documents[self.occurrences.turns()]

    def shown(self, top: int) -> range:
        """The sense that was named, or else the `top` largest."""
        return range(min(top, len(self.senses.sizes))) if self.sense is None else range(self.sense, self.sense + 1)


def read_target(run: StoredRun, text: str, inventory: Inventory) -> Target:
    text, number = split_sense(text)
    word = find_word(run, text)
    name, senses = run.vocabulary.name(word), inventory(word)
    if number is not None and not 1 <= number <= len(senses.sizes):
        raise InputError(f"{name} has no sense {number}. Its senses are numbered from 1 to {len(senses.sizes)}.")
    sense = None if number is None else number - 1
    return Target(word, name, sense, senses, run.corpus.occurrences(word), thin_evidence(senses, inventory))


def thin_evidence(senses: Senses, inventory: Inventory) -> str:
    """Why the number of a word's senses is in doubt, for a `status`; or else nothing."""
    inducer, uses = inventory.inducer, senses.sizes.sum()
    if uses < inducer.get("min_contexts", 2):
        return "too rare to have senses"
    if len(senses.sizes) > 1 or inducer.get("exactly") or not isinstance(inducer["method"], str):
        return ""
    enough_uses, enough_words = ENOUGH.get(inducer["method"], (0, 0))
    if uses < enough_uses:
        return "few uses, so a second sense may be missed (--senses 2 forces a split)"
    if inventory.space.corpus.vocabulary.counts.sum() < enough_words:
        return "a small corpus, so a second sense may be missed (--senses 2 forces a split)"
    return ""


def split_sense(text: str) -> tuple[str, int | None]:
    found = SENSE.fullmatch(text.strip()) if isinstance(text, str) else None
    return (found[1], int(found[2])) if found else (text, None)


def find_word(run: StoredRun, text: str) -> int:
    """The id of a word, or of an expression whose words stand side by side somewhere in the corpus."""
    found = run.reader(text)
    if "_" in text and not run.vocabulary.matching(text.strip().lower()):  # as `export` writes a space
        found = run.reader(text := text.replace("_", " "))
    if not found or (len(found) == 1 and LEFT_OUT not in found[0].note):
        return run.word(text)
    readings = run.reader.read(text)[0]
    if len(readings) == 1:
        return run.word(text)
    parts = [reading.name if has_class(reading.form) else plain(reading.name) for reading in readings]
    for reading, part in zip(readings, parts):
        if not run.vocabulary.matching(part):
            raise run.unknown(reading.name, text)
    for i, reading in enumerate(readings):  # an inflected form may be of several lemmas, and the corpus decides
        if plain(reading.form) != plain(reading.name):
            lemmas = dict.fromkeys([parts[i], *(plain(other.name) for other in run.reader.readings(reading.form))])
            options = ([*parts[:i], lemma, *parts[i + 1 :]] for lemma in lemmas if run.vocabulary.matching(lemma))
            parts = max(options, key=lambda option: run.count(_expression(run, option)))
    word = _expression(run, parts)
    if not len(run.corpus.occurrences(word)):
        raise InputError(f"unseen expression: {' '.join(parts)}. The corpus never has these words side by side.")
    return word


def _expression(run: StoredRun, parts: list[str]) -> int:
    alike = [[run.vocabulary.find(reading.name) for reading in run.reader.readings(part)] for part in parts]
    return run.vocabulary.expression(" ".join(parts), [[w for w in words if w is not None] for words in alike])
