"""How the verdicts and the scores move with our own choices."""

import textwrap
from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from statistics import fmean

from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from sensecomp.report.reference import is_seeded
from sensecomp.report.scores import FIXED, SCALES, Row, label, number, scale_of
from sensecomp.report.style import COLOURS, GREY, PAPER, VERDICTS
from sensecomp.report.table import Table
from sensecomp.store.names import REPRODUCED, UNCERTAIN, UNREPRODUCED, row_name, score_key

TENTH, SEEDS, SPACY = "10% of the corpus", ("10%, seed 1", "10%, seed 2"), "10%, spaCy"
# By dataset, the rows that are plotted against the size of the corpus
MAIN = {
    "ml2010-nn": ("single mult", "dynamic activation=2 mult", "multi top=5 mult", "compound"),
    "ml2010-vo": ("M1", "M3 add", "B1 mult", "best"),
    "ksp2013": ("M1", "M3 add", "B1 mult", "best-verb"),
}


def ledger(verdicts: Sequence[Row], claim: str) -> list[Row]:
    """A claim's row under each variant, the default first."""
    return [row for row in verdicts if row["id"] == claim and row["group"] != "tagger"]


def moved(verdicts: Sequence[Row], claim: str) -> list[Row]:
    """Its rows under the default, and under the variants that move its scores."""
    default, *others = ledger(verdicts, claim)
    return [default, *(row for row in others if any(row[c] != default[c] for c in ("effect", "low", "high")))]


def direction(verdicts: Sequence[Row], claim: str) -> str:
    """In how many of those its effect has the paper's sign, and doesn't round to zero."""
    rows = moved(verdicts, claim)
    return f"{sum(round(float(row['effect']), 3) > 0 for row in rows)} of {len(rows)}"


def solidity(verdicts: Sequence[Row], claim: str) -> str:
    """Which kinds of choice change its verdict."""
    default, *others = ledger(verdicts, claim)
    groups = dict.fromkeys(row["group"] for row in others if row["verdict"] != default["verdict"])
    return f"changes with {', '.join(groups)}" if groups else "holds in all"


def robustness_tables(claims: Sequence[Row], verdicts: Sequence[Row], scores: Sequence[Row]) -> dict[str, Table]:
    rows = []
    for claim in claims:
        mine = moved(verdicts, claim["id"])
        counts, effects = Counter(row["verdict"] for row in mine), [float(row["effect"]) for row in mine]
        tally = [str(counts[verdict]) for verdict in (REPRODUCED, UNCERTAIN, UNREPRODUCED)]
        span = f"{number(min(effects), sign='+')} to {number(max(effects), sign='+')}"
        rows.append([claim["claim"], solidity(verdicts, claim["id"]), *tally, span])
    header = ["Claim", "Its verdict", "Reproduced", "Within noise", "Not reproduced", "Effect"]
    return {
        "robustness": Table(
            "Each claim's verdicts under the default and the variants that move its scores.", header, rows, 2
        ),
        "tagger": _tagger(scores),
    }


def _tagger(scores: Sequence[Row]) -> Table:
    """The papers' phrase scores on their own scales, and the V-measures."""
    groups: dict[str, dict[tuple[str, ...], dict[str, float]]] = {}
    for row in scores:
        if row["metric"] in (scale_of(row["experiment"]), "v_measure") and row["model"] not in FIXED:
            kind = "sense induction" if row["metric"] == "v_measure" else "phrases, with induced senses"
            values = groups.setdefault(kind if is_seeded(row) else "phrases, which no seed moves", {})
            values.setdefault(score_key(row), {})[row["variant"]] = float(row["value"])
    rows = []
    for name, values in sorted(groups.items()):
        if mine := [v for v in values.values() if SPACY in v]:
            taggers = [abs(v[SPACY] - v[TENTH]) for v in mine]
            seeds = [abs(v[a] - v[b]) for v in mine for a, b in combinations((TENTH, *SEEDS), 2)]
            rows.append([name, str(len(mine)), *(number(f(gaps)) for gaps in (taggers, seeds) for f in (fmean, max))])
    caption = "On 10% of the corpus, how far a score moves between spaCy and the fast tagger, and between seeds."
    return Table(caption, ["Models", "Scores", "Taggers, mean", "Taggers, most", "Seeds, mean", "Seeds, most"], rows)


def claims_figure(claims: Sequence[Row], verdicts: Sequence[Row]) -> Figure:
    """A panel for each claim, and in it a row for each variant."""
    across, down = 5, -(-len(claims) // 5)
    figure = Figure((12, 0.6 + 3.1 * down), layout="constrained")
    panels = figure.subplots(down, across, sharey=True, squeeze=False)
    for axes, claim in zip(panels.flat, claims):
        mine = ledger(verdicts, claim["id"])
        axes.axvline(0, color=GREY, linewidth=0.8)
        for y, row in enumerate(mine):
            colour, marker = VERDICTS[row["verdict"]]
            axes.plot([float(row["low"]), float(row["high"])], [y, y], color=colour, linewidth=1.2)
            axes.plot(float(row["effect"]), y, color=colour, marker=marker, markersize=4)
            if y and row["group"] != mine[y - 1]["group"]:
                axes.axhline(y - 0.5, color="#dddddd", linewidth=0.6)
        axes.plot(float(claim["paper_effect"]), -1, **PAPER)
        axes.set_yticks(range(-1, len(mine)), ["the paper", *(row["variant"] for row in mine)], fontsize=7.5)
        axes.set_ylim(len(mine) - 0.4, -1.7)
        axes.set_title(textwrap.fill(claim["claim"], 30), fontsize=8.5)
    for axes in panels.flat[len(claims) :]:
        axes.set_visible(False)
    keys = [Line2D([], [], color=colour, marker=marker, label=name) for name, (colour, marker) in VERDICTS.items()]
    figure.legend(handles=keys, loc="outside upper center", ncols=3, frameon=False)
    figure.supxlabel("Mean difference in the claimed direction, 95% interval", fontsize=9)
    return figure


def size_figure(scores: Sequence[Row]) -> Figure:
    figure = Figure((9, 3.9), layout="constrained")
    sized = sorted((row for row in scores if row["group"] in ("default", "samples")), key=lambda row: int(row["words"]))
    for axes, (dataset, names) in zip(figure.subplots(1, len(MAIN)), MAIN.items()):
        scale = "spearman_mean" if dataset == "ml2010-nn" else "spearman_individual"
        for i, name in enumerate(names):
            line = [
                r
                for r in sized
                if (r["dataset"], r["metric"]) == (dataset, scale) and name in (row_name(r), r["model"])
            ]
            if line:
                x = [int(row["words"]) / 1e6 * 1.04 ** (i - 1.5) for row in line]
                value, low, high = ([float(row[column]) for row in line] for column in ("value", "low", "high"))
                axes.vlines(x, low, high, color=COLOURS[i], alpha=0.45, linewidth=1)
                axes.plot(x, value, color=COLOURS[i], marker="os^D"[i], markersize=4, label=label(line[0]))
        sizes = sorted({int(row["words"]) / 1e6 for row in sized})
        axes.set(xscale="log", title=dataset, xlabel="Corpus (million words)", ylabel=f"ρ against {SCALES[scale]}")
        axes.set_xticks(sizes, [f"{size:.2g}" if size < 10 else f"{size:.0f}" for size in sizes])
        axes.minorticks_off()
        axes.legend(*axes.get_legend_handles_labels(), loc="upper center", bbox_to_anchor=(0.5, -0.25), frameon=False)
    return figure
