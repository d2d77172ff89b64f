import pandas as pd

from sensecomp.report.publish import default_layout
from sensecomp.report.robustness import direction, ledgers


def test_a_direction_counts_only_variants_that_move_the_claim_and_effects_that_show():
    effects = [("default", 0.05), ("seeds", 0.05), ("samples", 0.02), ("readings", 1e-5), ("caps", -0.1), ("tagger", 1)]
    rows = pd.DataFrame(effects, columns=["group", "effect"]).assign(id="a", low=0, high=1, verdict="reproduced")
    (ledger,) = ledgers(rows[:1], rows, default_layout())
    assert direction(ledger) == "2 of 4"
