import pytest

from sensecomp.report.beyond import target_table


@pytest.mark.parametrize(
    ("v_measure", "clusters", "recall", "verdict"),
    [(0.28, 6, 0.62, "met"), (0.27, 5, 0.7, "missed"), (0.3, 6.1, 0.7, "missed"), (0.3, 5, 0.61, "missed")],
)
def test_the_target_for_senses_has_three_parts(v_measure, clusters, recall, verdict):
    row = {"experiment": "beyond", "dataset": "semeval2010-nouns", "model": "best-senses", "low": "0", "high": "1"}
    values = {"v_measure": v_measure, "clusters": clusters, "supervised_recall": recall}
    table = target_table([row | {"metric": metric, "value": str(value)} for metric, value in values.items()])
    assert table.rows[0][3] == f".28, {verdict}"
