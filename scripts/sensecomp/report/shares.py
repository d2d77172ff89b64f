"""The shares of a word's senses in groups of documents: lines with bands over time, and otherwise bars."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

import matplotlib
import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from sensecomp.report.style import COLOURS, GREY, MARKERS, STYLE
from sensecomp.store.names import plain

BARS = 20  # groups at most: those with the most uses
TICKS = 12


def shares_figure(rows: Sequence[Mapping[str, Any]], field: str, times: Mapping[str, float]) -> Figure:
    """`rows` are as `senses --by` gives them. `times` places the periods, if the groups are those."""
    matplotlib.rcParams.update(STYLE)
    uses: Counter[str] = Counter()
    for row in rows:
        uses[row[field]] += row["count"]
    over_time = len(uses.keys() & times.keys()) > 1
    drawn = times if over_time else dict(uses.most_common(BARS))
    groups, every = [group for group in uses if group in drawn], list(dict.fromkeys(row["sense"] for row in rows))
    senses = every[: len(COLOURS)]
    height = 3.6 if over_time else 1.1 + len(groups) * (0.16 + 0.13 * len(senses))
    figure = Figure((7, height + 0.2 * len(senses)), layout="constrained")
    axes, thickness = figure.subplots(), 0.8 / len(senses)
    for i, sense in enumerate(senses):
        mine = [row for row in rows if row["sense"] == sense and row[field] in drawn]
        share, low, high = (np.array([row[column] for row in mine]) for column in ("share", "low", "high"))
        label = f"{sense}: {', '.join(list(dict.fromkeys(map(plain, mine[0]['top_words'])))[:6])}"
        look: Any = {"color": COLOURS[(sense - 1) % len(COLOURS)], "label": label}
        if over_time:
            places = np.array([times[group] for group in groups])
            (line,) = axes.plot(places, share, marker=MARKERS[i % len(MARKERS)], markersize=5, **look)
            thin = np.array(["document" in row["status"] for row in mine])
            axes.plot(places[thin], share[thin], "w", marker=line.get_marker(), markersize=2, linestyle="")
            axes.fill_between(places, low, high, (~thin).tolist(), color=look["color"], alpha=0.15, linewidth=0)
            # The wide bands of periods with few documents would hide the rest, so they get lines, side by side.
            alone = thin | (np.append(thin[1:], True) & np.append(True, thin[:-1]))
            aside = (i - (len(senses) - 1) / 2) * np.ptp(places) / 200
            axes.vlines(places[alone] + aside, low[alone], high[alone], color=look["color"], alpha=0.5, linewidth=1)
        else:
            errors: Any = {"xerr": [share - low, high - share], "error_kw": {"ecolor": GREY, "linewidth": 0.8}}
            axes.barh(np.arange(len(groups)) + (i + 0.5) * thickness - 0.4, share, thickness, **errors, **look)
    measure = "Share of uses, with 95% interval"
    if over_time:
        ticks = groups[:: -(-len(groups) // TICKS)]
        axes.set_xticks([times[group] for group in ticks], ticks, rotation=30, ha="right", rotation_mode="anchor")
        axes.set(
            xlabel=f"{field} (hollow marks: few documents)" if thin.any() else field, ylabel=measure, ylim=(0, None)
        )
    else:
        axes.set_yticks(
            range(len(groups)), [group if len(group) < 40 else f"{group[:18]}…{group[-20:]}" for group in groups]
        )
        axes.set(xlabel=measure, ylabel=field, xlim=(0, None), ylim=(len(groups) - 0.5, -0.5))
    (axes.yaxis if over_time else axes.xaxis).set_major_formatter(PercentFormatter(1))
    omitted = [f"{len(every) - len(senses)} smaller senses"] if every != senses else []
    if others := [group for group in uses if group not in drawn]:
        where = f"with no {field}" if over_time else f"in {len(others):,} smaller groups"
        omitted.append(f"{sum(uses[group] for group in others):,} uses {where}")
    note = f"\nNot drawn: {' and '.join(omitted)}" if omitted else ""
    axes.set_title(f"The senses of {rows[0]['word']} by {field}{note}")
    figure.legend(loc="outside lower left", frameon=False)
    return figure
