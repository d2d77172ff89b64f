import numpy as np

from evaluate.scoring import scored


def test_intervals_cover_the_truth_about_95_times_in_100():
    rng, covered = np.random.default_rng(0), 0
    for _ in range(200):
        x = rng.normal(size=80)
        score = scored(x, (0.6 * x + 0.8 * rng.normal(size=80))[:, None], resamples=300).iloc[0]
        covered += score["low"] < 6 / np.pi * np.arcsin(0.6 / 2) < score["high"]
    assert 180 <= covered <= 198
