import io
import json
import zipfile

import numpy as np
import pytest

from reading import listed
from sensecomp.annotate import clean, documents
from sensecomp.annotate.read import documents as reading
from sensecomp.errors import InputError


def zipped(*names):
    with zipfile.ZipFile(stream := io.BytesIO(), "w") as archive:
        for name in names:
            archive.writestr(name, "Banks.")
    return stream.getvalue()


def jsonl(*rows):
    return "\n".join(json.dumps({"text": "Banks."} | row) for row in rows)


@pytest.mark.parametrize("parts", [1, 3])
def test_files_are_named_and_give_their_first_folder(tmp_path, parts):
    files = {"a.txt": "Banks.", "empty.txt": "", "novels/old/b.txt": "Banks.", "talks/c.zip": zipped("d.txt", "e.txt")}
    assert [(row["file"], row.get("folder")) for row in listed(tmp_path, files, parts=parts).rows] == [
        ("a.txt", None),
        ("novels/old/b.txt", "novels"),
        ("talks/c.zip/d.txt", "talks"),
        ("talks/c.zip/e.txt", "talks"),
    ]


@pytest.mark.parametrize("wrapper", ["", "corpus/"])
def test_a_lone_archive_stands_for_a_folder(tmp_path, wrapper):
    found = listed(tmp_path, {"all.zip": zipped(f"{wrapper}novels/a.txt", f"{wrapper}talks/b.txt", "README")})
    assert [row["folder"] for row in found.rows] == ["novels", "talks"]


def test_a_built_in_corpus_names_its_source(tmp_path):
    found = listed(tmp_path, {"a": "Banks."}, format="text", built_in=True, names=["x/a"])
    assert found.rows == [{"document": "x/a", "file": "x/a", "source": "test"}]


@pytest.mark.parametrize("sample", [1, 0.5])
def test_rows_follow_the_whole_documents_that_are_stored(tmp_path, monkeypatch, sample):
    for module in (clean, reading):
        monkeypatch.setattr(module, "LONGEST_DOCUMENT", 20)
    for module in (clean, documents):
        monkeypatch.setattr(module, "ORIGINS_BLOCK", 4)
    rng = np.random.default_rng(0)
    rows = [{"n": n, "text": "".join(f"Number {n} {i}.\n\n" for i in range(rng.integers(12)))} for n in range(40)]
    found = listed(tmp_path, {"a.jsonl": jsonl(*rows[:25]), "b.jsonl": jsonl(*rows[25:])}, parts=2, sample=sample)
    numbers = np.cumsum([row["starts_document"] and not row["continues"] for row in found.paragraphs]) - 1
    assert any(row["continues"] for row in found.paragraphs) and numbers[-1] + 1 == len(found.rows)
    order = rng.permutation(len(numbers))
    taken = found.documents.take(numbers[order], ["n"])["n"].to_pylist()
    assert taken == [found.paragraphs[i]["text"].split()[1] for i in order]
    assert found.documents.take(numbers[:0]).column_names == ["document", "file", "n"]


def test_fields_never_take_the_name_of_an_answers_column(tmp_path):
    found = listed(
        tmp_path, {"a.jsonl": jsonl({"Sense": 1, "own_sense": 2, "file": 3, "Year": 4, "count": 5}, {"year": 6})}
    )
    own = {"own_own_Sense": "1", "own_sense": "2", "own_file": "3", "Year": "4", "own_count": "5"}
    assert found.rows[0] == {"document": "a.jsonl, line 1", "file": "a.jsonl", **own}
    assert found.rows[1]["Year"] == "6"
    assert [found.documents.column(name) for name in ("YEAR", "count", "file")] == ["Year", "own_count", "file"]
    with pytest.raises(InputError, match=r"no field 'genre'\. Choose from document, file, own_own_Sense"):
        found.documents.column("genre")


def test_only_the_commonest_fields_are_kept(tmp_path, monkeypatch):
    monkeypatch.setattr(documents, "MOST_FIELDS", 1)
    summary = listed(tmp_path, {"a.jsonl": jsonl({"a": 1, "b": 1}, {"b": 2})}).summary
    assert (summary["fields"], summary["left_out"]) == ({"b": 2}, 1)
