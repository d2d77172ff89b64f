"""From a file to its documents, whatever its compression, its encoding and its format."""

import codecs
import io
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import IO, NamedTuple

from sensecomp.annotate.read import markup, parliaments, prose, records, tagged, tei, vertical, wikipedia
from sensecomp.annotate.read.archives import DAMAGED, members
from sensecomp.annotate.read.documents import Document, Malformed, NotText, Tally
from sensecomp.annotate.read.names import REASONS, reason_to_pass_over
from sensecomp.annotate.read.recognise import recognise
from sensecomp.errors import InputError
from sensecomp.files.decoding import AUTO, Recoded, split_lines

READERS: dict[str, Callable[[Iterable[str], Tally], Iterator[Document]]] = {
    "text": prose.read_text,
    "lines": prose.read_lines_format,
    "leipzig": prose.read_leipzig,
    "markdown": markup.read_markdown,
    "wikiextractor": wikipedia.read_wikiextractor,
    "wikiextractor2": wikipedia.read_pages,
    "europarl": parliaments.read_europarl,
    "transcripts": parliaments.read_transcripts,
    "tei": tei.read_tei,
    "conllu": tagged.read_conllu,
    "vertical": vertical.read_vertical,
    "bnc": tagged.read_bnc,
}
BINARY = {"parquet": records.parquet_records, "xlsx": records.workbook_records}
TABLES = ("csv", "tsv", "json")
START = 2**14  # bytes from which a format is told
REMEDY = "Name its encoding in the config key corpus.encoding, or leave it out."


class Reading(NamedTuple):
    """How to read a corpus's files."""

    format: str = "auto"
    encoding: str = AUTO  # of those that aren't Unicode
    field: str = "text"
    built_in: bool = False  # whether we know the files, so that none is passed over


@dataclass
class Seen:
    """What became of one file. It holds no name of the user's, since a stored result outlives a renaming."""

    position: int  # among the job's files
    member: str  # its path inside that file, if that is an archive
    format: str = ""
    encoding: str = ""  # empty if it is ASCII
    words: int = 0
    wrapped: bool = False
    passed_over: str = ""  # the reason


def read_files(paths: Iterable[Path], reading: Reading, tally: Tally) -> Iterator[tuple[Seen, Iterator[Document]]]:
    """Each file, with its documents. Its record is complete once they have been read."""
    for position, path in enumerate(paths):
        try:
            file = path.open("rb")
        except OSError as error:
            raise InputError(f"{path} can't be opened: {error.strerror}. Mend that, or leave it out.") from None
        with file:
            try:
                for stream, name, suffix in members(file, str(path)):
                    seen = Seen(position, name.removeprefix(str(path)).encode(errors="backslashreplace").decode())
                    yield seen, _documents(stream, name, suffix, reading, tally, seen)
            except DAMAGED as error:
                raise _damaged(str(path), error) from None


def read_documents(path: Path, format: str, encoding: str, field: str) -> Iterator[Document]:
    for _, documents in read_files([path], Reading(format, encoding, field), Tally()):
        yield from documents


def _documents(
    stream: IO[bytes], name: str, suffix: str, reading: Reading, tally: Tally, seen: Seen
) -> Iterator[Document]:
    try:
        if reading.format == "bnc" and suffix != "xml":
            raise NotText("it is not one of the BNC's texts")
        if seen.member and (reason := reason_to_pass_over(name)):
            raise NotText(reason)
        if reading.format == "auto" and suffix in REASONS:
            raise NotText(REASONS[suffix])
        if (format := reading.format if reading.format in BINARY else suffix) in BINARY:
            seen.format = format
            yield from records.read_records(BINARY[format](stream, reading.field), reading.field, tally)
        else:
            recoded = Recoded(stream, name, _declared(stream) or reading.encoding, REMEDY)
            yield from _read_text(io.BufferedReader(recoded, START), name, suffix, reading, tally, seen)
            seen.encoding = recoded.encoding
    except NotText as reason:
        seen.passed_over = str(reason)
    except Malformed as error:
        raise InputError(f"{name}: {error}, or check corpus.format.") from None
    except DAMAGED as error:
        raise _damaged(name, error) from None


def _read_text(
    utf8: io.BufferedReader, name: str, suffix: str, reading: Reading, tally: Tally, seen: Seen
) -> Iterator[Document]:
    head = utf8.peek()
    start = re.sub(r"\r\n?", "\n", head.decode(errors="ignore"))
    if len(head) == START and "\n" in start.strip():
        start = start[: start.rindex("\n") + 1]
    if not start.strip() and len(head) < START:
        if not reading.built_in:
            raise NotText("it is empty")
        return iter([Document("")])
    seen.format = format = _format(start, name, suffix, reading)
    lines = split_lines(utf8, name)
    if format in READERS:
        return READERS[format](lines, tally)
    if format == "json":
        rows = records.json_records(utf8, reading.field)
    else:
        rows = records.jsonl_records(lines) if format == "jsonl" else records.table_records(lines, reading.field)
    return records.read_records(rows, reading.field, tally)


def _format(start: str, name: str, suffix: str, reading: Reading) -> str:
    """The format that is set holds for all files but the tables that lie beside them. `lines` holds even for those."""
    if reading.built_in or reading.format in ("lines", *TABLES):
        return reading.format
    found = recognise(start, suffix, reading.field)
    if reading.format == "bnc" and found != "bnc" and "<w " not in start:
        raise NotText("it is not one of the BNC's texts")
    if reading.format != "auto":
        is_meant = reading.format in ("vertical", "conllu", "jsonl")  # these look like tables themselves
        return found if found in TABLES and not is_meant else reading.format
    if not found:
        raise InputError(f"Can't tell the format of {name}. Set corpus.format, or leave it out of corpus.paths.")
    return found


def _declared(stream: IO[bytes]) -> str | None:
    """The encoding that an XML declaration names, unless it is one of Unicode's, which are known without it."""
    found = re.match(rb"""<\?xml[^>]*encoding=["'](?!(?i:utf))([\w-]+)""", stream.peek(200))  # type: ignore[attr-defined]
    try:
        return codecs.lookup(found[1].decode()).name if found and " ".encode(found[1].decode()) else None
    except LookupError:
        return None


def _damaged(name: str, error: Exception) -> InputError:
    return InputError(f"{name} is damaged, or not what its name says ({error}). Replace it.")
