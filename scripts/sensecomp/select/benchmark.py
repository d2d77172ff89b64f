"""Run a selector on a phrase, or on all of a benchmark's, and store the vectors that are to be composed."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from sensecomp.corpus.vocabulary import Found
from sensecomp.count.space import Space
from sensecomp.errors import InputError
from sensecomp.files.plain import write_json
from sensecomp.select.phrase import Phrase, Selection

TARGETS = {"all": "nvjrx", "verbs": "v", "nouns": "n"}  # the classes whose sense a model selects


def as_phrase(found: Sequence[Found], words: str) -> Phrase:
    present = [(word, asked[-1]) for asked, word, _ in found if word is not None]
    targets = tuple(i for i, (_, word_class) in enumerate(present) if word_class in TARGETS[words])
    classes = "".join(word_class for _, word_class in present)
    return Phrase(tuple(word for word, _ in present), targets, len(present) == len(found), classes)


def select_one(
    phrase: Phrase, selector: Callable[..., Any], space: Space, **setting: Any
) -> tuple[np.ndarray, Selection]:
    """A vector for each word, (words, dimensions), and the selection. A selector may give just its `vectors`."""
    chosen = selector(phrase, **setting) if phrase.words else {}
    chosen = chosen if isinstance(chosen, Selection) else Selection(chosen)
    if not isinstance(chosen.vectors, dict) or not all(
        np.shape(vector) == (space.dimensions,) and np.isfinite(vector).all() for vector in chosen.vectors.values()
    ):
        raise InputError(f"A selector must give a dict from positions to finite vectors of length {space.dimensions}.")
    vectors = [chosen.vectors[i] if i in chosen.vectors else space.vector(w) for i, w in enumerate(phrase.words)]
    return np.array(vectors, np.float32).reshape(len(vectors), space.dimensions), chosen


def select_all(
    phrases: Mapping[str, Sequence[Found]],
    selector: Callable[..., Any],
    space: Space,
    out: Path,
    *,
    settings: list[dict[str, Any]],
    words: str,
) -> None:
    """Write `vectors.npy`, and in `selections.json`, for each setting and phrase, its words' rows there."""
    rows: dict[bytes, int] = {}
    selections: list[dict[str, Any]] = [{"setting": setting, "phrases": {}} for setting in settings]
    for text, found in phrases.items():
        phrase = as_phrase(found, words)
        for entry in selections:
            vectors, chosen = select_one(phrase, selector, space, **entry["setting"])
            entry["phrases"][text] = {
                "words": [space.corpus.vocabulary.name(word) for word in phrase.words],
                "classes": phrase.classes,
                "rows": [rows.setdefault(vector.tobytes(), len(rows)) for vector in vectors],
                "selected": sorted(chosen.vectors),
                "senses": [chosen.senses.get(i) for i in range(len(phrase.words))],
                "notes": [word.note for word in found if word.note] + chosen.notes,
            }
    np.save(out / "vectors.npy", np.frombuffer(b"".join(rows), np.float32).reshape(len(rows), space.dimensions))
    write_json(out / "selections.json", selections)
