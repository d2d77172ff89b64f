"""Store a baseline's phrase vectors as a selector's are stored, so that they are compared and scored alike."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from sensecomp.files.plain import write_json


def save_phrases(vectors: Sequence[np.ndarray], notes: Mapping[str, list[str]], out: Path) -> None:
    """`notes` has each phrase in the order of `vectors`, with what was missing."""
    phrases = {
        text: {"classes": "", "rows": [i], "selected": [0], "notes": notes[text]} for i, text in enumerate(notes)
    }
    np.save(out / "vectors.npy", np.array(vectors, np.float32))
    write_json(out / "selections.json", [{"setting": {}, "phrases": phrases}])
