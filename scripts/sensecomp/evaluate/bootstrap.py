"""Bootstrap resamples, and the scores and intervals that come from them."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from sensecomp.files.plain import read_tsv, write_tsv
from sensecomp.store.names import SCORES

CELLS = 2**17  # draws held at once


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


def interval(values: np.ndarray) -> tuple[float, float, float]:
    """The value for the sample itself, and the 95% percentile interval of its resamples."""
    low, high = np.percentile(values[1:], [2.5, 97.5])
    return float(values[0]), float(low), float(high)


def with_interval(row: Mapping[str, Any], values: np.ndarray) -> dict[str, Any]:
    """A whole row of scores.tsv."""
    numbers = {name: f"{x:.6f}" for name, x in zip(("value", "low", "high"), interval(values))}
    return dict.fromkeys(SCORES, "") | dict(row) | numbers | {"coverage": f"{row['coverage']:.4f}"}


def save_scores(rows: Sequence[Mapping[str, Any]], values: Sequence[np.ndarray], out: Path) -> None:
    """Write `scores.tsv`, and each row's value in every resample to `resamples.npy`."""
    write_tsv(out / "scores.tsv", SCORES, map(with_interval, rows, values))
    np.save(out / "resamples.npy", np.array(values))


def load_scores(folder: Path) -> list[tuple[dict[str, str], np.ndarray]]:
    return list(zip(read_tsv(folder / "scores.tsv"), np.load(folder / "resamples.npy")))
