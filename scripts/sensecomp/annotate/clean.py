"""Turn raw files into clean paragraphs, stored as Parquet in blocks of whole documents."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from sensecomp.annotate.documents import LONGEST_DOCUMENT
from sensecomp.annotate.formats import read_documents
from sensecomp.annotate.noise import Cleaner
from sensecomp.annotate.paragraphs import FILE, SCHEMA, wrap
from sensecomp.files.plain import write_json

BLOCK = 2**20  # characters

Row = tuple[str, bool, str | None]  # of SCHEMA


def clean(
    files: Iterable[Path],
    out: Path,
    *,
    name: str,
    format: str,
    encoding: str = "utf-8",
    field: str = "text",
    noise: Sequence[str] = (),
    sample: float = 1,
    seed: int = 0,
) -> None:
    """Write the paragraphs of `files`, and in `cleaning.json` what was kept and what was lost."""
    cleaner = Cleaner(noise)
    kept = {"documents": 0, "words": 0, "tagged_words": 0}

    def rows() -> Iterator[Row]:
        for document in (document for path in files for document in read_documents(path, format, encoding, field)):
            paragraphs = document.text.split("\n") if document.tokens else cleaner(document)
            if paragraphs and sample < 1 and _lot(paragraphs, seed) >= sample:
                cleaner.drop("not_sampled", document.text)
                continue
            room = 0
            for i, text in enumerate(paragraphs if document.tokens else (p for long in paragraphs for p in wrap(long))):
                yield text, room <= 0, document.tokens[i] if document.tokens else None
                room = (room if room > 0 else 3 * LONGEST_DOCUMENT) - len(text)

    with pq.ParquetWriter(
        out / FILE, SCHEMA, compression="zstd", use_dictionary=False, write_statistics=False
    ) as writer:
        for block in _blocks(rows()):
            writer.write_table(pa.table(list(zip(*block)), schema=SCHEMA), row_group_size=len(block))
            for text, starts_document, tokens in block:
                kept["documents"] += starts_document
                kept["words"] += (words := text.count(" ") + 1)
                kept["tagged_words"] += words if tokens else 0
    lost: dict[str, Any] = {cause: {"cases": n, "words": cleaner.words[cause]} for cause, n in cleaner.cases.items()}
    write_json(out / "cleaning.json", {"source": name, **kept, "lost": lost})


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
