import numpy as np
import pytest
from scipy.stats import spearmanr

from evaluate.scoring import scored
from sensecomp.benchmarks.ratings import Rating
from sensecomp.evaluate.agreement import Agreement


def test_agreement_is_the_mean_over_couples_of_raters():
    grid = np.random.default_rng(0).integers(1, 8, (30, 4))
    human = scored(np.arange(30), grid).iloc[2]
    assert human["model"] == "human"
    assert human["value"] == pytest.approx(spearmanr(grid)[0][np.triu_indices(4, 1)].mean())


def test_a_raters_repeats_are_averaged_and_unnamed_ratings_are_no_raters():
    given = [("a", "x", 1), ("b", "x", 9), ("b", "x", -5), ("c", "x", 3), ("a", "y", 1), ("b", "y", 2), ("c", "y", 3)]
    given += [("a", "", 3), ("b", "", 2), ("c", "", 1)]
    agreement = Agreement([Rating(phrase, "q", rater, rating) for phrase, rater, rating in given])
    assert agreement(np.ones((1, 3))) == pytest.approx([1])
