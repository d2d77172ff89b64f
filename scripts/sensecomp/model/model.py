"""One model, from a phrase's words to its vector, and from a benchmark's pairs to their similarities.

The workflow selects in one job and composes in another. A query does both at once.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

import numpy as np

from sensecomp.compose.pairs import Composed, compare, compose_phrase
from sensecomp.corpus.vocabulary import Found
from sensecomp.count.relations import Relations
from sensecomp.count.space import Space
from sensecomp.errors import InputError
from sensecomp.induce.senses import Inventory
from sensecomp.model.methods import find_method
from sensecomp.model.records import Composition, Recipe, Selector, Setting
from sensecomp.model.selected import Selected
from sensecomp.select.phrase import Phrase, Selection
from sensecomp.store.names import setting_name

TARGETS = {"all": "nvjrx", "verbs": "v", "nouns": "n"}  # the classes whose sense a model selects
REMEMBERED = 4096  # composed phrases, since a benchmark repeats them


class Parts(NamedTuple):
    """What a selector may draw on."""

    space: Space
    senses: Inventory | None = None
    relations: Relations | None = None


@dataclass(eq=False)
class Model:
    """One row of results: a model of the config with one setting and one composition."""

    name: str
    selector: Selector
    setting: Setting
    composition: Composition
    open_parts: Callable[[], Parts] | None  # None will do for one that only composes

    @classmethod
    def rows(cls, name: str, recipe: Recipe, open_parts: Callable[[], Parts] | None = None) -> list["Model"]:
        return [
            cls(name, recipe["selector"], setting, composition, open_parts)
            for composition in recipe["compositions"]
            for setting in recipe["selector"]["settings"]
        ]

    @property
    def names(self) -> dict[str, str]:
        """Its columns in scores.tsv."""
        setting = setting_name(self.setting | self.composition["setting"])
        return {"model": self.name, "setting": setting, "composition": self.composition["name"]}

    @cached_property
    def parts(self) -> Parts:
        assert self.open_parts
        return self.open_parts()

    def select(self, found: Sequence[Found]) -> Selected:
        """A word that the selector passes over keeps its first-order vector."""
        space = self.parts.space
        found = [_in_space(word, space) for word in found]
        phrase = self._phrase(found)
        chosen = self._select(phrase, **self.setting) if phrase.words else {}
        if not isinstance(chosen, Selection):  # a selector may give just the vectors
            chosen = Selection(chosen)
        if not isinstance(chosen.vectors, dict) or not all(
            np.shape(vector) == (space.dimensions,) and np.isfinite(vector).all() for vector in chosen.vectors.values()
        ):
            raise InputError(
                f"A selector must give a dict from positions to finite vectors of length {space.dimensions}."
            )
        vectors = [chosen.vectors[i] if i in chosen.vectors else space.vector(w) for i, w in enumerate(phrase.words)]
        return Selected(
            vectors=np.array(vectors, np.float32).reshape(len(vectors), space.dimensions),
            selected=sorted(chosen.vectors),
            notes=[word.note for word in found if word.note] + chosen.notes,
            words=[space.corpus.vocabulary.name(word) for word in phrase.words],
            classes=phrase.classes,
            senses=[chosen.senses.get(i) for i in range(len(phrase.words))],
            absent_targets=sum(
                word.word is None and word.asked[-1] in TARGETS[self.selector["words"]] for word in found
            ),
            exemplars=chosen.exemplars,
            fit=chosen.fit,
            crowding=chosen.crowding,
        )

    def compose(self, phrase: Selected) -> Composed:
        return compose_phrase(phrase, self.composition)

    def __call__(self, found: Sequence[Found]) -> Composed:
        return self.compose(self.select(found))

    @cached_property
    def _select(self) -> Callable[..., Any]:
        return find_method("select", self.selector["method"], **self.parts._asdict())

    def _phrase(self, found: Sequence[Found]) -> Phrase:
        words = tuple(word.word for word in found if word.word is not None)
        classes = "".join(word.asked[-1] for word in found if word.word is not None)
        targets = tuple(i for i, word_class in enumerate(classes) if word_class in TARGETS[self.selector["words"]])
        return Phrase(words, targets, len(words) == len(found), classes)


def _in_space(word: Found, space: Space) -> Found:
    """A word that a file of vectors lacks is left out, unless another part of a blend has it."""
    if word.word is None or not space.lacks(word.word):
        return word
    if space.vector(word.word).any():
        return word._replace(note=f"partial vector: {word.asked} is not in the file of vectors")
    return Found(word.asked, None, f"missing word: {word.asked} is not in the file of vectors")


def predict(
    models: Sequence[Model], pairs: Iterable[tuple[str, str]], select: Callable[[Model, str], Selected]
) -> list[list[dict[str, str]]]:
    """For each model, its rows of predictions.tsv, less the names of the experiment and the dataset."""

    @lru_cache(REMEMBERED)
    def composed(model: Model, text: str) -> Composed:
        return model.compose(select(model, text))

    predictions: list[list[dict[str, str]]] = [[] for _ in models]
    names = [model.names for model in models]
    for first, second in pairs:  # the models take turns, since some share their work on a phrase
        for model, columns, rows in zip(models, names, predictions):
            rows.append(columns | compare((first, second), composed(model, first), composed(model, second)))
    return predictions
