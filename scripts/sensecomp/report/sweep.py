"""The table and the plot of a sweep."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

import matplotlib
import pandas as pd
from matplotlib.figure import Figure

from sensecomp.report.layout import SCALES, Layout
from sensecomp.report.style import COLOURS, MARKERS, STYLE


class Point(TypedDict):
    """One experiment at one point of the grid."""

    point: Mapping[str, object]  # the value of each key that is swept
    models: Sequence[str]  # those that the grid changes


def sweep_rows(points: Sequence[Point], scores: Sequence[pd.DataFrame]) -> pd.DataFrame:
    """The rows of scores.tsv for the models that change, each with the values of its point."""
    tables = []
    for point, rows in zip(points, scores, strict=True):
        values = {key: "null" if value is None else str(value) for key, value in point["point"].items()}
        tables.append(rows[rows["model"].isin(point["models"])].assign(**values))
    return pd.concat(tables, ignore_index=True)


def sweep_figure(keys: list[str], rows: pd.DataFrame, layout: Layout) -> Figure:
    """A panel for each experiment, and in it a line for each model across the points of the grid."""
    matplotlib.rcParams.update(STYLE)
    rows = layout.shown(rows).query("metric == scale")
    rows = rows.assign(
        place=rows.groupby(keys, sort=False).ngroup(),
        line=(rows["label"] + ", " + rows["composition"].str.upper()).str.removesuffix(", NONE"),
    )
    places = ["\n".join(place) for place in rows[keys].drop_duplicates().to_numpy()]
    panels = rows.groupby(["experiment", "dataset", "scale"], sort=False)
    figure = Figure((max(7, 3 + 0.5 * len(places)), 3.4 * len(panels)), layout="constrained")
    for axes, ((experiment, dataset, scale), mine) in zip(figure.subplots(len(panels), squeeze=False).flat, panels):
        lines = mine.groupby("line", sort=False)
        for i, (name, line) in enumerate(lines):
            x = line["place"] + 0.3 * (i + 0.5) / len(lines) - 0.15  # side by side, so that no interval hides another
            colour, marker = COLOURS[i % len(COLOURS)], MARKERS[i // len(COLOURS) % len(MARKERS)]
            axes.vlines(x, line["low"], line["high"], color=colour, alpha=0.4, linewidth=1)
            axes.plot(x, line["value"], color=colour, marker=marker, markersize=4, label=name)
        axes.set_xticks(range(len(places)), places)
        axes.set(title=f"{experiment}, on {dataset}, with 95% intervals", xlabel="\n".join(keys))
        axes.set_ylabel(f"Spearman's ρ against {SCALES[scale]}")
        axes.legend(loc="upper left", bbox_to_anchor=(1, 1), frameon=False, fontsize=7, ncols=1 + len(lines) // 15)
    return figure
