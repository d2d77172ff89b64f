"""Word and sense vectors in word2vec's formats."""

import bz2
import gzip
import lzma
import re
import zlib
from collections.abc import Iterable, Sequence
from compression import zstd
from contextlib import nullcontext
from pathlib import Path
from typing import IO, Any

import numpy as np
import orjson

from sensecomp.errors import InputError
from sensecomp.files.outputs import check_output, check_replaceable, writing
from sensecomp.query.models import find_models
from sensecomp.query.stored import Row, StoredRun, progress
from sensecomp.query.targets import find_word

COMMONEST = 20  # words whose senses are exported if none are named, beside those that have been induced
COMPRESSIONS = {
    ".gz": lambda file, mode: gzip.GzipFile("", mode, 6, file, mtime=0),  # with no name and no time in it
    ".bz2": bz2.open,
    ".xz": lzma.open,
    ".zst": zstd.open,
}
# Endings that promise what we don't write
OTHER_FORMATS = ".7z .csv .h5 .json .jsonl .kv .lz4 .npy .npz .parquet .pkl .pt .tar .tgz .tsv .xls .xlsx .zip"
OWN_START = re.compile(rb"\d+ \d+\n([^\n]*?-[nvjrx]) ")  # word2vec's header, then a word with its class


def export(
    run: StoredRun,
    out: Path,
    model: str | None = None,
    words: Sequence[str] = (),
    top: int | None = None,
    force: bool = False,
) -> Row:
    """The `top` commonest words of the model's space, and `words`; and if it has senses, those as `bank-n#1`."""
    check_vectors(out, force)
    # Others name their words as we do, but an export of this corpus starts with its commonest word.
    first = without_spaces([run.vocabulary.name(0)])[0].encode()
    check_replaceable(out, lambda path: _first_word(path) == first, "an export of this corpus", force)
    senses = run.senses_of(model) if not model or model in run.manifest["inventories"] else None
    space = senses.space if senses else find_models(run, model)[0].parts.space
    asked = [find_word(run, word) for word in words]
    with_senses = []
    if senses:
        with_senses = sorted(set(asked) or {*senses.induced(), *range(min(COMMONEST, len(space.vectors)))})
    listed = sorted({*range(len(space.vectors[:top])), *asked, *with_senses})
    listed = [word for word in listed if word in with_senses or not space.lacks(word)]
    names = dict(zip(listed, without_spaces([run.vocabulary.name(word) for word in listed])))
    rows = [(names[word], space.vector(word)) for word in listed]
    if senses:
        for word in progress(with_senses, "words"):
            rows += [(f"{names[word]}#{i}", vector) for i, vector in enumerate(senses(word).largest(), 1)]
    write_vectors(out, progress(rows, "vectors"), len(rows), space.dimensions)
    return {"file": str(out), "words": len(listed), "senses": len(rows) - len(listed), "dimensions": space.dimensions}


def without_spaces(names: Sequence[str]) -> list[str]:
    """A space ends a name in these formats, so it becomes `_`, or several if another word is spelt with one."""
    taken, written = set(names), []
    for name in names:
        new, joint = name, ""
        while re.search(r"\s", new) or (joint and new in taken):
            joint += "_"
            new = re.sub(r"\s", joint, name)
        taken.add(new)
        written.append(new)
    return written


def check_vectors(out: Path, force: bool = False) -> None:
    if _format(out) in OTHER_FORMATS.split():
        raise InputError(
            f"Can't export to {out}. End its name with .txt or .bin, and to compress it add {', '.join(COMPRESSIONS)}."
        )
    check_output(out, force=force)
    check_replaceable(out, lambda path: _first_word(path) is not None, "an export of sensecomp's", force)


def write_vectors(out: Path, rows: Iterable[tuple[str, np.ndarray]], count: int, dimensions: int) -> None:
    """As the name says: binary for .bin and otherwise text, and compressed if one of COMPRESSIONS follows."""
    encode = _binary if _format(out) == ".bin" else _text
    with writing(out) as scratch, scratch.open("wb") as raw, _stream(raw, out, "wb") as file:
        file.write(f"{count} {dimensions}\n".encode())
        for name, vector in rows:
            file.write(name.encode() + b" " + encode(vector) + b"\n")


def _format(out: Path) -> str:
    return (out.with_suffix("") if out.suffix.lower() in COMPRESSIONS else out).suffix.lower()


def _stream(raw: IO[bytes], out: Path, mode: str) -> Any:
    compression: Any = COMPRESSIONS.get(out.suffix.lower())
    return compression(raw, mode) if compression else nullcontext(raw)


def _first_word(path: Path) -> bytes | None:
    try:
        with path.open("rb") as raw, _stream(raw, path, "rb") as file:
            found = OWN_START.match(file.read(200))
            return found[1] if found else None
    except (OSError, EOFError, zlib.error, lzma.LZMAError, zstd.ZstdError):
        return None


def _binary(vector: np.ndarray) -> bytes:
    return vector.astype("<f4").tobytes()


def _text(vector: np.ndarray) -> bytes:
    """Each number in the fewest digits that give it back."""
    return orjson.dumps(vector.astype(np.float32), option=orjson.OPT_SERIALIZE_NUMPY)[1:-1].replace(b",", b" ")
