"""A phrase as a user types it, in which a word may have its sense: `river bank-n#2`."""

from typing import NamedTuple

import numpy as np

from sensecomp.compose.pairs import Composed
from sensecomp.corpus.vocabulary import Found
from sensecomp.count.space import Space
from sensecomp.errors import InputError
from sensecomp.induce.senses import Inventory
from sensecomp.model.model import Model
from sensecomp.model.selected import Selected
from sensecomp.numeric.similarity import unit
from sensecomp.query.stored import StoredRun
from sensecomp.query.targets import Target, read_target, split_sense
from sensecomp.select.crowding import crowding
from sensecomp.select.substitutes import SCALING
from sensecomp.store.names import has_class


class Typed(NamedTuple):
    found: list[Found]
    senses: dict[int, Target]  # by position
    inventory: Inventory | None = None  # that numbers them

    def select(self, model: Model) -> Selected:
        """A sense's vector takes the place of what the model would choose, at the same length."""
        if not self.senses:
            return model.select(self.found)
        vectors = {i: self._vector(target, model.parts.space) for i, target in self.senses.items()}
        if len(self.found) == 1:
            name = self.found[0].asked
            chosen = Selected(vectors[0][None], [0], [], [name], name[-1] if has_class(name) else "x", [None])
        else:
            chosen = model.select(self.found)
            if len(chosen.vectors) < len(self.found):  # a file of vectors lacks a word, as the notes say
                return chosen
            for i, vector in vectors.items():
                chosen.vectors[i] = unit(vector) * np.linalg.norm(chosen.vectors[i])
        if model.selector["method"] == "substitutes" and chosen.selected:  # its scaling must follow the new vectors
            words = [found.word for found in self.found if found.word is not None]
            around = crowding(chosen.vectors[list(chosen.selected)].sum(axis=0), words, model.parts.space)
            chosen = chosen._replace(crowding=around ** model.setting.get("scaling", SCALING))
        return chosen._replace(
            senses=[self.senses[i].sense if i in self.senses else own for i, own in enumerate(chosen.senses)],
            exemplars={i: exemplars for i, exemplars in chosen.exemplars.items() if i not in self.senses},
        )

    def compose(self, model: Model) -> Composed:
        return model.compose(self.select(model)) if self.senses else model(self.found)

    def spell(self, run: StoredRun) -> str:
        return " ".join(self.senses[i].spelt if i in self.senses else run.spell([f]) for i, f in enumerate(self.found))

    def _vector(self, target: Target, space: Space) -> np.ndarray:
        if self.inventory and self.inventory.space is space:
            return target.senses.largest()[target.sense]
        return space.prototype(target.occurrences[target.asked])


def has_senses(text: str) -> bool:
    return isinstance(text, str) and any(split_sense(part)[1] is not None for part in text.split())


def read_phrase(run: StoredRun, text: str, inducer: str | None = None) -> Typed:
    """`food bank#2` is a sense of the expression, and `food bank-n#2` has a sense of `bank`."""
    if not has_senses(text):
        return Typed(run.words(text), {})
    inventory, (whole, number) = run.senses_of(inducer), split_sense(text)
    parts = text.split()
    if number is not None and (len(parts) == 1 or not (has_class(whole.lower()) or "#" in whole)):
        target = read_target(run, text, inventory)
        return Typed([Found(target.name, target.word, "")], {0: target}, inventory)
    named = {i: read_target(run, part, inventory) for i, part in enumerate(parts) if split_sense(part)[1] is not None}
    found = run.words(" ".join(named[i].name if i in named else part for i, part in enumerate(parts)))
    senses: dict[int, Target] = {}
    for target in named.values():
        place = next((i for i, word in enumerate(found) if word.asked == target.name and i not in senses), None)
        if place is None:
            raise InputError(f"{target.spelt} can't be part of a longer phrase. Give it alone.")
        senses[place], found[place] = target, Found(target.name, target.word, "")
    return Typed(found, senses, inventory)
