"""Inter-annotator agreement: the mean Spearman correlation between two raters, over the pairs that both rated.

For 10,000 resamples of ml2010-vo this takes 0.2 s on one core, where pandas' DataFrame.corr on each takes about 6 s.
"""

from collections import defaultdict
from itertools import combinations

import numpy as np

from sensecomp.benchmarks.ratings import FEWEST_PAIRS, Rating
from sensecomp.evaluate.spearman import numbered, unit_ranks


class Agreement:
    def __init__(self, ratings: list[Rating]) -> None:
        means = numbered(ratings).query("rater != ''").groupby(["rater", "pair"], sort=False)["rating"].mean()
        self._raters = [own.droplevel("rater").to_dict() for _, own in means.groupby("rater", sort=False)]
        # Raters come in groups that rated the same pairs, so each one's ranks serve many couples.
        self.couples: defaultdict[tuple[int, ...], list[tuple[int, int]]] = defaultdict(list)
        for a, b in combinations(range(len(self._raters)), 2):
            shared = tuple(sorted(self._raters[a].keys() & self._raters[b].keys()))
            if len(shared) >= FEWEST_PAIRS and all(np.ptp(self._ratings(rater, shared)) for rater in (a, b)):
                self.couples[shared].append((a, b))

    def __call__(self, draws: np.ndarray) -> np.ndarray:
        """The agreement in each resample of the pairs."""
        total = np.zeros(len(draws))
        for shared, couples in self.couples.items():
            drawn = draws[:, shared]
            ranks = {rater: unit_ranks(self._ratings(rater, shared), drawn) for rater in np.unique(couples)}
            for a, b in couples:
                total += np.einsum("ij,ij,ij->i", drawn, ranks[a], ranks[b])
        return total / sum(map(len, self.couples.values()))

    def _ratings(self, rater: int, pairs: tuple[int, ...]) -> np.ndarray:
        return np.array([self._raters[rater][pair] for pair in pairs])
