"""Word and sense vectors in word2vec's formats."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import orjson

from sensecomp.files.atomic import whole_or_absent
from sensecomp.query.models import find_models
from sensecomp.query.stored import Row, StoredRun, progress

COMMONEST = 20  # words whose senses are exported if none are named, beside those that have been induced


def export(
    run: StoredRun, out: Path, model: str | None = None, words: Sequence[str] = (), top: int | None = None
) -> Row:
    """The `top` commonest words of the model's space, and `words`; and if it has senses, those as `bank-n#1`.

    The file is binary if its name ends in .bin.
    """
    senses = run.senses_of(model) if not model or model in run.manifest["inventories"] else None
    space, asked = senses.space if senses else find_models(run, model)[0].parts.space, list(map(run.word, words))
    with_senses = (
        sorted({*(asked or [*senses.induced(), *range(min(COMMONEST, len(space.vectors)))])}) if senses else []
    )
    listed = sorted({*range(len(space.vectors[:top])), *asked, *with_senses})
    rows = [(run.vocabulary.name(word), space.vector(word)) for word in listed]
    for word in progress(with_senses, "words"):
        vectors = senses(word).largest() if senses else ()
        rows += [(f"{run.vocabulary.name(word)}#{i}", vector) for i, vector in enumerate(vectors, 1)]
    with whole_or_absent(out) as scratch, scratch.open("wb") as file:
        file.write(f"{len(rows)} {space.dimensions}\n".encode())
        for name, vector in progress(rows, "vectors"):
            file.write(
                name.encode()
                + b" "
                + (vector.astype("<f4").tobytes() if out.suffix == ".bin" else _text(vector))
                + b"\n"
            )
    return {"file": str(out), "words": len(listed), "senses": len(rows) - len(listed), "dimensions": space.dimensions}


def _text(vector: np.ndarray) -> bytes:
    """Each number in the fewest digits that give it back."""
    return orjson.dumps(vector.astype(np.float32), option=orjson.OPT_SERIALIZE_NUMPY)[1:-1].replace(b",", b" ")
