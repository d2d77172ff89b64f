"""What a selector takes and gives."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from sensecomp.corpus.occurrences import Occurrences


@dataclass(frozen=True)
class Phrase:
    words: tuple[int, ...]  # in reading order, less any that the corpus lacks
    targets: tuple[int, ...]  # the positions in `words` whose sense is to be selected
    whole: bool = True  # whether no word was left out
    classes: str = ""  # a letter for each word, as the phrase has it

    def others(self, position: int) -> tuple[int, ...]:
        return self.words[:position] + self.words[position + 1 :]


class Ranked(NamedTuple):
    """Exemplars in corpus order."""

    occurrences: Occurrences
    ranks: np.ndarray  # of each, from 0 for the one that the phrase activates most


@dataclass
class Selection:
    vectors: dict[int, np.ndarray]  # by position; other words keep their first-order vector
    senses: dict[int, int] = field(default_factory=dict)  # the number of the sense chosen, if there is one
    notes: list[str] = field(default_factory=list)  # what was missing
    exemplars: dict[int, Ranked] = field(default_factory=dict)  # those that were activated, to be shown
    fit: float | None = None  # if given, a pair's score is the lower of its two, in place of the cosine
    crowding: float = 1  # the odds of a pair's cosine are divided by the geometric mean of its two
