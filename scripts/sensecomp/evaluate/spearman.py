"""Spearman's correlation with human ratings, for a benchmark and for bootstrap resamples of its pairs.

This is our own code because it ranks by counting, for many resamples at once. For 10,000 resamples of ml2010-vo's 1,944
ratings, one model takes 0.02 s on one core, and 2.6 s with a call of scipy.stats.spearmanr for each.
"""

import numpy as np
import pandas as pd
from scipy import sparse

from sensecomp.benchmarks.ratings import Rating
from sensecomp.store.names import INDIVIDUAL, MEAN


class Spearman:
    """Correlates similarities with `ratings`, whose index says which pair each belongs to.

    `draws` (resamples, pairs) counts how often each resample has each pair. A pair brings all its ratings.
    """

    def __init__(self, ratings: pd.Series, draws: np.ndarray) -> None:
        pairs, levels = ratings.index.to_numpy(), np.unique(ratings.to_numpy(), return_inverse=True)[1]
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


def numbered(ratings: list[Rating]) -> pd.DataFrame:
    """The ratings as a table, with the number of each one's `pair` in order of appearance."""
    table = pd.DataFrame(ratings)
    return table.assign(pair=table.groupby(["phrase1", "phrase2"], sort=False).ngroup())


def scales(ratings: list[Rating]) -> dict[str, pd.Series]:
    """For each metric, its ratings by the number of their pair."""
    individual = numbered(ratings).set_index("pair")["rating"]
    means = individual.groupby("pair").mean().round(10)  # so that means which tie in theory tie in fact
    return {MEAN: means, INDIVIDUAL: individual}


def _unit_ranks(counts: np.ndarray) -> np.ndarray:
    """As `unit_ranks`, from the counts of distinct values in ascending order."""
    below = np.cumsum(counts, axis=1)
    ranks = below - counts / 2 - below[:, -1:] / 2
    norms = np.sqrt((counts * ranks**2).sum(axis=1, keepdims=True))
    return ranks / np.where(norms > 0, norms, np.inf)
