"""The report's figures."""

import textwrap
from collections.abc import Mapping, Sequence
from typing import Any

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from scipy.cluster.hierarchy import dendrogram, fcluster, linkage

from sensecomp.report.beyond import TARGETS
from sensecomp.report.dendrogram import link_colours
from sensecomp.report.results import Results
from sensecomp.report.robustness import claims_figure, size_figure
from sensecomp.report.scores import SCALES, TITLES, Row, is_model_labelled, label, scale_of
from sensecomp.report.style import BLUE, COLOURS, GREY, PAPER, STYLE, VERDICTS
from sensecomp.store.names import read_setting


def draw_figures(results: Results) -> dict[str, Figure]:
    """Those that this run has the data for."""
    matplotlib.rcParams.update(STYLE)
    figures = {"kartsaklis-figure1": _toy_clusters()}
    if results.claims:
        figures["claims"] = _claims(results.claims)
    for experiment in dict.fromkeys(row["experiment"] for row in results.scores):
        rows = [row for row in results.scores if row["experiment"] == experiment]
        scored = [row for row in rows if row["metric"] == scale_of(experiment) and row["model"] != "human"]
        if experiment == "reddy-table3" and any(row["model"] == "dynamic" for row in scored):
            figures["activation"] = _activation(scored)
        if len({row["dataset"] for row in scored}) == 1 and not experiment.startswith("ablation"):
            figures[experiment] = _scores(scored)
        elif scored and experiment == "beyond":
            figures[experiment] = _beyond(scored)
    if results.sense_example and results.sense_example["trees"]:
        figures["kartsaklis-figure2"] = _trees(results.sense_example)
    if results.robustness and results.claims:
        figures["robustness"] = claims_figure(results.claims, results.robustness)
        figures["corpus-size"] = size_figure(results.variant_scores)
    return figures


def _bar(axes: Axes, y: float, row: Row, column: str, colour: str, marker: str = "o") -> None:
    axes.plot([float(row["low"]), float(row["high"])], [y, y], color=colour, linewidth=1.5)
    axes.plot(float(row[column]), y, color=colour, marker=marker, markersize=6)


def _rows(names: Sequence[str], height: float) -> tuple[Figure, Axes]:
    figure = Figure((7, 1.1 + height * len(names)), layout="constrained")
    axes = figure.subplots()
    axes.set_yticks(range(len(names)), names)
    axes.set_ylim(len(names) - 0.5, -0.5)
    axes.grid(color="#eeeeee")
    return figure, axes


def _claims(claims: Sequence[Row]) -> Figure:
    figure, axes = _rows([textwrap.fill(claim["claim"], 50) for claim in claims], 0.34)
    axes.axvline(0, color=GREY, linewidth=0.8)
    for y, claim in enumerate(claims):
        _bar(axes, y, claim, "effect", *VERDICTS[claim["verdict"]])
        axes.plot(float(claim["paper_effect"]), y, **PAPER)
    axes.set_xlabel("Mean difference in the claimed direction, 95% interval")
    if any(map(is_model_labelled, claims)):
        axes.set_title("Phrase ratings are model-labelled examples")
    keys = [Line2D([], [], color=colour, marker=marker, label=name) for name, (colour, marker) in VERDICTS.items()]
    keys.append(Line2D([], [], linestyle="", label="the paper's effect", **PAPER))
    figure.legend(handles=keys, loc="outside upper center", ncols=4, frameon=False, columnspacing=1.2)
    return figure


def _scores(rows: Sequence[Row]) -> Figure:
    names = [label(row) + ("" if row["composition"] == "none" else f", {row['composition'].upper()}") for row in rows]
    figure, axes = _rows(names, 0.21)
    for y, row in enumerate(rows):
        _bar(axes, y, row, "value", BLUE)
        axes.plot(float(row["published"] or "nan"), y, **PAPER)
    axes.set_xlabel(f"Spearman's ρ against {SCALES[rows[0]['metric']]}")
    axes.set_title(f"{TITLES.get(rows[0]['experiment'], rows[0]['experiment'])}, on {rows[0]['dataset']}")
    keys = [Line2D([], [], color=BLUE, marker="o", label="ours, with 95% interval")]
    keys += [Line2D([], [], linestyle="", label="published", **PAPER)] if any(row["published"] for row in rows) else []
    figure.legend(handles=keys, loc="outside lower center", ncols=2, frameon=False)
    return figure


