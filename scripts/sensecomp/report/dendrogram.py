"""A word's tree of contexts, coloured by sense."""

from collections.abc import Mapping
from typing import Any

import matplotlib
import numpy as np
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from scipy.cluster.hierarchy import dendrogram

from sensecomp.report.style import COLOURS, GREY, STYLE
from sensecomp.store.names import plain

MERGES = 200  # the last ones, which are drawn


def link_colours(tree: np.ndarray, labels: np.ndarray) -> list[str]:
    """Each node's cluster's colour, or grey if it joins several."""
    nodes = list(labels)
    for a, b, *_ in tree.astype(int):
        nodes.append(nodes[a] if nodes[a] == nodes[b] else -1)
    return [COLOURS[label % len(COLOURS)] if label >= 0 else GREY for label in nodes]


def sense_tree(tree: np.ndarray, labels: np.ndarray, described: Mapping[str, Any]) -> Figure:
    matplotlib.rcParams.update(STYLE)
    figure = Figure((7, 4 + 0.2 * len(described["senses"])), layout="constrained")
    axes, colours = figure.subplots(), link_colours(tree, labels)
    dendrogram(tree, MERGES + 1, "lastp", ax=axes, no_labels=True, link_color_func=colours.__getitem__)
    axes.set(title=f"The senses of {described['word']}", xlabel=f"{len(labels):,} contexts", ylabel="Height")
    keys = [
        Line2D([], [], color=COLOURS[i % len(COLOURS)], label=f"{i + 1}: {', '.join(map(plain, sense['words'][:7]))}")
        for i, sense in enumerate(described["senses"])
    ]
    figure.legend(handles=keys, loc="outside lower left", frameon=False)
    return figure
