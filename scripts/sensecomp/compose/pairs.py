"""Compose both phrases of each pair, and compare them by cosine."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from sensecomp.errors import InputError
from sensecomp.files.plain import read_json
from sensecomp.model.methods import Method, find_method
from sensecomp.numeric.similarity import unit
from sensecomp.store.names import plain, setting_name

UNFIT = "model does not apply"


class Composition(NamedTuple):
    name: str
    method: Method
    setting: dict[str, Any]


class Composed(NamedTuple):
    vector: np.ndarray  # or several, which stand for their tensor product; zero if the phrase has none
    notes: list[str]


def compose_phrase(vectors: np.ndarray, entry: Mapping[str, Any], composition: Composition) -> Composed:
    """`entry` has the phrase's `classes`, `selected` positions and `notes`. `none` takes the one selected vector."""
    selected, notes = entry["selected"], list(entry["notes"])
    if len(vectors) and (not selected or (composition.name == "none" and len(selected) > 1)):
        notes.append(UNFIT)
    if composition.name == "none" or not len(vectors):
        vector = vectors[selected[0]] if len(selected) == 1 else np.zeros(1)
    else:
        compose = find_method("compose", composition.method, classes=entry["classes"], **composition.setting)
        vector = np.asarray(compose(vectors.astype(np.float64)))
        if vector.ndim not in (1, 2) or not np.isfinite(vector).all():
            raise InputError(f"The composition {composition.name} must give a vector of finite numbers. Mend it.")
    return Composed(vector, notes + ([] if vector.any(axis=-1).all() else ["zero vector"]))


def compare(pair: Sequence[str], a: Composed, b: Composed) -> dict[str, str]:
    """The last columns of predictions.tsv."""
    notes = [f"{note} in '{plain(phrase)}'" for phrase, side in zip(pair, (a, b)) for note in side.notes]
    if a.vector.shape != b.vector.shape and a.vector.any() and b.vector.any():
        raise InputError(f"The vectors of '{plain(pair[0])}' and '{plain(pair[1])}' differ in size. Give all one size.")
    value = (unit(a.vector) * unit(b.vector)).sum(axis=-1).prod() if a.vector.any() and b.vector.any() else 0
    return {
        "phrase1": plain(pair[0]),
        "phrase2": plain(pair[1]),
        "similarity": f"{value:.10g}",  # rounded, so that pairs which tie in theory tie in fact
        "status": "; ".join(dict.fromkeys(notes)) or "ok",
    }


def applies(predictions: Sequence[Mapping[str, str]]) -> bool:
    """A model of verbs doesn't apply to a benchmark of nouns."""
    return 2 * sum(UNFIT in row["status"] for row in predictions) <= len(predictions)


def predict(
    pairs: Sequence[tuple[str, str]], selected: Path, composition: Composition
) -> Iterator[list[dict[str, str]]]:
    """For each setting, the rows of predictions.tsv, less the names of the experiment and the model."""
    vectors = np.load(selected / "vectors.npy", mmap_mode="r")
    for selection in read_json(selected / "selections.json"):
        names = {"setting": setting_name(selection["setting"] | composition.setting), "composition": composition.name}
        entries = ([selection["phrases"][phrase] for phrase in pair] for pair in pairs)
        yield [
            names | compare(pair, *(compose_phrase(vectors[entry["rows"]], entry, composition) for entry in both))
            for pair, both in zip(pairs, entries)
        ]
