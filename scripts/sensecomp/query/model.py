"""One model of a run, with one setting and one composition."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from sensecomp.compose.pairs import Composed, Composition, compose_phrase
from sensecomp.corpus.vocabulary import Found
from sensecomp.count.space import Space
from sensecomp.errors import InputError
from sensecomp.model.methods import find_method
from sensecomp.query.cache import OnDemand
from sensecomp.query.stored import StoredRun
from sensecomp.select.benchmark import as_phrase, select_one
from sensecomp.select.phrase import Selection
from sensecomp.store.names import row_name, setting_name

Names = str | Sequence[str] | None


@dataclass
class Model:
    run: StoredRun
    model: str
    setting: dict[str, Any]
    composition: Composition

    @property
    def names(self) -> dict[str, str]:
        """Its columns in scores.tsv."""
        setting = setting_name(self.setting | self.composition.setting)
        return {"model": self.model, "setting": setting, "composition": self.composition.name}

    @property
    def entry(self) -> dict[str, Any]:
        return self.run.manifest["models"][self.model]

    @property
    def space(self) -> Space:
        return self.run.space(self.entry["space"])

    @property
    def senses(self) -> OnDemand | None:
        return self.entry["inventory"] and self.run.inventory(self.entry["space"], self.entry["inventory"])

    @cached_property
    def _selector(self) -> Any:
        relations = self.entry["relations"] and self.run.relations(self.entry["relations"])
        method = self.run.locate("select", self.entry["selector"])
        return find_method("select", method, space=self.space, senses=self.senses, relations=relations)

    @cached_property
    def _composition(self) -> Composition:
        return self.composition._replace(
            method=self.composition.method and self.run.locate("compose", self.composition.method)
        )

    def select(self, found: Sequence[Found]) -> tuple[np.ndarray, Selection]:
        return select_one(as_phrase(found, self.entry["words"]), self._selector, self.space, **self.setting)

    def compose(self, found: Sequence[Found]) -> Composed:
        vectors, chosen = self.select(found)
        notes = [word.note for word in found if word.note] + chosen.notes
        entry = {"classes": as_phrase(found, "all").classes, "selected": sorted(chosen.vectors), "notes": notes}
        return compose_phrase(vectors, entry, self._composition)

    def vector(self, found: Sequence[Found]) -> Composed:
        """A phrase's vector among those of the words."""
        composed = self.compose(found)
        if not composed.vector.any():
            raise InputError(f"{row_name(self.names)} gives no vector: {'; '.join(composed.notes)}")
        if composed.vector.shape != (self.space.dimensions,):
            raise InputError(f"{row_name(self.names)} composes outside the words' space. Choose another model.")
        return composed


def find_models(run: StoredRun, names: Names) -> list[Model]:
    """A name is `all`, or a model with any of its settings and compositions, such as `dynamic activation=5 mult`."""
    every = [
        Model(run, name, setting, Composition(composition, method, its_setting))
        for name, entry in run.manifest["models"].items()
        for composition, method, its_setting in entry["compositions"]
        for setting in entry["settings"]
    ]
    chosen: dict[str, Model] = {}
    for name in [names] if isinstance(names, str) else names or [run.defaults["phrases"]]:
        first, *rest = name.replace(",", " ").split() or [""]
        same = [model for model in every if first.lower() in ("all", model.model.lower())]
        found = [m for m in same if {*rest} <= {*m.names["setting"].split(","), m.composition.name}]
        if not found:
            options = [row_name(model.names) for model in same] or [*run.manifest["models"], "all"]
            raise InputError(f"This run has no model {name!r}. Choose from: {'; '.join(options)}.")
        chosen |= {row_name(model.names): model for model in found}
    return list(chosen.values())
