import subprocess
import sys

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


@pytest.mark.parametrize("seed", range(3))
def test_a_matrix_larger_than_the_sketch_keeps_nearly_all_that_an_exact_svd_does(seed):
    rng = np.random.default_rng(seed)
    matrix = unit(rng.gamma(0.1, size=(600, 40)) @ rng.gamma(0.1, size=(40, 400)) + rng.random((600, 400)))
    reduction, _ = Reduction.fit(sparse.csr_array(matrix, dtype=np.float32), 30, 1)
    exact = np.square(np.linalg.svd(matrix, compute_uv=False)[:30]).sum()
    assert np.square(matrix @ reduction.projection).sum() == pytest.approx(exact, rel=1e-4)


@pytest.mark.parametrize(
    "rows", [[[0]], [[1]], [[0, 0], [0, 0]], [[1, 2, 3]], [[1], [2], [0]], [[1, 1, 0]] * 9 + [[0, 0, 0]]]
)
def test_a_matrix_with_fewer_directions_than_the_rank(rows, tmp_path):
    matrix = np.array(rows, np.float32)
    reduction, vectors = Reduction.fit(sparse.csr_array(matrix), 2, 0)
    assert len(vectors) == len(rows) and np.isfinite(vectors).all()
    assert not vectors[~matrix.any(axis=1)].any()
    assert reduction.projection.any(axis=0).sum() == np.linalg.matrix_rank(matrix)
    reduction.save(tmp_path)
    assert Reduction.load(tmp_path)(sparse.csr_array(matrix)) == pytest.approx(vectors, abs=1e-5)


def test_opening_a_space_does_not_import_scikit_learn():
    code = "import sys, sensecomp.count.space; sys.exit('sklearn' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
