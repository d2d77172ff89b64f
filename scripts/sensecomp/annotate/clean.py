"""Turn raw files into clean paragraphs, stored as Parquet in blocks of whole documents."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from sensecomp.annotate.noise import Cleaner
from sensecomp.annotate.paragraphs import FILE, SCHEMA, wrap
from sensecomp.annotate.readers import Document, read_documents
from sensecomp.errors import InputError
from sensecomp.files import write_json

BLOCK = 2**20  # characters


def clean(
    files: Iterable[Path],
    out: Path,
    *,
    name: str,
    format: str,
    encoding: str = "utf-8",
    noise: Sequence[str] = (),
    sample: float = 1,
    seed: int = 0,
) -> None:
    """Write the paragraphs of `files`, and in `cleaning.json` what was kept and what was lost."""
    cleaner = Cleaner(noise)
    documents, words = 0, 0

    def kept() -> Iterator[list[str]]:
        for path in files:
            for document in read_documents(path, format, encoding):
                _refuse_binary(path, document)
                paragraphs = cleaner(document)
                if paragraphs and sample < 1 and _lot(paragraphs, seed) >= sample:
                    cleaner.drop("not_sampled", document.text)
                elif paragraphs:
                    yield paragraphs

    with pq.ParquetWriter(
        out / FILE, SCHEMA, compression="zstd", use_dictionary=False, write_statistics=False
    ) as writer:
        for block in _blocks(kept()):
            text = [paragraph for document in block for paragraph in document]
            first = [i == 0 for document in block for i in range(len(document))]
            writer.write_table(pa.table([text, first], schema=SCHEMA), row_group_size=len(text))
            documents += len(block)
            words += sum(paragraph.count(" ") + 1 for paragraph in text)
    lost: dict[str, Any] = {cause: {"cases": n, "words": cleaner.words[cause]} for cause, n in cleaner.cases.items()}
    write_json(out / "cleaning.json", {"source": name, "documents": documents, "words": words, "lost": lost})


def _refuse_binary(path: Path, document: Document) -> None:
    if "\0" in document.text:
        raise InputError(
            f"{path} has NUL bytes, so it is not text. Leave it out, or set corpus.encoding if it is UTF-16."
        )


def _lot(paragraphs: list[str], seed: int) -> float:
    """A number in [0, 1) that depends only on the text, so a larger sample holds a smaller one."""
    return int.from_bytes(hashlib.sha1(f"{seed} {' '.join(paragraphs)}".encode()).digest()[:6]) / 2**48


def _blocks(documents: Iterable[list[str]]) -> Iterator[list[list[str]]]:
    block, size = [], 0
    for paragraphs in documents:
        block.append([piece for paragraph in paragraphs for piece in wrap(paragraph)])
        size += sum(map(len, paragraphs))
        if size >= BLOCK:
            yield block
            block, size = [], 0
    if block:
        yield block
