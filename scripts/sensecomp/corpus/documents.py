"""Each stored document's id, file and fields."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TypedDict

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from sensecomp.corpus.occurrences import Occurrences
from sensecomp.errors import InputError
from sensecomp.files.damage import opening

TABLE = "documents.parquet"
# The columns of answers. A user's field with one of these names is stored with `OWN` before it.
RESERVED = {
    *("document", "file", "word", "left", "match", "right", "sense", "sentence", "confidence", "status"),
    *("count", "share", "low", "high", "documents", "runner_up", "top_words"),
}
OWN = "own_"
MOST_FIELDS = 100  # of the documents' own; the commonest are kept


class Summary(TypedDict):
    """What `fields.json` holds."""

    documents: int
    turns: int
    fields: dict[str, int]  # how many turns have each
    renamed: dict[str, str]
    left_out: int  # fields beyond `MOST_FIELDS`
    unmatched_rows: list[str]  # of the table of metadata
    files_without_row: list[str]


class Documents:
    """A row for each document, in the corpus's order; or for each of its turns, if its fields change within it.

    All values are strings, and null where a document has none.
    """

    def __init__(self, folder: Path) -> None:
        with opening(folder / TABLE):
            self._file = pq.ParquetFile(folder / TABLE)
        self.columns: list[str] = self._file.schema_arrow.names
        self.fields = self.columns[2:]  # after `document` and `file`

    @cached_property
    def table(self) -> pa.Table:
        """All the rows at once. With millions of documents, `of` needs far less memory."""
        return self._file.read(use_threads=False)

    def column(self, name: str) -> str:
        """The column that a user means by `name`, in any letter case."""
        for wanted in (name, OWN + name):
            for column in self.columns:
                if column.casefold() == wanted.strip().casefold():
                    return column
        raise InputError(
            f"The documents have no field {name!r}. Choose from {', '.join(self.columns)}, "
            "or add it with `sensecomp build --metadata FILE`."
        )

    def of(self, occurrences: Occurrences, columns: Sequence[str] | None = None) -> pa.Table:
        """A row for each use."""
        return self.take(occurrences.turns(), columns)

    def take(self, numbers: np.ndarray, columns: Sequence[str] | None = None) -> pa.Table:
        """The rows with these running numbers. Only one block of the others is in memory at a time."""
        columns = list(dict.fromkeys(self.columns if columns is None else columns))
        wanted, order = np.unique(np.asarray(numbers, np.int64), return_inverse=True)
        parts, start = [self._file.schema_arrow.empty_table().select(columns)], 0
        for block in range(self._file.num_row_groups):
            end = start + self._file.metadata.row_group(block).num_rows
            first, last = np.searchsorted(wanted, [start, end])
            if first < last:
                rows = self._file.read_row_group(block, columns, use_threads=False)
                parts.append(rows.select(columns).take(wanted[first:last] - start))
            start = end
        return pa.concat_tables(parts).take(order)
