import numpy as np
import pytest

from sensecomp.compose.weighted import compose


@pytest.mark.parametrize(
    ("classes", "weights"), [("jnvn", [1, 2, 3, 2]), ("nn", [1, 2]), ("vjn", [3, 1, 2]), ("vv", [3, 3]), ("j", [2])]
)
def test_verbs_heads_and_modifiers_have_their_own_weights(classes, weights):
    assert compose(np.eye(len(classes)), classes, verb_weight=3, head_weight=2).tolist() == weights
