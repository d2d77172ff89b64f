"""Inter-annotator agreement: the mean Spearman correlation between two raters, over the pairs that both rated."""

from collections import defaultdict
from itertools import combinations

import numpy as np

from sensecomp.evaluate.ratings import FEWEST_PAIRS, Rating, pairs_of
from sensecomp.evaluate.spearman import Spearman


class Agreement:
    def __init__(self, ratings: list[Rating]) -> None:
        number = {pair: i for i, pair in enumerate(pairs_of(ratings))}
        given: defaultdict[str, defaultdict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
        for rating in ratings:
            if rating.rater:
                given[rating.rater][number[rating[:2]]].append(rating.rating)
        raters = [{pair: sum(r) / len(r) for pair, r in rater.items()} for rater in given.values()]
        self.couples = []
        for a, b in combinations(raters, 2):
            shared = sorted(a.keys() & b.keys())
            first, second = (np.array([rater[pair] for pair in shared]) for rater in (a, b))
            if len(shared) >= FEWEST_PAIRS and np.ptp(first) and np.ptp(second):
                self.couples.append((shared, first, second))

    def __call__(self, draws: np.ndarray) -> np.ndarray:
        """The agreement in each resample of the pairs."""
        total = sum(Spearman(np.arange(len(shared)), a, draws[:, shared])(b) for shared, a, b in self.couples)
        return np.asarray(total) / len(self.couples)
