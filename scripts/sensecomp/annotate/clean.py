"""Turn raw files into clean paragraphs, stored as Parquet in blocks of whole documents."""

import hashlib
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict
from itertools import chain
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from sensecomp.annotate.noise import Cleaner
from sensecomp.annotate.paragraphs import FILE, ORIGINS, ORIGINS_BLOCK, ORIGINS_SCHEMA, SCHEMA, wrap
from sensecomp.annotate.read.documents import LONGEST_DOCUMENT, Document, Origin, Tally
from sensecomp.annotate.read.fields import flat
from sensecomp.annotate.read.formats import Reading, Seen, read_files
from sensecomp.errors import InputError
from sensecomp.files.decoding import AUTO
from sensecomp.files.plain import write_json

BLOCK = 2**20  # characters
NAMED = 10  # files in one error

Row = tuple[str, bool, str | None, bool, bool]  # of SCHEMA


def clean(
    files: Sequence[Path],
    out: Path,
    *,
    name: str,
    format: str,
    encoding: str = AUTO,
    field: str = "text",
    noise: Sequence[str] = (),
    sample: float = 1,
    seed: int = 0,
    built_in: bool = False,
    whole: bool = True,
    names: Sequence[str] = (),
) -> None:
    """Write the paragraphs of `files` and their origins, a tally in `cleaning.json`, and how each file was read.

    `whole` says that the corpus has no other files. `names` are those of a built-in corpus's files, which never change.
    """
    tally = Tally()
    cleaner = Cleaner(noise, tally)
    kept = {"documents": 0, "words": 0, "tagged_words": 0}
    seen: list[Seen] = []
    wordless: list[Seen] = []
    origins: list[tuple[int, str | None, list[tuple[str, str]]]] = []  # of ORIGINS_SCHEMA, and not yet written

    def write_origins() -> None:
        if origins:
            listing.write_table(pa.table(list(zip(*origins)), schema=ORIGINS_SCHEMA))
            origins.clear()

    def list_origin(origin: Origin) -> None:
        origins.append((len(seen), origin.place or None, flat(origin.fields)))
        if len(origins) == ORIGINS_BLOCK:
            write_origins()

    def rows() -> Iterator[Row]:
        for file, documents in read_files(files, Reading(format, encoding, field, built_in), tally):
            has_content, last, room = False, None, 0
            for document in documents:
                has_content = has_content or _has_content(document)
                file.wrapped = file.wrapped or document.wrapped
                paragraphs = document.text.split("\n") if document.tokens else cleaner(document)
                if not paragraphs:
                    continue
                if sample < 1 and _lot(paragraphs, seed) >= sample:
                    tally.add("not_sampled", document.text)
                    continue
                continues = last is not None and document.origin.place == last.place
                starts_turn, last = document.origin != last, document.origin
                kept["documents"] += not continues
                if starts_turn:
                    list_origin(last)
                if not (continues and starts_turn):  # a turn starts no piece, since fields must change no count
                    room = 0
                tokens = document.tokens
                for i, text in enumerate(paragraphs if tokens else chain.from_iterable(map(wrap, paragraphs))):
                    file.words += (words := text.count(" ") + 1)
                    kept["tagged_words"] += words if tokens else 0
                    yield text, room <= 0, tokens[i] if tokens else None, room <= 0 and continues, starts_turn
                    room = (room if room > 0 else 3 * LONGEST_DOCUMENT) - len(text)
                    continues, starts_turn = True, False
            seen.append(file)
            kept["words"] += file.words
            if not has_content and not file.passed_over:
                wordless.append(file)

    options = {"compression": "zstd", "use_dictionary": False, "write_statistics": False}
    with (
        pq.ParquetWriter(out / FILE, SCHEMA, **options) as writer,
        pq.ParquetWriter(out / ORIGINS, ORIGINS_SCHEMA, **options) as listing,
    ):
        for block in _blocks(rows()):
            writer.write_table(pa.table(list(zip(*block)), schema=SCHEMA), row_group_size=len(block))
        write_origins()
    if wordless and not built_in:
        listed = _listed([f"{files[file.position]}{file.member} (read as {file.format})" for file in wordless], ", ")
        raise InputError(f"No nouns, verbs, adjectives or adverbs in {listed}. Check corpus.format, or leave that out.")
    if whole and seen and all(file.passed_over for file in seen):
        reasons = _listed([f"{files[file.position]}{file.member}: {file.passed_over}" for file in seen], ". ")
        raise InputError(f"The corpus has no text. {reasons}.")
    lost = {cause: {"cases": cases, "words": tally.words[cause]} for cause, cases in tally.cases.items()}
    if passed_over := sum(bool(file.passed_over) for file in seen):
        lost["files_passed_over"] = {"cases": passed_over, "words": 0}
    write_json(out / "cleaning.json", {"source": name, **kept, "lost": lost})
    write_json(out / "files.json", {"given": len(files), "files": [] if built_in else list(map(asdict, seen))})
    if names:
        write_json(out / "names.json", [names[file.position] + file.member for file in seen])


def _has_content(document: Document) -> bool:
    """Until it is tagged, any word may be a content word."""
    if document.tokens:
        return any(re.search(r"-[nvjr]\t[01]\t", sentence) for sentence in document.tokens)
    return bool(re.search(r"[^\W\d_]", document.text))


def _listed(items: list[str], separator: str) -> str:
    return separator.join(items[:NAMED]) + (f", and {len(items) - NAMED:,} more" if len(items) > NAMED else "")


def _lot(paragraphs: list[str], seed: int) -> float:
    """A number in [0, 1) that depends only on the text, so a larger sample holds a smaller one."""
    return int.from_bytes(hashlib.sha1(f"{seed} {' '.join(paragraphs)}".encode()).digest()[:6]) / 2**48


def _blocks(rows: Iterable[Row]) -> Iterator[list[Row]]:
    block: list[Row] = []
    size = 0
    for row in rows:
        if row[1] and size >= BLOCK:
            yield block
            block, size = [], 0
        block.append(row)
        size += len(row[0])
    if block:
        yield block
