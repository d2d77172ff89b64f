"""A run's models, by the names that users type."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from sensecomp.compose.pairs import Composed
from sensecomp.corpus.vocabulary import Found
from sensecomp.errors import InputError
from sensecomp.model.model import Model
from sensecomp.query.stored import StoredRun
from sensecomp.store.names import row_name

Names = str | Sequence[str] | None


def find_models(run: StoredRun, names: Names) -> list[Model]:
    """A name is `all`, or a model with any of its settings and compositions, such as `dynamic activation=5 mult`."""
    stored = run.manifest["models"]
    every = [model for name in stored for model in Model.rows(name, stored[name], partial(run.parts, name))]
    chosen: dict[str, Model] = {}
    for name in [names] if isinstance(names, str) else names or [run.defaults["phrases"]]:
        first, *rest = name.replace(",", " ").split() or [""]
        same = [model for model in every if first.lower() in ("all", model.name.lower())]
        found = [m for m in same if set(rest) <= {*m.names["setting"].split(","), m.composition["name"]}]
        if not found:
            options = [row_name(model.names) for model in same] or [*stored, "all"]
            raise InputError(f"This run has no model {name!r}. Choose from: {'; '.join(options)}.")
        chosen |= {row_name(model.names): model for model in found}
    return [_located(run, model) for model in chosen.values()]


def word_like_vector(model: Model, found: Sequence[Found]) -> Composed:
    """A phrase's vector, which must lie among those of the words."""
    composed = model(found)
    if not composed.vector.any():
        raise InputError(f"{row_name(model.names)} gives no vector: {'; '.join(composed.notes)}")
    if composed.vector.shape != (model.parts.space.dimensions,):
        raise InputError(f"{row_name(model.names)} composes outside the words' space. Choose another model.")
    return composed


def _located(run: StoredRun, model: Model) -> Model:
    selector, composition = model.selector.copy(), model.composition.copy()
    selector["method"] = run.locate(selector["method"])
    if composition["method"]:
        composition["method"] = run.locate(composition["method"])
    return replace(model, selector=selector, composition=composition)
