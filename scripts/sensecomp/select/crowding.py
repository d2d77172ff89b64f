"""Local scaling, after Zelnik-Manor and Perona (2004): a cosine says less where many words lie close together."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from sensecomp.count.space import Space

NEIGHBOURS = 30
SAMPLE = 64  # stored words, whose median is the usual crowding
LOWEST, HIGHEST = 0.05, 0.95  # of the mean cosine, so that its odds are finite


def crowding(vector: np.ndarray, own: Sequence[int], space: Space) -> float:
    """The odds of its mean cosine with its nearest words, other than its `own`, over those of a usual word."""
    return _odds(space.cosines(vector), own) / _usual(space)


def _odds(cosines: np.ndarray, own: Sequence[int]) -> float:
    cosines[[word for word in own if word < len(cosines)]] = 0
    mean = float(np.sort(cosines)[-NEIGHBOURS:].mean().clip(LOWEST, HIGHEST))
    return mean / (1 - mean)


@lru_cache(maxsize=8)
def _usual(space: Space) -> float:
    spread = range(0, len(space.vectors), 1 + len(space.vectors) // SAMPLE)
    words = [word for word in spread if space.vectors[word].any()] or [0]  # a file of vectors may lack some
    return float(np.median([_odds(row, [word]) for word, row in zip(words, space.cosines(space.vectors[words]))]))
