"""An experiment's table, from its rows of scores.tsv as `Layout.shown` gives them."""

from collections.abc import Collection

import pandas as pd

from sensecomp.report.cells import estimates, number, percent, spread
from sensecomp.report.layout import SCALES, Layout
from sensecomp.report.table import Table
from sensecomp.store.names import HUMAN, INDIVIDUAL, MEAN

LINE = ["model", "setting", "composition", "label"]  # what sets one line of a table apart
MORE_OF_SENSES = {
    "geometric_mean": "√(V × F)",
    "adjusted_rand": "Adjusted Rand",
    "unambiguous_whole": "Unambiguous kept whole",
    "ambiguous_split": "Ambiguous split",
    "calibration_error": "Calibration error",
    "change_spearman": "Change, ρ",
}


def experiment_table(rows: pd.DataFrame, layout: Layout) -> Table:
    first, datasets = rows.iloc[0], rows["dataset"].unique()
    title = f"{first['title'] or first['experiment']}, on {', '.join(datasets)}"
    rows = rows.assign(estimate=estimates(rows), published=rows["published"].str.removeprefix("0"))
    if first["senses"]:
        table = _sense_table(title, rows)
    elif len(datasets) > 1:
        table = _matrix_table(title, rows, first["scale"], layout.development)
    elif first["wide"]:
        table = _wide_table(title, rows, first["scale"])
    else:
        table = _long_table(title, rows, first["scale"])
    return table.without_empty_columns()


def unscored_summary(unscored: pd.DataFrame) -> list[str]:
    """Which models have no score, and why, from unscored.tsv."""
    groups = unscored.groupby(["dataset", "status"], sort=False)["model"].unique()
    return [f"No score on {dataset} for {', '.join(models)}: {why}." for (dataset, why), models in groups.items()]


def _wide_table(title: str, rows: pd.DataFrame, scale: str) -> Table:
    """A column for each composition, as in Reddy et al. A model without composition stands in the first."""
    rows, line = rows[rows["metric"] == scale], ["model", "setting", "label"]
    composed = rows["composition"] != "none"
    columns = list(rows.loc[composed, "composition"].unique()) or ["none"]
    rows = rows.assign(
        label=rows["label"].where(composed, rows["label"] + " (no composition)"),
        composition=rows["composition"].where(composed, columns[0]),
    )
    ours, papers = spread(rows, line, "composition", "estimate"), spread(rows, line, "composition", "published")
    cells = [("Model", ours.index.get_level_values("label"))]
    for name in columns:
        cells += [(name.upper(), ours[name]), ("Paper", papers[name])]
    cells.append(("Coverage", _coverage(rows, line)))
    return Table.of(f"{title}: Spearman's ρ against {SCALES[scale]}, with 95% intervals.", cells)


def _matrix_table(title: str, rows: pd.DataFrame, scale: str, development: Collection[str]) -> Table:
    """A column for each dataset. On the development sets, the rows are ranked by their mean."""
    rows = rows[rows["metric"] == scale]
    human = rows["model"] == HUMAN
    if rows["dataset"].isin(development).all():
        means = rows[~human].groupby(LINE, sort=False)["value"].mean(skipna=False)
        means = means.sort_values(ascending=False, kind="stable")
        table = spread(rows, LINE, "dataset", "estimate").loc[means.index]
        last = [("Mean", ["" if pd.isna(mean) else number(mean, 4) for mean in means])]
    else:
        table = spread(pd.concat([rows[~human], rows[human]]), LINE, "dataset", "estimate")[rows["dataset"].unique()]
        last = []
    shares = rows.assign(share=rows["coverage"].map(percent)).groupby(LINE)["share"]
    coverage = shares.first().where(shares.nunique() == 1, shares.agg(" / ".join))
    caption = f"{title}: Spearman's ρ against {SCALES[scale]}, with 95% intervals."
    return Table.of(caption, [*_names(table), *table.items(), *last, ("Coverage", coverage[table.index])], labels=2)


def _long_table(title: str, rows: pd.DataFrame, scale: str) -> Table:
    """Both scales, the paper's own first."""
    other = INDIVIDUAL if scale == MEAN else MEAN
    ours, papers = spread(rows, LINE, "metric", "estimate"), spread(rows, LINE, "metric", "published")
    cells = [
        *_names(ours),
        (SCALES[scale].capitalize(), ours[scale]),
        ("Paper", papers[scale]),
        (SCALES[other].capitalize(), ours[other]),
        ("Coverage", _coverage(rows, LINE)),
    ]
    return Table.of(f"{title}: Spearman's ρ, with 95% intervals.", cells, labels=2)


def _sense_table(title: str, rows: pd.DataFrame) -> Table:
    rows = rows.assign(estimate=rows["estimate"].mask(rows["metric"] == "clusters", estimates(rows, digits=2)))
    ours, papers = spread(rows, LINE, "metric", "estimate"), spread(rows, LINE, "metric", "published")
    is_papers = (rows["published"] != "").any()  # and so keeps its paper's columns
    cells = [
        ("Model", ours.index.get_level_values("label")),
        ("V-measure", ours["v_measure"]),
        ("Paper", papers["v_measure"]),
        ("Clusters", ours["clusters"]),
        ("Paper", papers["clusters"]),
        ("Paired F", ours["paired_f"]),
        ("Supervised recall", ours["supervised_recall"]),
        *((name, ours[metric]) for metric, name in MORE_OF_SENSES.items() if metric in ours and not is_papers),
        ("Coverage", _coverage(rows, LINE)),
    ]
    return Table.of(f"{title}: induced senses against human labels, with 95% intervals over words.", cells)


def _names(table: pd.DataFrame) -> list[tuple[str, pd.Series]]:
    """The first two columns of a table that has a row for each `LINE`."""
    lines = table.index.to_frame()
    return [("Model", lines["label"]), ("Composition", lines["composition"].replace("none", "").str.upper())]


def _coverage(rows: pd.DataFrame, line: list[str]) -> pd.Series:
    """The least of each line's."""
    return rows.groupby(line, sort=False)["coverage"].min().map(percent)
