import pandas as pd

from sensecomp.report.publish import default_layout
from sensecomp.report.robustness import direction, ledgers, solidity


def test_a_direction_counts_only_variants_that_move_the_claim_and_effects_that_show():
    effects = [("default", 0.05), ("seeds", 0.05), ("samples", 0.02), ("readings", 1e-5), ("caps", -0.1), ("tagger", 1)]
    rows = pd.DataFrame(effects, columns=["group", "effect"]).assign(id="a", low=0, high=1, verdict="reproduced")
    (ledger,) = ledgers(rows[:1], rows, default_layout())
    assert direction(ledger) == "2 of 4"


def test_a_variant_that_cannot_test_a_claim_neither_changes_nor_confirms_it():
    ledger = pd.DataFrame(
        {
            "group": ["default", "samples"],
            "verdict": ["reproduced", "can't be tested"],
            "effect": [0.1, None],
            "low": [0.05, None],
            "high": [0.2, None],
        }
    )
    assert (solidity(ledger), direction(ledger)) == ("holds in all; can't be tested in 1", "1 of 1")