def _beyond(rows: Sequence[Row]) -> Figure:
    models, datasets = (list(dict.fromkeys(row[column] for row in rows)) for column in ("model", "dataset"))
    figure = Figure((9, 1.3 + 0.25 * len(models)), layout="constrained")
    for axes, dataset in zip(figure.subplots(1, len(datasets), sharey=True), datasets):
        for row in (row for row in rows if row["dataset"] == dataset):
            _bar(axes, models.index(row["model"]), row, "value", BLUE if row["model"].startswith("best") else GREY)
        if dataset in TARGETS:
            axes.axvline(TARGETS[dataset][2], color=GREY, linestyle="--", linewidth=0.8)
        axes.set(title=dataset, yticks=range(len(models)), yticklabels=models, ylim=(len(models) - 0.5, -0.5))
    figure.supxlabel(
        "Spearman's ρ against individual ratings, 95% interval. The dashed line is our target.", fontsize=9
    )
    return figure


def _activation(rows: Sequence[Row]) -> Figure:
    """The single prototype has all exemplars, so it stands at 100%."""

    def share(row: Row) -> float:
        return float(read_setting(row["setting"]).get("activation", 100))

    rows = sorted((row for row in rows if row["model"] in ("dynamic", "single")), key=share)
    compositions = sorted({row["composition"] for row in rows})
    figure = Figure((7, 3.3), layout="constrained")
    panels = figure.subplots(1, len(compositions), sharey=True, squeeze=False)[0]
    for axes, composition in zip(panels, compositions):
        mine = [row for row in rows if row["composition"] == composition]
        x = [share(row) for row in mine]
        value, low, high, paper = (
            [float(row[c] or "nan") for row in mine] for c in ("value", "low", "high", "published")
        )
        axes.fill_between(x, low, high, color=BLUE, alpha=0.15, linewidth=0, label="95% interval")
        axes.plot(x, value, color=BLUE, marker="o", label="ours")
        if not np.isnan(paper).all():
            axes.plot(x, paper, linestyle="--", linewidth=1, label="published", **PAPER)
        axes.set(
            xscale="log", title=f"{composition.upper()}, on {mine[0]['dataset']}", xlabel="Exemplars activated (%)"
        )
        axes.set_xticks(x, ["" if s > 60 and s < 100 else "all" if s == 100 else f"{s:g}" for s in x])
        axes.minorticks_off()
    panels[0].set_ylabel("Spearman's ρ against mean ratings")
    figure.legend(*panels[0].get_legend_handles_labels(), loc="outside lower center", ncols=3, frameon=False)
    return figure


def _toy_clusters() -> Figure:
    """Kartsaklis et al., Figure 1: points from three Gaussians, and their tree."""
    points = np.random.default_rng(0).normal(np.repeat([[0, 0], [5, 1], [2, 5]], 10, axis=0), 0.7)
    tree = linkage(points, "ward")
    clusters = fcluster(tree, 3, "maxclust") - 1
    figure = Figure((7, 2.8), layout="constrained")
    left, right = figure.subplots(1, 2)
    for cluster, marker in enumerate("os^"):
        left.scatter(*points[clusters == cluster].T, color=COLOURS[cluster], marker=marker, s=18)
    left.set(xlabel="First dimension", ylabel="Second dimension")
    dendrogram(tree, ax=right, no_labels=True, link_color_func=link_colours(tree, clusters).__getitem__)
    right.set(xlabel="Points", ylabel="Ward distance")
    return figure


def _trees(example: Mapping[str, Any]) -> Figure:
    """Kartsaklis et al., Figure 2. The last merges are enough to show a chain, and keep recursion shallow."""
    figure = Figure((7, 4.6), layout="constrained")
    for axes, (name, tree) in zip(figure.subplots(2, 2).flat, example["trees"].items()):
        shown = min(len(tree), 300)
        dendrogram(np.array(tree), shown + 1, "lastp", ax=axes, no_labels=True, link_color_func=lambda _: BLUE)
        axes.collections[0].set_linewidth(0.6)
        axes.set(
            title=name.capitalize(),
            xlabel=f"Last {shown} of {len(tree):,} merges",
            ylabel=f"Height ({example['distance']})",
        )
    figure.suptitle(f"The contexts of {example['word']}")
    return figure
