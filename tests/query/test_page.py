import lxml.html
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from sensecomp.annotate.phrases import PhraseReader
from sensecomp.corpus.documents import TABLE, Documents
from sensecomp.errors import InputError
from sensecomp.query import page
from sensecomp.query.groups import group_documents
from sensecomp.query.stored import StoredRun
from tiny import make_corpus, make_inventory, make_space

MARKUP = '"></text></svg><script>x()</script>'


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder, ids = tmp_path_factory.mktemp("page"), [f"d{i}" for i in range(20)]
    texts = [[f"<i>&amp;-n bank-n {('river-n mud-n', 'loan-n cash-n')[i % 2]} w{i}-n"] for i in range(20)]
    fields = {"genre": ["novel", MARKUP] * 10, "year": [str(1800 + 9 * i) for i in range(20)]}
    pq.write_table(pa.table({"document": ids, "file": ids, **fields}), folder / TABLE)
    run, corpus = object.__new__(StoredRun), make_corpus(folder, texts)
    run.corpus, run.vocabulary, run.documents = corpus, corpus.vocabulary, Documents(folder)
    run.reader, inventory = (
        PhraseReader(corpus, folder, 1, {}),
        make_inventory(make_space(folder, corpus), "hierarchical"),
    )
    run.manifest, run.senses_of = {"config": {"name": "tiny"}}, lambda *_: inventory
    return run


def written(run, out, by=None, where=(), force=False):
    groups = group_documents(run.documents, by, where) if by else None
    page.write_page(run, "bank-n", out, "hierarchical", 10, None, where, groups, force)
    return lxml.html.fromstring(out.read_bytes())


def test_a_page_has_every_line_with_its_source_and_needs_no_other_file(run, tmp_path):
    html = written(run, tmp_path / "bank.html", "genre")
    lines = html.xpath("//ul[@id='lines']/li")
    assert len(lines) == 20 and lines[1].find("div").text_content() == "<i>&amp; bank loan cash w1"
    source = {span.get("data-field"): span.text for span in lines[1].iterfind("small/span")}
    assert (source["document"], source["genre"], source["year"]) == ("d1", MARKUP, "1809")
    assert len(html.xpath("//script")) == 1 and MARKUP in html.xpath("//svg")[0].text_content()
    assert html.xpath("//@src | //@href") == ["data:,"]


def test_lines_are_chosen_sampled_and_put_in_periods(run, tmp_path, monkeypatch):
    monkeypatch.setattr(page, "LINES", 5)
    html = written(run, tmp_path / "bank.html", "year", [("year", "1800..1919")])
    assert "5 of the 14 uses" in html.text_content()
    assert html.xpath("//span[@data-field='year (grouped)']/text()")[0] == "1800-1809"
    assert len(html.xpath("//ul[@id='lines']/li")) == 5


def test_only_a_page_of_senses_is_replaced(run, tmp_path):
    (out := tmp_path / "index.html").write_text("<p>My own page</p>")
    with pytest.raises(InputError, match="isn't a page of senses"):
        written(run, out)
    assert out.read_text() == "<p>My own page</p>"
    written(run, out, force=True)
    assert "10 uses in tiny, where genre=novel" in written(run, out, where=[("genre", "novel")]).text_content()
