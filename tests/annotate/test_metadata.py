from datetime import datetime

import openpyxl
import pytest

from reading import listed
from sensecomp.annotate.metadata import FileIndex, read_metadata
from sensecomp.errors import InputError

FILES = [
    "a.txt",
    "novels/a.txt",
    "novels/Émma.txt.gz",
    "talks/b.txt",
    "talks/B.txt",
    "x/1850.txt",
    "y.zip/z/c.md",
    "z/c.txt",
]


@pytest.mark.parametrize(
    ("key", "expected"),
    [
        *((key, [0]) for key in ("a.txt", "A", "./a.txt", "texts/a.txt")),
        *((key, [1]) for key in ("novels/a.txt", "Novels\\a", "C:\\Users\\me\\Texts\\novels\\a.txt")),
        *((key, [2]) for key in ("émma", "E\u0301mma.txt", "Émma.txt.gz")),
        ("b", [3]), ("B.txt", [4]), ("b.TXT", [3, 4]), ("1850", [5]), ("c.md", [6]), ("c", [6, 7]), ("z/c", [7]),
        *((key, []) for key in ("", "talks/a.txt", "mma.txt", "novels", "other/a.txt")),
    ],
)  # fmt: skip
def test_keys(key, expected):
    assert FileIndex(FILES, "texts").find(key) == expected


@pytest.mark.parametrize(
    "text",
    [
        "file,year\na.txt,1850\n1850,1900\n",
        "My corpus, 2020\n\nFile name;year;\n\nA.TXT; 1850.0;\nx/1850;1900;\n",
        "year\tnovel\n1850\ta.txt\n1900\tx/1850.txt\n",
    ],
)
def test_tables_as_people_save_them(tmp_path, text):
    (tmp_path / "t.csv").write_text(text)
    assert read_metadata(tmp_path / "t.csv", FILES, "texts").columns == {
        "year": ["1850", *[None] * 4, "1900", None, None]
    }


def test_a_workbooks_numbers_and_dates_read_as_they_show(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Notes", "on the corpus"])
    sheet = book.create_sheet()
    for row in (["file", "year", "day"], [1850.0, 1850.0, datetime(1950, 3, 1)]):
        sheet.append(row)
    book.save(tmp_path / "t.xlsx")
    assert read_metadata(tmp_path / "t.xlsx", ["1850.txt"], "").columns == {"year": ["1850"], "day": ["1950-03-01"]}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("file,year\nc,1850\n", r"line 2: c may be y\.zip/z/c\.md or z/c\.txt"),
        ("file,year\na.txt,1850\nA,1900\n", r"line 3 is a second row for a\.txt, after line 2"),
        ("file,year\nq.txt,1850\n", r"names no file of the corpus\. It has q\.txt, and the corpus has a\.txt"),
        ("name,year\nq.txt,1851\n", "has no column of the corpus's files"),
        ("", "has no column of the corpus's files"),
        ("a.txt,1851\nc.md,1900\n", "line 1 is about a file, so the table has no header"),
        ("file,year,Year\na.txt,1,2\n", "two columns called year"),
    ],
)
def test_faults_are_named(tmp_path, text, message):
    (tmp_path / "t.csv").write_text(text)
    with pytest.raises(InputError, match=message):
        read_metadata(tmp_path / "t.csv", FILES, "texts")


def test_the_table_corrects_a_files_own_fields_and_its_gaps_are_reported(tmp_path):
    files = {"a.csv": "text,year,by\nBanks.,1,Ann\n", "b.txt": "Banks.", "empty.txt": ""}
    found = listed(tmp_path, files, "file,Year,by\na,1850,\nq.txt,1900,\n")
    assert found.rows[0] == {"document": "a.csv, line 2", "file": "a.csv", "Year": "1850", "by": "Ann"}
    assert (found.summary["unmatched_rows"], found.summary["files_without_row"]) == (["q.txt"], ["b.txt"])
