"""Run a selector over a benchmark's phrases, and store the vectors that are to be composed."""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from sensecomp.count.space import Space
from sensecomp.files import write_json
from sensecomp.select.phrase import Phrase, Selection
from sensecomp.vocabulary import Vocabulary

TARGETS = {"all": "nvjrx", "verbs": "v", "nouns": "n"}  # the classes whose sense a model selects


def read_phrase(
    names: Sequence[str], vocabulary: Vocabulary, words: str, lookup: Mapping[str, Any]
) -> tuple[Phrase, list[str]]:
    """Find a benchmark's `lemma-class` words in the corpus, with a note for each that is rare or absent."""
    resolved = [vocabulary.resolve(name, **lookup) for name in names]
    present = [(word, name[-1]) for (word, _), name in zip(resolved, names) if word is not None]
    targets = tuple(i for i, (_, word_class) in enumerate(present) if word_class in TARGETS[words])
    phrase = Phrase(tuple(word for word, _ in present), targets, len(present) == len(names))
    return phrase, [note for _, note in resolved if note]


def select_all(
    phrases: Sequence[str],
    selector: Callable[..., Selection],
    space: Space,
    out: Path,
    *,
    settings: list[dict[str, Any]],
    words: str,
    lookup: Mapping[str, Any],
) -> None:
    """Write `vectors.npy`, and in `selections.json`, for each setting and phrase, its words' rows there."""
    vocabulary = space.corpus.vocabulary
    rows: dict[bytes, int] = {}
    vectors: list[np.ndarray] = []

    def row(vector: np.ndarray) -> int:
        vector = np.array(vector, np.float32)
        number = rows.setdefault(hashlib.sha1(vector.data).digest(), len(vectors))
        if number == len(vectors):
            vectors.append(vector)
        return number

    selections: list[dict[str, Any]] = [{"setting": setting, "phrases": {}} for setting in settings]
    for text in phrases:
        phrase, notes = read_phrase(text.split(), vocabulary, words, lookup)
        for entry in selections:
            chosen = selector(phrase, **entry["setting"]) if phrase.words else Selection({})
            entry["phrases"][text] = {
                "words": [vocabulary.name(word) for word in phrase.words],
                "rows": [
                    row(chosen.vectors[i] if i in chosen.vectors else space.vector(w))
                    for i, w in enumerate(phrase.words)
                ],
                "selected": sorted(chosen.vectors),
                "senses": [chosen.senses.get(i) for i in range(len(phrase.words))],
                "notes": notes + chosen.notes,
            }
    np.save(out / "vectors.npy", np.array(vectors, np.float32).reshape(len(vectors), space.dimensions))
    write_json(out / "selections.json", selections)
