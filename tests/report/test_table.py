import pytest
from markdown_it import MarkdownIt

from sensecomp.files.plain import read_tsv, write_tsv
from sensecomp.report.table import Table

HOSTILE = ["<b>x</b> & y", "a|b", "*a* _b_ `c`", "[a](javascript:b)", "![a](b.png)", "back\\slash", "$x$ ~~y~~"]


@pytest.mark.parametrize("text", HOSTILE)
def test_text_stays_text_in_markdown(text):
    tokens = MarkdownIt().enable(["table", "strikethrough"]).parse(Table("Caption", ["Head"], [[text]]).markdown())
    cell = [token for token in tokens if token.type == "inline"][-1]
    assert [(child.type, child.content) for child in cell.children] == [("text", text)]


def test_text_stays_text_in_latex():
    assert r"50\% \& a\_b \textbackslash{}input\{x\} $<$ \\" in Table("C", ["H"], [[r"50% & a_b \input{x} <"]]).latex()


def test_text_stays_text_in_a_spreadsheet(tmp_path):
    write_tsv(tmp_path / "t.tsv", ["a"], [{"a": text} for text in ("=1+1", "@x", "-0.5", "tab\there")])
    assert [row["a"] for row in read_tsv(tmp_path / "t.tsv")] == ["'=1+1", "'@x", "-0.5", "tab\there"]
