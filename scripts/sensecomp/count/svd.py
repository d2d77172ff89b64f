"""Truncated SVD, by scikit-learn's randomised method (Halko, Martinsson and Tropp 2011)."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy import sparse

from sensecomp.files.damage import opening
from sensecomp.numeric.similarity import unit, unit_rows

SPARE, ROUNDS = 64, 2  # columns beyond the rank, and power iterations
NOISE = 1e-3  # a smaller singular value is rounding error: the matrix has fewer directions than were asked for
DENSE = 0.05  # the share of filled cells above which BLAS is faster


@dataclass
class Reduction:
    """Takes rows of length 1 to their coordinates U Σ^power, and centres those among all words."""

    projection: np.ndarray
    mean: np.ndarray

    def __call__(self, rows: sparse.csr_array) -> np.ndarray:
        return self._centred(unit(rows @ self.projection))

    def _centred(self, vectors: np.ndarray) -> np.ndarray:
        centred = vectors - self.mean
        centred[~vectors.any(axis=1)] = 0  # a word without context keeps its zero vector
        return unit(centred).astype(np.float32)

    @classmethod
    def fit(cls, rows: sparse.csr_array, rank: int, power: float) -> tuple["Reduction", np.ndarray]:
        """Also gives the rows' own vectors. It scales `rows` in place."""
        from sklearn.utils.extmath import randomized_svd  # here, since queries only load a reduction

        rows = unit_rows(rows)
        matrix = rows.toarray() if rows.nnz > DENSE * rows.shape[0] * rows.shape[1] else rows
        _, values, directions = randomized_svd(
            matrix,
            rank,
            n_oversamples=SPARE,
            n_iter=ROUNDS,
            power_iteration_normalizer="LU",  # without it, single precision loses the smaller directions
            transpose=False,
            random_state=0,
        )
        # A row times a direction is its coordinate in U Σ.
        scales = np.where(values > NOISE, np.maximum(values, NOISE) ** (power - 1), 0)
        projection = np.ascontiguousarray(directions.T * scales, np.float32)
        coordinates = matrix @ projection
        del matrix  # the job's memory would otherwise peak in what follows
        vectors = unit(coordinates)
        reduction = cls(projection, vectors.mean(axis=0))
        return reduction, reduction._centred(vectors)

    def save(self, folder: Path) -> None:
        np.save(folder / "projection.npy", self.projection)
        np.save(folder / "mean.npy", self.mean)

    @classmethod
    def load(cls, folder: Path) -> "Reduction | None":
        files = [folder / "projection.npy", folder / "mean.npy"]
        if not files[0].exists():
            return None
        with opening(folder):
            return cls(*(np.asarray(np.load(file, mmap_mode="r")) for file in files))
