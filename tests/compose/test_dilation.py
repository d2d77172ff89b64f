import numpy as np
import pytest

from sensecomp.compose.dilation import compose
from sensecomp.numeric.similarity import unit


@pytest.mark.parametrize("seed", range(3))
def test_dilation_has_the_direction_of_mitchell_and_lapatas_formula(seed):
    u, v = words = np.random.default_rng(seed).normal(size=(2, 6))
    assert unit(compose(words, stretch=3)) == pytest.approx(unit((u @ u) * v + 2 * (u @ v) * u))
