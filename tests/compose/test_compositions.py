import numpy as np
import pytest

from sensecomp.compose import dilation, kronecker, weighted
from sensecomp.compose.pairs import Composed, compare
from sensecomp.numeric.similarity import cosine, unit


@pytest.mark.parametrize("seed", range(3))
def test_compositions(seed):
    (s, v, o), other = np.random.default_rng(seed).normal(size=(2, 3, 6))
    full = [(np.outer(v, v) * np.outer(s, o)).ravel() for s, v, o in ((s, v, o), other)]
    factored = (Composed(kronecker.compose(np.array(words), "nvn"), []) for words in ((s, v, o), other))
    assert float(compare(("a", "b"), *factored)["similarity"]) == pytest.approx(cosine(*full))
    assert unit(dilation.compose(np.array([v, o]), stretch=3)) == pytest.approx(unit((v @ v) * o + 2 * (v @ o) * v))
    assert weighted.compose(np.array([s, s, v, o]), "jnvn", verb_weight=3, head_weight=2) == pytest.approx(
        3 * s + 3 * v + 2 * o
    )
