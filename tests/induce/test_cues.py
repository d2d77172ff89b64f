import numpy as np
import pytest
from scipy import sparse

from sensecomp.induce.cues import SMOOTHING, TRUST, Cues, log_ratios


def test_a_cue_favours_the_sense_that_it_was_seen_with_more_than_once():
    labels = np.repeat([0, 1], [6, 2])
    wide = np.zeros((8, 3), np.float32)
    wide[6:, 0], wide[7, 1] = 5, 1  # in both uses of the rare sense; in one of them; in none
    placed = sparse.csr_array(np.eye(2, dtype=np.float32)[labels][:, :1])  # in all six of the other
    ratios = log_ratios(Cues(sparse.csr_array(wide), sparse.csr_array(wide), placed), labels)
    assert ratios[0] == pytest.approx(TRUST[0] * np.log(np.array([SMOOTHING, 1 / 0.25 + SMOOTHING]) / (1 + SMOOTHING)))
    assert not ratios[1:3].any()
    assert ratios[3] == pytest.approx(TRUST[1] * np.log(np.array([5 / 0.75 + SMOOTHING, SMOOTHING]) / (5 + SMOOTHING)))
