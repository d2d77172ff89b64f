"""Spearman's correlation with human ratings, for a benchmark and for bootstrap resamples of its pairs."""

import numpy as np
from scipy import sparse

from sensecomp.benchmarks.ratings import Rating, pairs_of


class Spearman:
    """Correlates similarities with `ratings`, where `pairs` says which pair each rating belongs to.

    `draws` (resamples, pairs) counts how often each resample has each pair. A pair brings all its ratings.
    """

    def __init__(self, pairs: np.ndarray, ratings: np.ndarray, draws: np.ndarray) -> None:
        levels = np.unique(ratings, return_inverse=True)[1]
        histogram = sparse.csr_array((np.ones(len(pairs)), (pairs, levels)))  # (pairs, distinct ratings)
        self._ranks = draws * (_unit_ranks(draws @ histogram) @ histogram.T)  # summed over each pair's ratings
        self._weights = draws * np.bincount(pairs)

    def __call__(self, similarities: np.ndarray) -> np.ndarray:
        """The correlation in each resample. It is 0 where either side is constant, and so orders nothing."""
        return np.einsum("ij,ij->i", unit_ranks(similarities, self._weights), self._ranks)


def unit_ranks(values: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """The centred rank of each value in each resample (a row of `weights`), scaled so that the resample's norm is 1."""
    levels = np.unique(values, return_inverse=True)[1]
    return _unit_ranks(weights @ sparse.csr_array((np.ones(len(levels)), (np.arange(len(levels)), levels))))[:, levels]


def scales(ratings: list[Rating]) -> dict[str, tuple[np.ndarray, np.ndarray]]:
    """For each metric, its ratings and the number of the pair that each belongs to."""
    number = {pair: i for i, pair in enumerate(pairs_of(ratings))}
    pairs = np.array([number[rating[:2]] for rating in ratings])
    values = np.array([rating.rating for rating in ratings])
    means = (np.bincount(pairs, values) / np.bincount(pairs)).round(10)
    return {"spearman_mean": (np.arange(len(means)), means), "spearman_individual": (pairs, values)}


def _unit_ranks(counts: np.ndarray) -> np.ndarray:
    """Likewise, from the counts of distinct values in ascending order."""
    below = np.cumsum(counts, axis=1)
    ranks = below - counts / 2 - below[:, -1:] / 2
    norms = np.sqrt((counts * ranks**2).sum(axis=1, keepdims=True))
    return ranks / np.where(norms > 0, norms, np.inf)
