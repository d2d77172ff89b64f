"""Clean text as it is stored, and the two ways to read it: a shard, or a sample."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from sensecomp.errors import InputError
from sensecomp.files import read_json

FILE = "paragraphs.parquet"
SCHEMA = pa.schema([("text", pa.large_string()), ("starts_document", pa.bool_())])
LONGEST = 5000  # characters in a paragraph


def wrap(paragraph: str) -> Iterator[str]:
    """Cut an overlong paragraph, after a full stop if it has one, else between words."""
    start = 0
    while len(paragraph) - start > LONGEST:
        limit = start + LONGEST
        end = paragraph.rfind(". ", start, limit) + 1 or max(paragraph.rfind(" ", start, limit), 0) or limit
        yield paragraph[start:end]
        start = end + (paragraph[end] == " ")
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


def sample_paragraphs(sources: Sequence[Path], words: int, seed: int) -> list[str]:
    """Distinct paragraphs with about `words` words in all, drawn evenly from the corpus and shuffled."""
    total = sum(read_json(source / "cleaning.json")["words"] for source in sources)
    if not total:
        raise InputError("The corpus has no text. Check corpus.paths and corpus.format, or raise corpus.sample.")
    rng = np.random.default_rng(seed)
    sample: dict[str, None] = {}
    for file, block in _blocks(sources):
        text = file.read_row_group(block, ["text"], use_threads=False)["text"]
        sample.update(dict.fromkeys(text.filter(rng.random(len(text)) < words / total).to_pylist()))
    paragraphs = list(sample)
    return [paragraphs[i] for i in rng.permutation(len(paragraphs))]
