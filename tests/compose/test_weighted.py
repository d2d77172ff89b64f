import numpy as np
import pytest

from sensecomp.compose.weighted import compose
from sensecomp.numeric.similarity import cosine, unit


@pytest.mark.parametrize(
    ("classes", "weights"), [("jnvn", [1, 2, 3, 2]), ("nn", [1, 2]), ("vjn", [3, 1, 2]), ("vv", [3, 3]), ("j", [2])]
)
def test_verbs_heads_and_modifiers_have_their_own_weights(classes, weights):
    assert compose(np.eye(len(classes)), classes, verb_weight=3, head_weight=2).tolist() == weights


def test_order_tells_subject_from_object_and_keeps_subjects_as_alike_as_they_were():
    dog, bite, man, hound = unit(np.random.default_rng(0).normal(size=(4, 5000)))
    hound = unit(dog + hound)

    def said(*words, classes="nvn"):
        return compose(np.array(words), classes, order=0.5)

    assert cosine(said(dog, bite, man), said(man, bite, dog)) == pytest.approx((1 + 2 * 0.5) / 3, abs=0.03)
    assert cosine(said(dog, bite, man), said(hound, bite, man)) == pytest.approx((2 + dog @ hound) / 3, abs=0.03)
    assert said(bite, man, classes="vn") == pytest.approx(bite + man)
