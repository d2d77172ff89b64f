"""Bootstrap resamples, and the intervals that come from them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from sensecomp.store.names import SCORES

CELLS = 2**17  # draws held at once


class Interval(NamedTuple):
    value: float
    low: float
    high: float


def draws(items: int, resamples: int, seed: int) -> Iterator[np.ndarray]:
    """Blocks of (resamples, items) counts. The first row of all is the sample itself.

    Every model on a dataset gets the same resamples, so differences between their scores are paired.
    """
    rng, step = np.random.default_rng(seed), max(1, CELLS // items)
    yield np.ones((1, items))
    for done in range(0, resamples, step):
        size = min(step, resamples - done)
        drawn = rng.integers(items, size=(size, items)) + items * np.arange(size)[:, None]
        yield np.bincount(drawn.ravel(), minlength=size * items).reshape(size, items).astype(float)


def interval(values: np.ndarray) -> Interval:
    """The value for the sample itself, and the 95% percentile interval of its resamples."""
    low, high = np.percentile(values[1:], [2.5, 97.5])
    return Interval(float(values[0]), float(low), float(high))


def with_intervals(rows: pd.DataFrame, resampled: Sequence[np.ndarray]) -> pd.DataFrame:
    """A table of scores, from the rows' names, coverage and status, and each one's values."""
    table = rows.reindex(columns=[*SCORES, "status"], fill_value="")
    kept = [np.where(status == "ok", values, np.nan) for status, values in zip(table["status"], resampled, strict=True)]
    intervals = pd.DataFrame(map(interval, kept), table.index, Interval._fields)
    return table.assign(**intervals, resampled=kept)
