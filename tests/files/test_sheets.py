import csv
import random

import openpyxl
import pytest

from sensecomp.errors import InputError
from sensecomp.files.sheets import read_list, read_sheet


def listed(tmp_path, name, text):
    (tmp_path / name).write_text(text, "utf-8")
    return read_list(tmp_path / name, ["word", "words"])


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", "\ufeffred car\r\n\r\n bank \n"),
        ("a.csv", "red car\nbank"),
        ("a.csv", "word\nred car\nbank"),
        ("a.csv", "My list\nWord\nred car\nbank"),
        ("a.csv", "My list\nid;word\n1;red car\n2;bank\n;"),
        ("a.csv", "Stimuli\n\nid,word,my note\n1,red car,x\n2,bank,\n"),
        ("a.csv", '"red car",\n"bank",'),
        ("a.csv", "word;\nred car;\nbank;"),
        ("a.tsv", "word\tcount\nred car\t3\nbank\t4"),
    ],
)
def test_lists(tmp_path, name, text):
    assert listed(tmp_path, name, text) == ["red car", "bank"]


@pytest.mark.parametrize("words", [["oak", "ash", "word", "elm"], ["Oak", "Words"], ["oak", "word", "words", "word"]])
def test_a_listed_word_is_no_header(tmp_path, words):
    assert listed(tmp_path, "a.csv", "\n".join(words)) == words
    assert listed(tmp_path, "a.csv", "\n".join(["word", *words])) == words
    assert listed(tmp_path, "a.csv", "\n".join(["id,word", *(f"{i},{word}" for i, word in enumerate(words))])) == words
    book = openpyxl.Workbook()
    for word in words:
        book.active.append([word])
    book.save(tmp_path / "a.xlsx")
    assert read_list(tmp_path / "a.xlsx", ["word", "words"]) == words


def test_several_columns_need_a_header(tmp_path):
    with pytest.raises(InputError, match="several columns"):
        listed(tmp_path, "a.csv", "oak,3\nword,4\nelm,5\n")


@pytest.mark.parametrize("separator", ",;\t")
def test_whatever_a_csv_writer_quotes_is_read_back(tmp_path, separator):
    rng, pieces = random.Random(0), ["We sang", ", then", "; and", "\nplayed", "\r\n", ' "loudly"', " it's"]
    rows = [["The band " + "".join(rng.choices(pieces, k=4)) + " on", "band"] for _ in range(200)]
    with (tmp_path / "a.csv").open("w", newline="") as file:
        csv.writer(file, delimiter=separator).writerows([["sentence", "word"], *rows])
    sheet = read_sheet(tmp_path / "a.csv", ["sentence", "word"])
    assert sheet.column("sentence") == [" ".join(sentence.split()) for sentence, _ in rows]


def test_stray_quotes_do_not_swallow_rows(tmp_path):
    (tmp_path / "a.csv").write_text('sentence,word\n"We sang,sing\nThey played",play\n')
    with pytest.raises(InputError, match="line 2 has a quote that isn't closed"):
        read_sheet(tmp_path / "a.csv", ["sentence", "word"])
