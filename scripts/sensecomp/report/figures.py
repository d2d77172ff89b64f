"""The report's figures."""

import textwrap
from collections.abc import Sequence

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from scipy.cluster.hierarchy import dendrogram, fcluster, linkage

from sensecomp.evaluate.examples import SenseExample
from sensecomp.report.cells import NO_SCORE
from sensecomp.report.dendrogram import link_colours
from sensecomp.report.layout import SCALES, Layout
from sensecomp.report.results import Results
from sensecomp.report.robustness import claims_figure, size_figure
from sensecomp.report.style import BLUE, COLOURS, GREY, PAPER, VERDICTS
from sensecomp.report.verdicts import is_model_labelled, tested
from sensecomp.store.names import HUMAN, read_setting


def draw_figures(results: Results, layout: Layout) -> dict[str, Figure]:
    """Those that this run has the data for, apart from each experiment's own."""
    figures = {"kartsaklis-figure1": _toy_clusters()}
    claims = tested(results.claims)
    if not claims.empty:
        figures["claims"] = _claims(claims)
    if activation := _activation(layout.shown(results.scores)):
        figures["activation"] = activation
    if results.sense_example and results.sense_example["trees"]:
        figures["kartsaklis-figure2"] = _trees(results.sense_example)
    if not results.robustness.empty and not claims.empty:
        figures["robustness"] = claims_figure(claims, results.robustness, layout)
        figures["corpus-size"] = size_figure(layout.shown(results.variant_scores), layout)
    return figures


def experiment_figure(rows: pd.DataFrame, layout: Layout) -> Figure | None:
    """From one experiment's rows, as `Layout.shown` gives them."""
    rows = rows[(rows["metric"] == rows["scale"]) & (rows["model"] != HUMAN) & ~rows["ablation"]]
    if rows["value"].isna().all():
        return None
    if rows["dataset"].nunique() == 1:
        return _scores(rows)
    if rows["frozen"].any():
        return _beyond(rows, layout)
    return None


def _bar(axes: Axes, y: float, value: float, low: float, high: float, colour: str, marker: str = "o") -> None:
    if np.isnan(value):
        axes.text(0.01, y, NO_SCORE, color=GREY, verticalalignment="center", transform=axes.get_yaxis_transform())
        return
    axes.plot([low, high], [y, y], color=colour, linewidth=1.5)
    axes.plot(value, y, color=colour, marker=marker, markersize=6)


def _published(rows: pd.DataFrame) -> pd.Series:
    return rows["published"].replace("", np.nan).astype(float)


def _rows(names: Sequence[str], height: float) -> tuple[Figure, Axes]:
    figure = Figure((7, 1.1 + height * len(names)), layout="constrained")
    axes = figure.subplots()
    axes.set_yticks(range(len(names)), names)
    axes.set_ylim(len(names) - 0.5, -0.5)
    axes.grid(color="#eeeeee")
    return figure, axes


def _claims(claims: pd.DataFrame) -> Figure:
    figure, axes = _rows([textwrap.fill(claim, 50) for claim in claims["claim"]], 0.34)
    axes.axvline(0, color=GREY, linewidth=0.8)
    for y, claim in enumerate(claims.itertuples()):
        _bar(axes, y, claim.effect, claim.low, claim.high, *VERDICTS[claim.verdict])
        axes.plot(float(claim.paper_effect), y, **PAPER)
    axes.set_xlabel("Mean difference in the claimed direction, 95% interval")
    if is_model_labelled(claims).any():
        axes.set_title("Phrase ratings are model-labelled examples")
    keys = [Line2D([], [], color=colour, marker=marker, label=name) for name, (colour, marker) in VERDICTS.items()]
    keys.append(Line2D([], [], linestyle="", label="the paper's effect", **PAPER))
    figure.legend(handles=keys, loc="outside upper center", ncols=4, frameon=False, columnspacing=1.2)
    return figure


def _scores(rows: pd.DataFrame) -> Figure:
    first, published = rows.iloc[0], _published(rows)
    names = rows["label"].where(rows["composition"] == "none", rows["label"] + ", " + rows["composition"].str.upper())
    figure, axes = _rows(list(names), 0.21)
    for y, row in enumerate(rows.itertuples()):
        _bar(axes, y, row.value, row.low, row.high, BLUE)
        axes.plot(published.iloc[y], y, **PAPER)
    axes.set_xlabel(f"Spearman's ρ against {SCALES[first['metric']]}")
    axes.set_title(f"{first['title'] or first['experiment']}, on {first['dataset']}")
    keys = [Line2D([], [], color=BLUE, marker="o", label="ours, with 95% interval")]
    if published.notna().any():
        keys.append(Line2D([], [], linestyle="", label="published", **PAPER))
    figure.legend(handles=keys, loc="outside lower center", ncols=2, frameon=False)
    return figure


def _beyond(rows: pd.DataFrame, layout: Layout) -> Figure:
    models, datasets = list(rows["model"].unique()), rows.groupby("dataset", sort=False)
    records = {row["dataset"]: float(row["record"]) for row in layout.tests if row["record"]}
    figure = Figure((9, 1.3 + 0.25 * len(models)), layout="constrained")
    for axes, (dataset, mine) in zip(figure.subplots(1, len(datasets), sharey=True), datasets):
        for row in mine.itertuples():
            colour = BLUE if row.model in row.contrast else GREY
            _bar(axes, models.index(row.model), row.value, row.low, row.high, colour)
        if dataset in records:
            axes.axvline(records[dataset], color=GREY, linestyle="--", linewidth=0.8)
        axes.set(title=dataset, yticks=range(len(models)), yticklabels=models, ylim=(len(models) - 0.5, -0.5))
    figure.supxlabel(
        "Spearman's ρ against individual ratings, 95% interval. Dashed: the best published from a corpus alone.",
        fontsize=9,
    )
    return figure


def _activation(scores: pd.DataFrame) -> Figure | None:
    """The single prototype has all exemplars, so it stands at 100%."""
    plotted = [row.model in row.activated and row.metric == row.scale for row in scores.itertuples()]
    rows = scores.loc[plotted].dropna(subset="value")
    shares = pd.Series([read_setting(setting).get("activation") for setting in rows["setting"]], rows.index, float)
    if shares.isna().all():
        return None
    lines = rows.assign(share=shares.fillna(100)).sort_values("share").groupby(["dataset", "composition"])
    figure = Figure((7, 3.3), layout="constrained")
    panels = figure.subplots(1, len(lines), sharey=True, squeeze=False)[0]
    for axes, ((dataset, composition), line) in zip(panels, lines):
        x, published = line["share"], _published(line)
        axes.fill_between(x, line["low"], line["high"], color=BLUE, alpha=0.15, linewidth=0, label="95% interval")
        axes.plot(x, line["value"], color=BLUE, marker="o", label="ours")
        if published.notna().any():
            axes.plot(x, published, linestyle="--", linewidth=1, label="published", **PAPER)
        axes.set(xscale="log", title=f"{composition.upper()}, on {dataset}", xlabel="Exemplars activated (%)")
        # Above 60%, a tick's label would run into that of "all".
        axes.set_xticks(x, x.map("{:g}".format).mask(x > 60, "").mask(x == 100, "all"))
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


def _trees(example: SenseExample) -> Figure:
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
