"""What selection hands to composition, and how a benchmark's worth of it is stored."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from sensecomp.files.plain import read_json, write_json

if TYPE_CHECKING:  # the transformer's environment has no numba
    from sensecomp.corpus.occurrences import Occurrences


class Selected(NamedTuple):
    """One phrase. The words that the corpus lacks are left out."""

    vectors: np.ndarray  # (words, dimensions)
    selected: Sequence[int]  # the positions of those that the selector chose
    notes: Sequence[str] = ()  # what was missing
    words: Sequence[str] = ()  # as lemma-class
    classes: str = ""  # a letter for each word, as the phrase has it
    senses: Sequence[int | None] = ()  # for each word, the number of its sense if one was chosen
    absent_targets: int = 0  # how many of the words that were left out the selector would have been asked about
    exemplars: Mapping[int, tuple["Occurrences", np.ndarray]] = {}  # by position, with their ranks; not stored
    fit: float | None = None  # as in `Selection`
    crowding: float = 1  # likewise


def as_whole(vector: np.ndarray, notes: Sequence[str] = ()) -> Selected:
    """A baseline's vector for a phrase, so that it is compared and scored as our models' are."""
    return Selected(vector[None], [0], notes)


def save_selected(phrases: Iterable[tuple[str, str, Selected]], out: Path) -> None:
    """Each is a setting's name, a phrase, and what was selected. A vector that recurs is stored once."""
    rows: dict[bytes, int] = {}
    entries: dict[str, dict[str, object]] = {}
    for setting, text, phrase in phrases:
        numbers = [rows.setdefault(vector.tobytes(), len(rows)) for vector in phrase.vectors.astype(np.float32)]
        entries.setdefault(setting, {})[text] = phrase._asdict() | {"vectors": numbers, "exemplars": {}}
    vectors = np.frombuffer(b"".join(rows), np.float32).reshape(len(rows), phrase.vectors.shape[1])
    np.save(out / "vectors.npy", vectors)
    write_json(out / "selections.json", entries)


class StoredSelections:
    def __init__(self, folder: Path) -> None:
        self._vectors = np.load(folder / "vectors.npy", mmap_mode="r")
        self._entries = read_json(folder / "selections.json")
        self.settings: list[str] = list(self._entries)

    def __call__(self, setting: str, text: str) -> Selected:
        entry = self._entries[setting][text]
        return Selected(**entry | {"vectors": self._vectors[entry["vectors"]]})
