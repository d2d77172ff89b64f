"""From a file to its documents, whatever its compression and its format."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain
from pathlib import Path
from typing import IO

from sensecomp.annotate import readers, tagged_readers
from sensecomp.annotate.archives import DAMAGED, members
from sensecomp.annotate.documents import Document, Malformed
from sensecomp.errors import InputError
from sensecomp.files.plain import decode_lines

READERS: dict[str, Callable[[Iterable[str]], Iterator[Document]]] = {
    "text": readers.read_text,
    "lines": readers.read_lines_format,
    "leipzig": readers.read_leipzig,
    "wikiextractor": readers.read_wikiextractor,
    "wikiextractor2": partial(readers.read_wikiextractor, escaped=False),
    "europarl": readers.read_europarl,
    "transcripts": readers.read_transcripts,
    "tei": readers.read_tei,
}
TAGGED = {
    "conllu": tagged_readers.read_conllu,
    "vertical": tagged_readers.read_vertical,
    "bnc": tagged_readers.read_bnc,
}
SUFFIXES = {
    "jsonl": "jsonl",
    "ndjson": "jsonl",
    "conllu": "conllu",
    "vrt": "vertical",
    "vert": "vertical",
    "tei": "tei",
}
# How a file of each format starts. The first that matches counts.
STARTS = {
    "bnc": r"(?s)\s*(?=<).{0,2000}?<bncDoc\b",
    "tei": r"(?s)\s*(?=<).{0,2000}?<(TEI|teiCorpus)\b",
    "jsonl": r'\s*\{\s*"',
    "conllu": r"(\s*#.*\n)*+\s*1(-\d+)?(\t[^\t\n]*){9}",
    "vertical": r"(\s*<.*>[ ]*\n)++\s*[^\t\n]+\t[^\t\n ]+[\t\n]|\s*([^\t\n ]+(\t[^\t\n ]+)+\n+){5}",
    "wikiextractor": r"\s*<doc[ >]",
    "leipzig": r"(.*\n){0,3}?(\s*\d+\t[^\t\n]+\t?\n){5}|(\s*\d+\t[^\t\n]+\t?(\n|\Z)){2}|\s*1\t[^\t\n]+\s*\Z",
}
TEXT_SUFFIXES = r"|txt|text|md|\d+"
REMEDY = "Name its encoding in the config key corpus.encoding, or leave it out."


def read_documents(path: Path, format: str, encoding: str, field: str) -> Iterator[Document]:
    name = str(path)
    with path.open("rb") as file:
        try:
            for stream, name, suffix in members(file, str(path)):
                yield from _read(stream, name, suffix, format, encoding, field)
        except Malformed as error:
            raise InputError(f"{name}: {error}, or check corpus.format.") from None
        except DAMAGED as error:
            raise InputError(f"{name} is damaged, or not what its name says ({error}). Replace it.") from None


def _read(stream: IO[bytes], name: str, suffix: str, format: str, encoding: str, field: str) -> Iterator[Document]:
    if format == "parquet" or (format == "auto" and suffix == "parquet"):
        return readers.read_parquet(stream, field)
    if format == "bnc" and suffix != "xml":  # the BNC comes with its manual
        return iter(())
    lines, head, size = decode_lines(stream, name, encoding, REMEDY), [], 0
    while size < 2**13 and (line := next(lines, "")):
        head.append(line)
        size += len(line)
    if not size:
        return iter([Document("")])
    format = _recognise("".join(head)[: 2**14], name, suffix) if format == "auto" else format
    if format in TAGGED:
        return tagged_readers.documents(TAGGED[format](chain(head, lines)))
    return readers.read_jsonl(chain(head, lines), field) if format == "jsonl" else READERS[format](chain(head, lines))


def _recognise(start: str, name: str, suffix: str) -> str:
    if format := SUFFIXES.get(suffix) or next((format for format in STARTS if re.match(STARTS[format], start)), None):
        return format
    if re.fullmatch(TEXT_SUFFIXES, suffix):
        return "text"
    raise InputError(f"Can't tell the format of {name}. Set corpus.format, or leave it out of corpus.paths.")
