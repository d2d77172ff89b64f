import numpy as np
import pytest
from scipy.stats import beta

from sensecomp.evaluate.shares import share_intervals


def interval(counts, sizes):
    return share_intervals(np.array(counts)[:, None], np.array(sizes), np.random.default_rng(0))[:, 0]


def test_with_one_use_a_document_it_is_jeffreys_interval():
    assert interval([1] * 12 + [0] * 28, [1] * 40) == pytest.approx(beta(12.5, 28.5).ppf([0.025, 0.975]), abs=0.01)


def test_one_document_proves_little_however_long():
    low, high = interval([500], [1000])
    assert low < 0.1 and high > 0.9


def test_a_sense_that_was_not_seen_may_exist():
    low, high = interval([0] * 5, [20] * 5)
    assert low == 0 and 0.3 < high < 0.5
