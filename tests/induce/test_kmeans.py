import numpy as np
import pytest
from scipy import sparse

from sensecomp.induce.kmeans import spherical_kmeans
from sensecomp.numeric.similarity import unit


@pytest.mark.parametrize("kind", [np.array, sparse.csr_array])
def test_kmeans_finds_planted_directions(kind):
    rng, truth = np.random.default_rng(0), np.arange(90) % 3
    labels = spherical_kmeans(kind(unit(np.eye(8)[truth] + rng.normal(0, 0.15, (90, 8)))), 3, rng)
    assert len({*zip(labels, truth)}) == len({*labels}) == 3
