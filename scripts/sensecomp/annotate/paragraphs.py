"""Clean text as it is stored, and the two ways to read it: a shard, or a sample."""

import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from sensecomp.errors import InputError
from sensecomp.files.plain import read_json

FILE = "paragraphs.parquet"
# `tokens` is null unless the text came tagged. The paragraph is then a sentence, with a token on each line.
# A long document is stored in pieces. The first row of each `starts_document`, and that of all but one `continues`.
# A turn is a stretch of a document with the same fields, such as a speaker's. Most documents are a single turn.
SCHEMA = pa.schema(
    {
        "text": pa.large_string(),
        "starts_document": pa.bool_(),
        "tokens": pa.large_string(),
        "continues": pa.bool_(),
        "starts_turn": pa.bool_(),
    }
)
# A row for each turn. `file` is a position in files.json, since a stored result outlives a renaming.
ORIGINS = "origins.parquet"
ORIGINS_SCHEMA = pa.schema({"file": pa.int64(), "place": pa.string(), "fields": pa.map_(pa.string(), pa.string())})
ORIGINS_BLOCK = 2**14  # rows
LONGEST = 5000  # characters in a paragraph


def wrap(paragraph: str) -> Iterator[str]:
    """Cut an overlong paragraph, after a full stop if it has one, else between words."""
    start = 0
    while len(paragraph) - start > LONGEST:
        limit = start + LONGEST
        end = paragraph.rfind(". ", start, limit) + 1 or max(paragraph.rfind(" ", start, limit), 0) or limit
        yield paragraph[start:end]
        start = end + 1 if paragraph[end] == " " else end
    yield paragraph[start:]


def _blocks(sources: Sequence[Path]) -> list[tuple[pq.ParquetFile, int]]:
    files = [pq.ParquetFile(source / FILE) for source in sources]
    return [(file, block) for file in files for block in range(file.num_row_groups)]


def read_shard(sources: Sequence[Path], shard: int, shards: int) -> pa.Table:
    """One of `shards` consecutive runs of whole documents, of about equal size."""
    blocks = _blocks(sources)
    mine = blocks[shard * len(blocks) // shards : (shard + 1) * len(blocks) // shards]
    tables = [file.read_row_group(block, use_threads=False) for file, block in mine]
    return pa.concat_tables([SCHEMA.empty_table(), *tables])


def sample_paragraphs(sources: Sequence[Path], words: int, seed: int) -> pa.Table:
    """Distinct paragraphs with about `words` words in all, shuffled. The order of the documents makes no difference.

    They have their own tags if most of the corpus has, and otherwise none.
    """
    reports = [read_json(source / "cleaning.json") for source in sources]
    total, tagged = (sum(report[key] for report in reports) for key in ("words", "tagged_words"))
    if not total:
        raise InputError("The corpus has no text. Check corpus.paths and corpus.format, or raise corpus.sample.")
    own_tags = tagged > total / 2
    factor, offset = np.random.default_rng(seed).integers(2**63, size=2, dtype=np.uint64) * 2 + 1
    drawn: set[tuple[float, str, str | None]] = set()
    for file, block in _blocks(sources):
        table = file.read_row_group(block, ["text", "tokens"] if own_tags else ["text"], use_threads=False).drop_null()
        hashes = np.array(list(map(zlib.crc32, table["text"].cast(pa.large_binary()).to_pylist())), np.uint64)
        lots = (hashes * factor + offset) / 2**64
        chosen = lots < words / (tagged if own_tags else total)
        drawn.update(
            (lot, row["text"], row.get("tokens")) for lot, row in zip(lots[chosen], table.filter(chosen).to_pylist())
        )
    rows = [{"text": text, "tokens": tokens} for _, text, tokens in sorted(drawn)]
    return pa.Table.from_pylist(rows, SCHEMA)
