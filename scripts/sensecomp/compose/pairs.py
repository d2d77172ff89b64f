"""Compose both phrases of each pair, and compare them by cosine."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from sensecomp.errors import InputError
from sensecomp.files import read_json
from sensecomp.methods import find_method
from sensecomp.names import plain, setting_name
from sensecomp.similarity import cosine


def compose_phrase(entry: Mapping[str, Any], vectors: np.ndarray, composition: str) -> np.ndarray:
    """`none` takes the one selected vector as it is. A phrase with no vector is zero."""
    rows = [entry["rows"][i] for i in entry["selected"]] if composition == "none" else entry["rows"]
    if not rows:
        return np.zeros(1)
    if composition != "none":
        return find_method("compose", composition)(vectors[rows].astype(np.float64))
    if len(rows) > 1:
        raise InputError(
            f"The composition `none` needs one selected word, but '{' '.join(entry['words'])}' has {len(rows)}. "
            "Give the model a composition, or leave it out of this experiment."
        )
    return vectors[rows[0]]


def predict(pairs: Sequence[tuple[str, str]], selected: Path, composition: str) -> Iterator[dict[str, str]]:
    """A row of predictions.tsv, less the names of the experiment and the model, for each setting and pair."""
    vectors = np.load(selected / "vectors.npy", mmap_mode="r")
    for selection in read_json(selected / "selections.json"):
        for pair in pairs:
            entries = [selection["phrases"][phrase] for phrase in pair]
            a, b = (compose_phrase(entry, vectors, composition) for entry in entries)
            notes = [
                f"{note} in '{plain(phrase)}'"
                for phrase, entry, vector in zip(pair, entries, (a, b))
                for note in entry["notes"] + ([] if vector.any() else ["zero vector"])
            ]
            yield {
                "setting": setting_name(selection["setting"]),
                "composition": composition,
                "phrase1": plain(pair[0]),
                "phrase2": plain(pair[1]),
                # Rounded, so that pairs which tie in theory tie in fact.
                "similarity": f"{float(cosine(a, b)) if a.any() and b.any() else 0:.10g}",
                "status": "; ".join(dict.fromkeys(notes)) or "ok",
            }
