from evaluate.scoring import scored

GRID = [[1], [2], [3], [4]]


def test_coverage_is_the_share_of_pairs_that_are_ok():
    assert scored([1, 2, 3, 0], GRID, ["ok", "ok", "ok", "zero vector"])["coverage"][0] == 0.75


def test_constant_predictions():
    scores = scored([0, 0, 0, 0], GRID)
    assert scores["coverage"][0] == 0 and not scores["resampled"][0].any()
