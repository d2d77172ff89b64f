"""The table and the plot of a sweep."""

from collections.abc import Mapping, Sequence
from typing import Any

import matplotlib
import numpy as np
from matplotlib.figure import Figure

from sensecomp.report.scores import SCALES, Row, label, scale_of
from sensecomp.report.style import COLOURS, STYLE


def sweep_rows(points: Sequence[Mapping[str, Any]], scores: Sequence[Sequence[Row]]) -> list[dict[str, str]]:
    """The rows of scores.tsv for the models that change, each after the values of its point."""
    return [
        {key: "null" if value is None else str(value) for key, value in point["point"].items()} | dict(row)
        for point, rows in zip(points, scores, strict=True)
        for row in rows
        if row["model"] in point["models"]
    ]


def sweep_figure(keys: Sequence[str], rows: Sequence[Row]) -> Figure:
    """A panel for each experiment, and in it a line for each model across the points of the grid."""
    matplotlib.rcParams.update(STYLE)
    rows = [row for row in rows if row["metric"] == scale_of(row["experiment"])]
    places = list(dict.fromkeys(tuple(row[key] for key in keys) for row in rows))
    experiments = list(dict.fromkeys((row["experiment"], row["dataset"]) for row in rows))
    figure = Figure((max(7, 3 + 0.5 * len(places)), 3.4 * len(experiments)), layout="constrained")
    for axes, (experiment, dataset) in zip(figure.subplots(len(experiments), squeeze=False).flat, experiments):
        lines: dict[str, list[Row]] = {}
        for row in (row for row in rows if (row["experiment"], row["dataset"]) == (experiment, dataset)):
            lines.setdefault(f"{label(row)}, {row['composition'].upper()}".removesuffix(", NONE"), []).append(row)
        for i, (name, line) in enumerate(lines.items()):
            x = (
                np.array([places.index(tuple(row[key] for key in keys)) for row in line])
                + 0.3 * (i + 0.5) / len(lines)
                - 0.15
            )
            value, low, high = ([float(row[column]) for row in line] for column in ("value", "low", "high"))
            colour = COLOURS[i % len(COLOURS)]
            axes.vlines(x, low, high, color=colour, alpha=0.4, linewidth=1)
            axes.plot(x, value, color=colour, marker="os^D"[i // len(COLOURS) % 4], markersize=4, label=name)
        axes.set_xticks(range(len(places)), ["\n".join(place) for place in places])
        axes.set(title=f"{experiment}, on {dataset}, with 95% intervals", xlabel="\n".join(keys))
        axes.set_ylabel(f"Spearman's ρ against {SCALES[scale_of(experiment)]}")
        axes.legend(loc="upper left", bbox_to_anchor=(1, 1), frameon=False, fontsize=7, ncols=1 + len(lines) // 15)
    return figure
