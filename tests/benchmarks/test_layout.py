"""Made-up ratings in the layouts in which the well-known sets are shipped."""

import itertools
import random

import pytest

from sensecomp.benchmarks.ratings import read_table
from sensecomp.errors import InputError

ROWS = [("oak", "elm", 7.5), ("cup", "mug", 9.25), ("fog", "tax", 0.5)]
# Each has the lines above the table, and the pattern of a row.
LAYOUTS = {
    "WordSim combined.csv": ("Word 1,Word 2,Human (mean)\n", "{},{},{}"),
    "WordSim combined.tab": ("Word 1\tWord 2\tHuman (mean)\n", "{}\t{}\t{}"),
    "WordSim set1.csv": ("Word 1,Word 2,Human (mean),1,2,3,4\n", "{},{},{},9,6.5,8,7"),
    "WordSim set2.tab": ("Word 1\tWord 2\tHuman (mean)\t1\t2\t3\n", "{}\t{}\t{}\t9\t6\t8"),
    "WordSim split": ("", "{}\t{}\t{}"),
    "WordSim annotated": ('# i = the same, or "nearly\n# t = on one topic; 2 of them\n#\n', "t\t{}\t{}\t{}"),
    "WordSim with its header in a comment": ("# A collection (see its page)\n# Word 1\tWord 2\tHuman (mean)\n", "{}\t{}\t{}"),
    "a comment that names the columns": ("# word1 word2 score\n", "{} {} {}"),
    "MEN natural form": ("", "{} {} {:f}"),
    "a title above spaces": ("My ratings of word pairs\n\n", "{} {} {}"),
    "a header with spaces in its names": ("Word 1 Word 2 Human (mean)\n", "{} {} {}"),
    "aligned": ("first word   second word   how alike\n", "{}          {}           {}"),
    "unknown names": ("Cue;Ziel;Urteil\n", "{};{};{}"),
    "unknown names under a title": ("Study two, second try\n\ncue,target,alike\n", "{},{},{}"),
    "the rating first": ("", "{2},{0},{1}"),
    "a spread and a remark": ("w1,w2,SD of scores,mean score,remark\n", "{},{},0.3,{},fine"),
    "quoted between spaces": ('"word1" "word2" "sim"\n', '"{}" "{}" {}'),
}  # fmt: skip


def read(tmp_path, text):
    (tmp_path / "ratings").write_bytes(text.encode())
    return [(rating.phrase1, rating.phrase2, rating.rating) for rating in read_table(tmp_path / "ratings")]


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_layouts(tmp_path, layout, newline):
    above, pattern = LAYOUTS[layout]
    text = above + "".join(pattern.format(*row) + "\n" for row in ROWS)
    assert read(tmp_path, text.replace("\n", newline)) == ROWS


def test_any_separator_order_and_decimal_mark(tmp_path):
    rng = random.Random(0)
    for separator, has_header, mark in itertools.product(["\t", ";", "|", ",", " ", "   "], [True, False], ".,"):
        words = ["oak", "élan", "nan", "#tag", "word", "no"] + (["red car"] if separator != " " else [])
        rows = [(rng.choice(words), rng.choice(words), rng.randrange(-40, 40) / 4) for _ in range(20)]
        lines = [["left", "right", "alike"]] if has_header else []
        lines += [[a, b, str(rating).replace(".", "." if separator == "," else mark)] for a, b, rating in rows]
        at = rng.choice([0, 2])  # the rating's place
        text = "\n".join(separator.join([*line[:at], *line[2:], *line[at:2]]) for line in lines)
        assert read(tmp_path, text) == rows, text


def test_a_first_row_without_a_rating_is_no_header(tmp_path, capsys):
    assert read(tmp_path, "ash,yew,\noak,elm,7.5\n# a remark\ncup,mug,9.25\n") == ROWS[:2]
    assert "titles or comments: 1. Ratings read: 2. Blank ratings skipped: 1." in capsys.readouterr().err


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("oak elm 7\nice cream cake 5\ncup mug 9\n", "line 2 has more cells"),
        ("ice cream cake 5\noak elm 7\ncup mug 9\n", "line 1 has more cells"),
        ("w1 w2 score sd\noak elm 7 1\nfog tax 2\ncup mug 9 1\n", "line 3 lacks a cell"),
        ("oak,elm,7\ncup,mug,high\nfog,tax,1\nash,yew,2\n", "line 2: the rating 'high'"),
        ("oak,elm,#DIV/0!\ncup,mug,9\nfog,tax,1\n", "line 1: the rating '#DIV/0!'"),
        ("oak,N,7\ncup,N,9\nfog,N,1\ndig,V,2\n", "no two columns of phrases"),
        ("", "no two columns of phrases"),
    ],
)
def test_rows_that_do_not_fit_are_named(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, text)
