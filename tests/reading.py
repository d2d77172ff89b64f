"""Cleaning a few files, for the tests of the readers."""

from typing import NamedTuple

from sensecomp.annotate.clean import clean
from sensecomp.annotate.paragraphs import read_shard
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
