"""How sure the choice of a sense is."""

import numpy as np

TOSS_UP = 2 / 3  # a choice with less confidence


def columns(chances: np.ndarray | None, uses: int) -> tuple[list[float | None], list[int | None]]:
    """For each use, the chance of its likeliest sense, and the runner-up's number from 1; None where there is none."""
    if chances is None:
        return [None] * uses, [None] * uses
    ranked = np.argsort(-chances, axis=1, kind="stable") + 1
    runners_up = ranked[:, 1].tolist() if chances.shape[1] > 1 else [None] * uses
    return chances.max(axis=1).astype(float).round(3).tolist(), runners_up
