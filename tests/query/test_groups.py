import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from sensecomp.corpus.documents import TABLE, Documents
from sensecomp.errors import InputError
from sensecomp.query.groups import NONE, choose_documents, group_documents

FIELDS = {
    "genre": ["Novel", "novel ", "speech", None, "act 10", "act 2"],
    "date": ["1850", "1859-06-21", "21 June 1860", "n.d.", "1859-07", None],
    "age": ["9", "10", "19.0", "35", None, "old"],
}


@pytest.fixture
def documents(tmp_path):
    def of(**fields):
        ids = [str(i) for i in range(len(next(iter(fields.values()))))]
        pq.write_table(pa.table({"document": ids, "file": ids, **fields}), tmp_path / TABLE)
        return Documents(tmp_path)

    return of


@pytest.mark.parametrize(
    ("where", "chosen"),
    [
        (["GENRE=NOVEL"], [0, 1]),
        (["genre=novel", "genre=speech"], [0, 1, 2]),
        (["genre=novel", "date=1859"], [1]),
        (["genre="], [3]),
        ([f"date={NONE}"], [3, 5]),
        (["date=1850-1859"], [0, 1, 4]),
        (["date=1859.."], [1, 2, 4]),
        (["date=..1850"], [0]),
        (["date=1859-06"], [1]),
        (["date=1859-06-22..1859-12"], [4]),
        (["date=1850-01..1860-12"], [0, 1, 2, 4]),
        (["date=1859-07-01..1859-07-31"], [4]),
        (["date=1850s"], [0, 1, 4]),
        (["date=21 june 1860"], [2]),
        (["date=n.d."], [3]),
        (["age=10..20"], [1, 2]),
        (["document=4"], [4]),
    ],
)
def test_choosing(documents, where, chosen):
    found = choose_documents(documents(**FIELDS), [tuple(text.split("=")) for text in where])
    assert np.flatnonzero(found).tolist() == chosen


@pytest.mark.parametrize(
    ("where", "message"),
    [
        ([("gnere", "novel")], "Choose from document, file, genre, date, age"),
        ([("genre", "poem")], "Choose from act 2, act 10, Novel, novel, speech"),
        ([("date", "1900..1950")], "No document has date=1900..1950"),
        ([("date", "1860-06")], "Can't tell the month of '21 June 1860'"),
        ([("genre", "speech"), ("date", "1850")], "genre=speech and date=1850"),
    ],
)
def test_what_is_unknown_names_what_exists(documents, where, message):
    with pytest.raises(InputError, match=message):
        choose_documents(documents(**FIELDS), where)


@pytest.mark.parametrize(
    ("field", "values", "width", "names"),
    [
        ("genre", FIELDS["genre"], None, ["Novel", "Novel", "speech", NONE, "act 10", "act 2"]),
        ("date", FIELDS["date"], None, ["1850", "1859", "1860", NONE, "1859", NONE]),
        ("date", FIELDS["date"], "10", ["1850-1859", "1850-1859", "1860-1869", NONE, "1850-1859", NONE]),
        ("age", FIELDS["age"], 10, ["0..9", "10..19", "10..19", "30..39", NONE, "old"]),
        ("year", [str(year) for year in range(1849, 1900)], None, ["1845-1849", "1850-1854"]),
        ("year", [f"{year}.0" for year in range(1800, 2000)], None, ["1800-1819"]),
        ("folder", ["1850s", "1900s"], None, ["1850s", "1900s"]),
        ("date", ["2020-03-01T10:00:00Z", "20200415", "2021/01/09"], None, ["2020-03", "2020-04", "2021-01"]),
        ("date", ["2020-03-01", "2020-03-02"], None, ["2020-03-01", "2020-03-02"]),
        ("date", ["03/04/1995", "Tue, 4 Mar 1997 10:00:00 +0100", "c. 1700"], None, ["1995", "1997", "1700"]),
        ("speaker", [str(number) for number in range(1001, 1100)], None, ["1001", "1002"]),
        ("title", [f"Address of {year}" for year in range(1900, 1950)], None, ["Address of 1900"]),
        ("period", ["1810-1860", "1960-2010"], None, ["1810-1860", "1960-2010"]),
    ],
)
def test_a_groups_name_chooses_its_documents(documents, field, values, width, names):
    table = documents(**{field: values})
    groups = group_documents(table, field, width=width)
    assert [groups.names[group] for group in groups.of_document[: len(names)]] == names
    for group in set(groups.of_document) - {groups.names.index(NONE)}:
        assert np.array_equal(choose_documents(table, [(field, groups.names[group])]), groups.of_document == group)


def test_among_many_years_the_advice_is_a_range(documents):
    with pytest.raises(InputError, match=r"a range within 1850\.\.1949"):
        choose_documents(documents(year=[str(year) for year in range(1850, 1950)]), [("year", ">1900")])


def test_groups_are_in_order_and_only_of_the_chosen(documents):
    assert group_documents(documents(**FIELDS), "genre").names == ["act 2", "act 10", "Novel", "speech", NONE]
    groups = group_documents(documents(**FIELDS), "date", [("genre", "novel")])
    assert groups.times == {"1850": 1850, "1859": 1859} and groups.of_document.tolist() == [0, 1, -1, -1, -1, -1]


@pytest.mark.parametrize(("by", "width"), [("genre", 10), ("date", "month"), ("date", 0), ("date", "week")])
def test_a_width_that_does_not_fit(documents, by, width):
    with pytest.raises(InputError, match="bin"):
        group_documents(documents(**FIELDS), by, width=width)
