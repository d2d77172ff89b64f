"""Word vectors from elsewhere: word2vec's text and binary formats, and GloVe's, which is text with no header."""

import codecs
import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, count
from pathlib import Path
from typing import IO, NamedTuple, cast

import numpy as np

from sensecomp.annotate.read.archives import DAMAGED, members
from sensecomp.errors import InputError
from sensecomp.numeric.similarity import unit

SAMPLE = 2**16  # bytes that tell text from binary
LONGEST = 2**20  # bytes in a line
TAGS = {"noun": "-n", "verb": "-v", "adj": "-j", "adv": "-r"}  # as in bank_NOUN
REMEDY = "Give a file in word2vec's or GloVe's format: on each line a word and its numbers, with spaces between them."

Entry = tuple[bytes, Callable[[], np.ndarray]]  # a key, and how to read its vector if it is wanted


class WordVectors(NamedTuple):
    found: dict[str, np.ndarray]  # by `lemma-class`, each of length 1
    dimensions: int


def read_vectors(path: Path, names: Iterable[str]) -> WordVectors:
    """Those of `names` that the file has. It is read once, and only their vectors are kept.

    `bank-n` is found as bank-n or bank_NOUN, or else as bank. A key in lower case comes before the first in any other.
    """
    options = {name: (key := re.sub(r"\s", "_", name), key[:-2]) for name in names}
    wanted, dimensions = set(chain.from_iterable(options.values())), 0
    lower: dict[str, np.ndarray] = {}
    cased: dict[str, np.ndarray] = {}
    for written, vector in _entries(path):
        dimensions = dimensions or len(vector())
        key = unicodedata.normalize("NFC", written.decode(errors="replace"))
        stem, _, tag = key.rpartition("_")
        key = stem + TAGS[tag.lower()] if tag.isupper() and tag.lower() in TAGS else key
        kept = lower if key == key.lower() else cased
        if key.lower() in wanted and key.lower() not in kept and (numbers := vector()).any():
            kept[key.lower()] = unit(numbers).astype(np.float32)
    if not dimensions:
        raise InputError(f"{path} has no vectors. {REMEDY}")
    known = cased | lower
    found = {name: known[key] for name, keys in options.items() for key in reversed(keys) if key in known}
    return WordVectors(found, dimensions)


def _entries(path: Path) -> Iterator[Entry]:
    with path.open("rb") as raw:
        try:
            for number, (stream, name, _) in enumerate(members(raw, str(path))):
                if number:
                    raise InputError(f"{path} holds several files. Unpack it, and name the one with the vectors.")
                yield from _read(io.BufferedReader(cast(io.RawIOBase, stream), SAMPLE), name)
        except DAMAGED as error:
            raise InputError(f"{path} is cut short or damaged ({error}). Get or compress it again.") from None


def _read(stream: io.BufferedReader, name: str) -> Iterator[Entry]:
    if stream.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise InputError(f"{name} is in UTF-16. Save it as UTF-8.")
    first = stream.readline(LONGEST).removeprefix(codecs.BOM_UTF8)
    lines = iter(lambda: stream.readline(LONGEST), b"")
    if not (header := re.fullmatch(rb"\s*(\d+)\s+([1-9]\d{0,4})\s*", first)):
        yield from _text(chain([first], lines), name, 1, 0)
        return
    promised, dimensions, words = int(header[1]), int(header[2]), 0
    sample = stream.peek(SAMPLE)
    is_binary = re.search(rb"[\0-\x08]", sample) or not sample.partition(b" ")[2].partition(b"\n")[0].isascii()
    for entry in _binary(stream, name, dimensions) if is_binary else _text(lines, name, 2, dimensions):
        words += 1
        yield entry
    if words != promised:
        raise InputError(
            f"{name}, line 1, promises {promised:,} words, but {words:,} follow. Correct it, or get the file again."
        )


def _text(lines: Iterable[bytes], name: str, start: int, dimensions: int) -> Iterator[Entry]:
    """Without `dimensions`, the first line gives them. A line that looks right is parsed only if it is wanted."""
    for number, line in enumerate(map(bytes.strip, lines), start):
        key, _, rest = line.partition(b" ")
        is_plain = rest and b"\t" not in key and not rest.translate(None, b"0123456789.eE+- ")
        if is_plain and rest.count(b" ") + 1 == dimensions:
            yield key, lambda: _parse(line, f"{name}, line {number}", dimensions)[1]  # noqa: B023  # called at once
        elif line:
            key, vector = _parse(line, f"{name}, line {number}", dimensions)
            dimensions = len(vector)
            yield key, vector.copy


def _parse(line: bytes, place: str, dimensions: int) -> tuple[bytes, np.ndarray]:
    fields = line.split()
    size = dimensions or len(fields) - 1
    if not size or (not dimensions and b"\0" in line):
        raise InputError(f"{place} is not a word and its numbers. {REMEDY}")
    key, cells = fields[:-size], fields[-size:]
    if not key or (len(key) > 1 and _is_number(key[-1])):  # some of GloVe's own keys have spaces
        raise InputError(f"{place} has {len(fields) - 1} numbers, where a vector has {size}. Mend it, or delete it.")
    try:
        if np.isfinite(vector := np.array(cells, float)).all():
            return b"_".join(key), vector
    except ValueError:
        pass
    cell = next(cell for cell in cells if not _is_number(cell)).decode(errors="replace")
    raise InputError(f"{place}: {cell[:20]!r} is not a finite number with a decimal point. Mend it. {REMEDY}")


def _is_number(cell: bytes) -> bool:
    try:
        return bool(np.isfinite(float(cell)))
    except ValueError:
        return False


def _binary(stream: IO[bytes], name: str, dimensions: int) -> Iterator[Entry]:
    """Each word is followed by a space and its 32-bit numbers, and perhaps a line break."""
    for number in count(1):
        key = bytearray()
        while (byte := stream.read(1)) not in (b" ", b"") and len(key) < LONGEST:
            key += byte
        if not byte and not key.strip():
            return
        data = stream.read(4 * dimensions)
        if len(data) < 4 * dimensions or not np.isfinite(vector := np.frombuffer(data, "<f4")).all():
            raise InputError(f"{name}, word {number:,}, lacks its {dimensions} finite numbers. Get the file again.")
        yield bytes(key.strip()), vector.copy
