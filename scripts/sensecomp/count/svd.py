"""Truncated SVD, by the randomised method of Halko, Martinsson and Tropp (2011)."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy import sparse

from sensecomp.numeric.similarity import unit, unit_rows

SPARE, ROUNDS = 60, 3  # columns beyond the rank, and power iterations
DENSE = 0.05  # the share of filled cells above which BLAS is faster


@dataclass
class Reduction:
    """Takes rows of length 1 to their coordinates U Σ^power, and centres those among all words."""

    projection: np.ndarray
    mean: np.ndarray

    def __call__(self, rows: sparse.csr_array) -> np.ndarray:
        return self._centred(unit(rows @ self.projection))

    def _centred(self, vectors: np.ndarray) -> np.ndarray:
        return unit(vectors - self.mean * vectors.any(axis=1, keepdims=True)).astype(np.float32)

    @classmethod
    def fit(cls, rows: sparse.csr_array, rank: int, power: float) -> tuple["Reduction", np.ndarray]:
        """Also gives the rows' own vectors. It scales `rows` in place."""
        rows = unit_rows(rows)
        matrix = rows.toarray() if rows.nnz > DENSE * rows.shape[0] * rows.shape[1] else rows
        basis = np.random.default_rng(0).standard_normal((rows.shape[1], rank + SPARE), np.float32)
        for _ in range(ROUNDS):
            basis = np.linalg.qr(matrix.T @ (matrix @ basis))[0]
        reduced = (matrix @ basis).astype(np.float64)
        squares, rotation = (part[..., ::-1][..., :rank] for part in np.linalg.eigh(reduced.T @ reduced))
        rotation = rotation * np.maximum(squares, 1e-6) ** ((power - 1) / 2) * (squares > 1e-6)
        vectors = unit(reduced @ rotation)
        reduction = cls((basis @ rotation).astype(np.float32), vectors.mean(axis=0))
        return reduction, reduction._centred(vectors)

    def save(self, folder: Path) -> None:
        np.save(folder / "projection.npy", self.projection)
        np.save(folder / "mean.npy", self.mean)

    @classmethod
    def load(cls, folder: Path) -> "Reduction | None":
        files = [folder / "projection.npy", folder / "mean.npy"]
        return cls(*(np.asarray(np.load(file, mmap_mode="r")) for file in files)) if files[0].exists() else None
