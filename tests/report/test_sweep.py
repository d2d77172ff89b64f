from report.test_reference import reference
from sensecomp.report.publish import default_layout
from sensecomp.report.sweep import sweep_figure, sweep_rows


def test_each_changed_model_is_a_line_across_the_points_on_its_papers_scale():
    scores = reference("scores").query("experiment == 'kartsaklis-table4'")
    points = [{"point": {"window": window}, "models": ["M1", "B2"]} for window in (5, None)]
    rows = sweep_rows(points, [scores, scores.assign(value=0.5)])
    assert list(rows["window"]) == ["5"] * 4 + ["null"] * 4
    (axes,) = sweep_figure(["window"], rows, default_layout()).axes
    assert [line.get_label() for line in axes.lines] == ["M1: verb's sense alone", "B2: no senses, ADD"]
    first = scores.query("model == 'M1' and metric == 'spearman_individual'")["value"].item()
    assert list(axes.lines[0].get_ydata()) == [first, 0.5]
    assert [label.get_text() for label in axes.get_xticklabels()] == ["5", "null"]
