import numpy as np
import pytest

from sensecomp.compose.kronecker import compose


@pytest.mark.parametrize("seed", range(3))
def test_the_factors_multiply_out_to_the_verbs_tensor(seed):
    subject, verb, object_ = words = np.random.default_rng(seed).normal(size=(3, 6))
    assert np.outer(*compose(words, "nvn")) == pytest.approx(np.outer(verb, verb) * np.outer(subject, object_))


def test_a_missing_side_is_the_verb_and_a_missing_verb_is_the_first_word():
    a, b, c = words = np.random.default_rng(0).normal(size=(3, 6))
    assert compose(words, "vjn") == pytest.approx(np.array([a, a * (b + c)]))
    assert compose(words, "jnv") == pytest.approx(np.array([c * (a + b), c]))
    assert compose(words, "jnn") == pytest.approx(compose(words, "vjn"))
