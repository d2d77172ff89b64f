"""How the verdicts and the scores move with our own choices."""

import textwrap
from collections.abc import Collection
from itertools import combinations
from math import ceil

import pandas as pd
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from sensecomp.report.cells import number, signed
from sensecomp.report.layout import SCALES, Layout
from sensecomp.report.style import COLOURS, GREY, MARKERS, PAPER, VERDICTS
from sensecomp.report.table import Table
from sensecomp.report.verdicts import tested
from sensecomp.store.names import FIXED, REPRODUCED, SCORE_KEY, UNCERTAIN, UNREPRODUCED, UNTESTABLE, row_name

ACROSS = 5  # panels in a row of the claims' figure


def ledgers(claims: pd.DataFrame, verdicts: pd.DataFrame, layout: Layout) -> list[pd.DataFrame]:
    """For each claim, its rows of robustness.tsv, the default first."""
    by_claim = verdicts[verdicts["group"] != layout.tagger_check["group"]].groupby("id")
    return [by_claim.get_group(claim) for claim in claims["id"]]


def moved(ledger: pd.DataFrame) -> pd.DataFrame:
    """A claim's rows under the default, and under the variants that move its scores."""
    ledger = tested(ledger)
    numbers = ledger[["effect", "low", "high"]]
    return pd.concat([ledger.head(1), ledger[(numbers != numbers.iloc[0]).any(axis=1)]])


def direction(ledger: pd.DataFrame) -> str:
    """In how many of those its effect has the paper's sign, and doesn't round to zero."""
    effects = moved(ledger)["effect"]
    return f"{sum(round(effect, 3) > 0 for effect in effects)} of {len(effects)}"


def solidity(ledger: pd.DataFrame) -> str:
    """Which kinds of choice change its verdict."""
    rows = tested(ledger)
    groups = rows.loc[rows["verdict"] != rows["verdict"].iloc[0], "group"].unique()
    outcome = f"changes with {', '.join(groups)}" if len(groups) else "holds in all"
    return outcome if len(rows) == len(ledger) else f"{outcome}; {UNTESTABLE} in {len(ledger) - len(rows)}"


def robustness_table(claims: pd.DataFrame, verdicts: pd.DataFrame, layout: Layout) -> Table:
    rows = []
    for claim, ledger in zip(claims["claim"], ledgers(claims, verdicts, layout)):
        mine = moved(ledger)
        tally = [str((mine["verdict"] == verdict).sum()) for verdict in (REPRODUCED, UNCERTAIN, UNREPRODUCED)]
        span = f"{signed(mine['effect'].min())} to {signed(mine['effect'].max())}"
        rows.append([claim, solidity(ledger), *tally, span])
    header = ["Claim", "Its verdict", "Reproduced", "Within noise", "Not reproduced", "Effect"]
    return Table("Each claim's verdicts under the default and the variants that move its scores.", header, rows, 2)


def tagger_table(scores: pd.DataFrame, layout: Layout, seeded: Collection[str]) -> Table:
    """The papers' phrase scores on their own scales, and the V-measures."""
    check = layout.tagger_check
    fast = [check["fast"], *check["seeds"]]
    scores = scores[(scores["metric"] == scores["scale"].mask(scores["senses"], "v_measure"))]
    scores = scores[~scores["model"].isin(FIXED)]
    kind = (
        scores["model"].isin(seeded).map({True: "phrases, with induced senses", False: "phrases, which no seed moves"})
    )
    scores = scores.assign(kind=kind.mask(scores["senses"], "sense induction"))
    values = scores.pivot(index=["kind", *SCORE_KEY], columns="variant", values="value")
    rows = []
    for name, mine in values.reindex(columns=[check["spacy"], *fast]).dropna().groupby("kind"):
        taggers = (mine[check["spacy"]] - mine[check["fast"]]).abs()
        seeds = pd.concat([mine[a] - mine[b] for a, b in combinations(fast, 2)]).abs()
        rows.append([name, str(len(mine)), *map(number, (taggers.mean(), taggers.max(), seeds.mean(), seeds.max()))])
    caption = "On 10% of the corpus, how far a score moves between spaCy and the fast tagger, and between seeds."
    return Table(caption, ["Models", "Scores", "Taggers, mean", "Taggers, most", "Seeds, mean", "Seeds, most"], rows)


