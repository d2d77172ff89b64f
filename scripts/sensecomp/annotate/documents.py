"""Name the cleaned documents, and join their own fields with their folder and a table of metadata."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from sensecomp.annotate.metadata import Metadata, read_metadata
from sensecomp.annotate.paragraphs import ORIGINS, ORIGINS_BLOCK
from sensecomp.annotate.read.documents import IDS
from sensecomp.corpus.documents import MOST_FIELDS, OWN, RESERVED, TABLE, Summary
from sensecomp.files.plain import read_json, write_json
from sensecomp.files.sheets import name_of

Columns = dict[str, list[str | None]]  # a value for each file


def list_documents(
    texts: Sequence[Path], out: Path, *, names: Sequence[str], folder: str, metadata: Path | None = None
) -> None:
    """Write what `Documents` reads, and a summary. `names` are those of a user's files, as seen from `folder`."""
    files, counts, with_text, found = _files(texts, names)
    table = read_metadata(metadata, files, folder) if metadata else Metadata({}, [], set())
    keys: Counter[str] = Counter()
    for _, batch in _origins(texts, counts):
        keys.update({key["values"]: key["counts"] for key in batch["fields"].keys.value_counts().to_pylist()})
    ids = [key for wanted in IDS for key in keys if name_of(key) == wanted]
    others = [key for key in keys if key.casefold() != "id"]
    kept = {*sorted(others, key=keys.__getitem__, reverse=True)[:MOST_FIELDS]}
    own = [key for key in others if key in kept]
    column_of = _column_names([*found, *table.columns, *own])
    first, last = (
        {name: pa.array(values, pa.string()) for name, values in each.items()} for each in (table.columns, found)
    )
    named, filled = pa.array(files, pa.string()), Counter[str]()
    schema = pa.schema([(name, pa.string()) for name in ("document", "file", *dict.fromkeys(column_of.values()))])
    with pq.ParquetWriter(out / TABLE, schema, compression="zstd") as writer:
        for numbers, batch in _origins(texts, counts):
            file = named.take(numbers)
            traced = pc.coalesce(pc.binary_join_element_wise(file, batch["place"], ", "), file)
            columns = {"document": pc.coalesce(*(_field(batch, key) for key in ids), traced), "file": file}
            for name, values in [  # the first that has a value gives it
                *((name, values.take(numbers)) for name, values in first.items()),
                *((key, _field(batch, key)) for key in own),
                *((name, values.take(numbers)) for name, values in last.items()),
            ]:
                columns[column_of[name]] = pc.coalesce(columns.get(column_of[name], values), values)
            writer.write_table(pa.table(columns, schema=schema))
            filled.update({name: len(batch) - columns[name].null_count for name in schema.names[2:]})
    summary = Summary(
        documents=sum(read_json(text / "cleaning.json")["documents"] for text in texts),
        turns=pq.read_metadata(out / TABLE).num_rows,
        fields=filled,
        renamed={name: column for name, column in column_of.items() if name.casefold() in RESERVED},
        left_out=len(others) - len(own),
        unmatched_rows=table.unmatched,
        files_without_row=[files[i] for i in with_text if i not in table.matched] if metadata else [],
    )
    write_json(out / "fields.json", summary)


def _files(texts: Sequence[Path], names: Sequence[str]) -> tuple[list[str], list[int], list[int], Columns]:
    """Every file's name, how many each part has, which of them gave text, and the fields that follow from them."""
    files, sources, counts, with_text, first = list[str](), list[str | None](), [], [], 0
    for text in texts:
        part = read_json(text / "files.json")
        if names:
            with_text += [len(files) + i for i, seen in enumerate(part["files"]) if seen["words"]]
            mine = [names[first + seen["position"]] + seen["member"] for seen in part["files"]]
        else:
            mine = read_json(text / "names.json")
            with_text += range(len(files), len(files) + len(mine))
            sources += [read_json(text / "cleaning.json")["source"]] * len(mine)
        files, first = files + mine, first + part["given"]
        counts.append(len(mine))
    if not names:
        return files, counts, with_text, {"source": sources}
    paths = [file.replace("/./", "/").split("/") for file in files]
    if len(names) == 1:  # an archive stands for the folder that was packed
        wrapped = len({tuple(paths[i][:2]) for i in with_text}) == 1
        paths = [path[2 if wrapped else 1 :] for path in paths]
    folders = [path[0] if len(path) > 1 else None for path in paths]
    return files, counts, with_text, {"folder": folders} if any(folders[i] for i in with_text) else {}


def _origins(texts: Sequence[Path], counts: Sequence[int]) -> Iterator[tuple[pa.Array, pa.RecordBatch]]:
    """Blocks of documents, with the numbers of their files in the whole corpus."""
    for part, text in enumerate(texts):
        file = pq.ParquetFile(text / ORIGINS, buffer_size=2**20, pre_buffer=False)
        for batch in file.iter_batches(ORIGINS_BLOCK, use_threads=False):
            yield pc.add(batch["file"], sum(counts[:part])), batch


def _field(batch: pa.RecordBatch, key: str) -> pa.Array:
    return pc.map_lookup(batch["fields"], pa.scalar(key), "first")


def _column_names(names: Sequence[str]) -> dict[str, str]:
    """Names that differ only in letter case share a column, and none takes that of an answer's column."""
    spellings = {name.casefold(): name for name in reversed(names)}
    columns = {}
    for name in names:
        column = spellings[name.casefold()]
        while name.casefold() in RESERVED and column.casefold() in spellings:
            column = OWN + column
        columns[name] = column
    return columns
