import pandas as pd

from sensecomp.report.cells import number, percent, spread


def test_numbers_are_written_as_in_the_papers():
    assert [number(x) for x in (0.5, -0.0412, -0.0001, 1, 10.5)] == [".500", "−.041", ".000", "1.000", "10.500"]


def test_a_share_is_not_rounded_to_none_or_all():
    assert [percent(x) for x in (0, 0.002, 0.856, 0.998, 1)] == ["0%", "< 1%", "86%", "> 99%", "100%"]


def test_a_pivot_keeps_the_order_of_the_rows():
    table = spread(
        pd.DataFrame({"row": list("bab"), "column": list("yxx"), "cell": list("123")}), ["row"], "column", "cell"
    )
    assert table.to_dict("split") == {"index": ["b", "a"], "columns": ["y", "x"], "data": [["1", "3"], ["", "2"]]}