def claims_figure(claims: pd.DataFrame, verdicts: pd.DataFrame, layout: Layout) -> Figure:
    """A panel for each claim, and in it a row for each variant."""
    down = ceil(len(claims) / ACROSS)
    figure = Figure((12, 0.6 + 3.1 * down), layout="constrained")
    panels = figure.subplots(down, ACROSS, sharey=True, squeeze=False)
    for axes, claim, ledger in zip(panels.flat, claims.itertuples(), ledgers(claims, verdicts, layout)):
        axes.axvline(0, color=GREY, linewidth=0.8)
        for y, row in enumerate(ledger.itertuples()):
            if row.verdict == UNTESTABLE:
                axes.text(0, y, f" {UNTESTABLE}", color=GREY, fontsize=7, verticalalignment="center")
            else:
                colour, marker = VERDICTS[row.verdict]
                axes.plot([row.low, row.high], [y, y], color=colour, linewidth=1.2)
                axes.plot(row.effect, y, color=colour, marker=marker, markersize=4)
            if y and row.group != ledger["group"].iloc[y - 1]:
                axes.axhline(y - 0.5, color="#dddddd", linewidth=0.6)
        axes.plot(float(claim.paper_effect), -1, **PAPER)
        axes.set_yticks(range(-1, len(ledger)), ["the paper", *ledger["variant"]], fontsize=7.5)
        axes.set_ylim(len(ledger) - 0.4, -1.7)
        axes.set_title(textwrap.fill(claim.claim, 30), fontsize=8.5)
    for axes in panels.flat[len(claims) :]:
        axes.set_visible(False)
    keys = [Line2D([], [], color=colour, marker=marker, label=name) for name, (colour, marker) in VERDICTS.items()]
    figure.legend(handles=keys, loc="outside upper center", ncols=3, frameon=False)
    figure.supxlabel("Mean difference in the claimed direction, 95% interval", fontsize=9)
    return figure


def size_figure(scores: pd.DataFrame, layout: Layout) -> Figure:
    figure = Figure((9, 3.9), layout="constrained")
    rows = scores[scores["group"].isin(layout.size_groups)]
    rows = rows.assign(millions=rows["words"].astype(int) / 1e6, name=list(map(row_name, rows.to_dict("records"))))
    rows, sizes = rows.sort_values("millions", kind="stable"), sorted(set(rows["millions"]))
    for axes, panel in zip(figure.subplots(1, len(layout.size_panels), squeeze=False).flat, layout.size_panels):
        mine = rows[(rows["dataset"] == panel["dataset"]) & (rows["metric"] == panel["metric"])]
        for i, name in enumerate(panel["rows"]):
            line = mine[(mine["name"] == name) | (mine["model"] == name)]
            if not line.empty:
                x = line["millions"] * 1.04 ** (i - 1.5)  # side by side, so that no interval hides another
                axes.vlines(x, line["low"], line["high"], color=COLOURS[i], alpha=0.45, linewidth=1)
                label = line["label"].iloc[0]
                axes.plot(x, line["value"], color=COLOURS[i], marker=MARKERS[i], markersize=4, label=label)
        axes.set(xscale="log", title=panel["dataset"])
        axes.set(xlabel="Corpus (million words)", ylabel=f"ρ against {SCALES[panel['metric']]}")
        axes.set_xticks(sizes, [f"{size:.2g}" if size < 10 else f"{size:.0f}" for size in sizes])
        axes.minorticks_off()
        axes.legend(*axes.get_legend_handles_labels(), loc="upper center", bbox_to_anchor=(0.5, -0.25), frameon=False)
    return figure
