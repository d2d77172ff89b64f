"""How every figure looks."""

from typing import Any

from sensecomp.store.names import REPRODUCED, UNCERTAIN, UNREPRODUCED

COLOURS = ("#0072B2", "#E69F00", "#009E73", "#D55E00", "#CC79A7", "#56B4E9", "#000000")  # Okabe and Ito's
BLUE, ORANGE, GREEN, RED, GREY = *COLOURS[:4], "#555555"
MARKERS = "os^D"
STYLE: Any = {"font.size": 9, "axes.spines.top": False, "axes.spines.right": False, "text.parse_math": False}
VERDICTS = {REPRODUCED: (BLUE, "o"), UNCERTAIN: (ORANGE, "s"), UNREPRODUCED: (RED, "X")}
PAPER: Any = {"color": "black", "marker": "D", "markerfacecolor": "none", "markersize": 5}
