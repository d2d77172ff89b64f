import numpy as np
import pytest
from scipy.stats import spearmanr

from evaluate.scoring import scored
from sensecomp.evaluate.bootstrap import draws


@pytest.mark.parametrize("seed", range(5))
def test_every_resample_is_scipys_spearman_over_whole_pairs(seed):
    rng = np.random.default_rng(seed)
    similarities = rng.integers(8, size=25) / 7
    grid = [rng.integers(1, 8, size=rng.integers(2, 4)) for _ in range(25)]
    scores = scored(similarities, grid)
    mean, individual, _ = scores["resampled"]
    assert list(scores["metric"]) == ["spearman_mean", "spearman_individual", "spearman_individual"]
    for number, counts in enumerate(np.vstack(list(draws(25, 20, 0))).astype(int)):
        drawn = np.repeat(np.arange(25), counts)
        assert len(drawn) == 25
        assert mean[number] == pytest.approx(spearmanr(similarities[drawn], [grid[i].mean() for i in drawn])[0])
        flat = [(similarities[i], rating) for i in drawn for rating in grid[i]]
        assert individual[number] == pytest.approx(spearmanr(*zip(*flat))[0])
