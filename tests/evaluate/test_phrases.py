import numpy as np
import pytest

from evaluate.scoring import scored

GRID = [[1], [2], [3], [4]]


def test_coverage_is_the_share_of_pairs_that_are_ok():
    assert scored([1, 2, 3, 0], GRID, ["ok", "ok", "ok", "zero vector"])["coverage"][0] == 0.75


def test_a_model_that_orders_nothing_has_no_score():
    score = scored([0.5] * 4, GRID).iloc[0]
    assert np.isnan(score["value"]) and (score["coverage"], score["status"]) == (
        1,
        "every pair has the same similarity",
    )


def test_a_few_known_pairs_among_many_zeros_give_no_interval():
    """If the few that the corpus has are rated highest, the zeros alone would give an interval above zero."""
    grid = np.arange(3000)[:, None] + [0, 1]
    statuses = ["missing word: a-n in 'a'; zero vector in 'a'"] * 2994 + ["ok"] * 6
    scores = scored([0] * 2994 + [0.3] * 6, grid, statuses)
    model, human = scores.iloc[0], scores.iloc[2]
    assert model[["value", "low", "high"]].isna().all() and np.isnan(model["resampled"]).all()
    assert model["coverage"] == 0.002
    assert model["status"] == "2,994 of 3,000 pairs lack a word or a vector, and a score needs 2,400 that don't"
    assert human["value"] == pytest.approx(1), "the raters' agreement needs no corpus"
