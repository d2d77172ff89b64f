"""Cleaning a few files, for the tests of the readers."""

from typing import NamedTuple

from sensecomp.annotate.clean import clean
from sensecomp.annotate.documents import list_documents
from sensecomp.annotate.paragraphs import read_shard
from sensecomp.corpus.documents import Documents
from sensecomp.files.plain import read_json
from tiny import new_folder


class Read(NamedTuple):
    text: list  # the paragraphs
    words: list  # the sentences that came tagged
    lost: dict
    files: list


def read(tmp_path, files, format="auto", **options):
    folder = new_folder(tmp_path)
    for name, data in files.items():
        (folder / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    clean([folder / name for name in files], folder, name="test", format=format, **options)
    rows = read_shard([folder], 0, 1).to_pylist()
    words = [" ".join(token.split("\t")[2] for token in row["tokens"].split("\n")) for row in rows if row["tokens"]]
    lost, seen = read_json(folder / "cleaning.json")["lost"], read_json(folder / "files.json")["files"]
    return Read([row["text"] for row in rows], words, lost, seen)


class Listed(NamedTuple):
    rows: list  # without their empty fields
    summary: dict
    documents: Documents
    paragraphs: list


def listed(tmp_path, files, metadata=None, parts=1, **options):
    """The documents of a folder `texts` with these files. `metadata` is a table's path, or the text of a CSV file."""
    folder = new_folder(tmp_path)
    for name, data in files.items():
        (folder / "texts" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "texts" / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    if isinstance(metadata, str):
        (folder / "table.csv").write_text(metadata, "utf-8")
        metadata = folder / "table.csv"
    paths, texts = [folder / "texts" / name for name in files], [new_folder(folder) for _ in range(parts)]
    for i, text in enumerate(texts):
        mine = paths[i * len(paths) // parts : (i + 1) * len(paths) // parts]
        clean(mine, text, name="test", **{"format": "auto", "whole": False} | options)
    names = [] if options.get("built_in") else list(files)
    list_documents(texts, folder, names=names, folder="texts", metadata=metadata)
    documents = Documents(folder)
    rows = [{name: value for name, value in row.items() if value is not None} for row in documents.table.to_pylist()]
    return Listed(rows, read_json(folder / "fields.json"), documents, read_shard(texts, 0, 1).to_pylist())
