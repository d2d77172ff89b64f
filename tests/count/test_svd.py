import numpy as np
import pytest
from scipy import sparse

from sensecomp.count.svd import Reduction
from sensecomp.numeric.similarity import cosine, unit


@pytest.mark.parametrize(("seed", "density", "power"), [(0, 0.5, 0), (1, 0.04, 0.5), (2, 0.2, 1)])
def test_the_reduction_is_numpys_svd(seed, density, power):
    rng = np.random.default_rng(seed)
    matrix = (rng.random((200, 60)) * (rng.random((200, 60)) < density)).astype(np.float32)
    u, s, _ = np.linalg.svd(unit(matrix), full_matrices=False)
    expected = unit(u[:, :10] * s[:10] ** power) * matrix.any(axis=1, keepdims=True)
    expected = (expected - expected.mean(axis=0)) * matrix.any(axis=1, keepdims=True)
    reduction, vectors = Reduction.fit(sparse.csr_array(matrix), 10, power)
    assert cosine(vectors, vectors) == pytest.approx(cosine(expected, expected), abs=1e-3)
    assert reduction(sparse.csr_array(matrix)) == pytest.approx(vectors, abs=1e-4)
