"""Compose both phrases of each pair, and compare them by cosine."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from sensecomp.errors import InputError
from sensecomp.model.methods import find_method
from sensecomp.model.records import Composition
from sensecomp.model.selected import Selected
from sensecomp.numeric.similarity import unit
from sensecomp.store.names import plain

UNFIT = "model does not apply"


class Composed(NamedTuple):
    vector: np.ndarray  # or several, which stand for their tensor product; zero if the phrase has none
    notes: list[str]
    fit: float | None = None  # as in `Selection`
    crowding: float = 1  # likewise


def compose_phrase(phrase: Selected, composition: Composition) -> Composed:
    """Without a method, the phrase's vector is the one that was selected."""
    vectors, selected, notes = phrase.vectors, phrase.selected, list(phrase.notes)
    has_target = bool(selected) or phrase.absent_targets > 0  # as the phrase was given, whatever the corpus lacks
    if not has_target or (composition["method"] is None and len(selected) > 1):
        notes.append(UNFIT)
    if composition["method"] is None or not len(vectors):
        vector = vectors[selected[0]] if len(selected) == 1 else np.zeros(1)
    else:
        compose = find_method("compose", composition["method"], classes=phrase.classes, **composition["setting"])
        vector = np.asarray(compose(vectors.astype(np.float64)))
        if vector.ndim not in (1, 2) or not np.isfinite(vector).all():
            raise InputError(f"The composition {composition['name']} must give a vector of finite numbers. Mend it.")
    if not vector.any(axis=-1).all():
        notes.append("zero vector")
    return Composed(vector, notes, phrase.fit, phrase.crowding)


def compare(pair: Sequence[str], a: Composed, b: Composed) -> dict[str, str]:
    """The last columns of predictions.tsv."""
    notes = [f"{note} in '{plain(phrase)}'" for phrase, side in zip(pair, (a, b)) for note in side.notes]
    if a.vector.shape != b.vector.shape and a.vector.any() and b.vector.any():
        raise InputError(f"The vectors of '{plain(pair[0])}' and '{plain(pair[1])}' differ in size. Give all one size.")
    value = (unit(a.vector) * unit(b.vector)).sum(axis=-1).prod() if a.vector.any() and b.vector.any() else 0
    if a.fit is not None and b.fit is not None:
        value = min(a.fit, b.fit)
    elif (crowding := (a.crowding * b.crowding) ** 0.5) != 1:  # -1, 0 and 1 stay as they are
        value /= abs(value) + (1 - abs(value)) * crowding
    return {
        "phrase1": plain(pair[0]),
        "phrase2": plain(pair[1]),
        "similarity": f"{value:.10g}",  # rounded, so that pairs which tie in theory tie in fact
        "status": "; ".join(dict.fromkeys(notes)) or "ok",
    }


def applies(predictions: Sequence[Mapping[str, str]]) -> bool:
    """A model of verbs doesn't apply to a benchmark of nouns, whether or not the corpus has them."""
    return 2 * sum(UNFIT in row["status"] for row in predictions) <= len(predictions)
