import os
import subprocess
import sys

import openpyxl
import pytest

from sensecomp.cli.tables import check_table, write_table
from sensecomp.errors import InputError

HEADER = ["word", "1", "=odd"]


def write(out, body=(("bank", 1, 0.5),), sheet="senses", header=HEADER, force=False):
    check_table(out, force=force)
    write_table(out, sheet, header, body, force)


def values(out):
    return {sheet.title: list(sheet.values) for sheet in openpyxl.load_workbook(out)}


@pytest.mark.parametrize("name", ["t.csv", "t.TSV"])
def test_a_repeat_replaces_its_table_and_says_so(tmp_path, capsys, name):
    (tmp_path / name).touch()  # an empty file holds nothing to lose
    write(tmp_path / name)
    assert not capsys.readouterr().err
    write(tmp_path / name, [["shore", 2, ["a", "b"]]])
    assert (tmp_path / name).read_text().replace("\t", ",") == "word,1,'=odd\nshore,2,a b\n"
    assert "Replacing" in capsys.readouterr().err


@pytest.mark.parametrize(
    "content",
    [
        b"phrase1,phrase2,rating\na,b,3\n",
        b"word\nbank\n",
        b"word,1,'=odd,mine\nbank,1,0.5,good\n",
        b"word,1,'=odd\nbank,1,0.5,a note without a heading\n",
        b"word;1;'=odd\n",
        b"\nnotes\n",
        "word,1,'=odd\n".encode("utf-16"),
        b"\x89PNG\0\0",
    ],
)
def test_any_other_table_is_left_alone_unless_forced(tmp_path, content):
    (out := tmp_path / "t.csv").write_bytes(content)
    with pytest.raises(InputError, match=r"t\.csv exists .* --force"):
        write(out)
    assert out.read_bytes() == content
    write(out, force=True)
    assert out.read_text() == "word,1,'=odd\nbank,1,0.5\n"


def test_a_repeat_replaces_its_sheet_in_place(tmp_path):
    for sheet, word in (("senses", "bank"), ("pairs", "mud"), ("senses", "=1+1")):
        write(tmp_path / "s.xlsx", [[word, "007", "2.5"]], sheet)
    assert list(values(tmp_path / "s.xlsx").items()) == [
        ("senses", [("word", 1, "=odd"), ("=1+1", "007", 2.5)]),
        ("pairs", [("word", 1, "=odd"), ("mud", "007", 2.5)]),
    ]
    assert os.listdir(tmp_path) == ["s.xlsx"]


@pytest.mark.parametrize("cell", ["D1", "F2", "A1"])
def test_a_sheet_whose_columns_were_changed_is_left_alone(tmp_path, cell):
    write(out := tmp_path / "s.xlsx")
    workbook = openpyxl.load_workbook(out)
    workbook["senses"][cell] = "mine"
    workbook.save(out)
    with pytest.raises(InputError, match=r"sheet senses .* other columns"):
        write(out)
    write(out, sheet="pairs")
    assert openpyxl.load_workbook(out)["senses"][cell].value == "mine"
    write(out, force=True)
    assert values(out)["senses"] == values(out)["pairs"]


def test_another_programs_workbook_keeps_its_sheets_even_when_forced(tmp_path):
    workbook = openpyxl.Workbook()
    workbook.active["A1"] = "mine"
    workbook.save(out := tmp_path / "s.xlsx")
    with pytest.raises(InputError, match="another program"):
        write(out)
    write(out, force=True)
    assert list(values(out)) == ["Sheet", "senses"] and values(out)["Sheet"] == [("mine",)]


def test_a_damaged_workbook_is_left_alone(tmp_path):
    write(out := tmp_path / "s.xlsx")
    out.write_bytes(out.read_bytes()[:900])
    with pytest.raises(InputError, match="can't be read as a workbook"):
        write(out)
    write(out, force=True)
    assert list(values(out)) == ["senses"]


def test_writers_to_one_workbook_take_turns(tmp_path):
    code = (
        "import sys, pathlib, openpyxl; from sensecomp.cli.tables import write_table; print(flush=True); input();"
        "write_table(pathlib.Path(sys.argv[1]), sys.argv[2], ['n'], [[i] for i in range(3000)])"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    writers = [subprocess.Popen([sys.executable, "-c", code, tmp_path / "s.xlsx", name], **pipes) for name in "abcd"]
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:  # all are ready, and start at once
        writer.stdin.write(b"\n")
    assert [writer.communicate() and writer.returncode for writer in writers] == [0] * 4
    assert {name: len(rows) for name, rows in values(tmp_path / "s.xlsx").items()} == dict.fromkeys("abcd", 3001)
    assert os.listdir(tmp_path) == ["s.xlsx"]
