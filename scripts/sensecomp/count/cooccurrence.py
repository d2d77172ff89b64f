"""Count how often the commonest content words occur near each other, and weight the counts."""

from collections.abc import Iterable, Iterator

import numpy as np
from numba import njit
from scipy import sparse

from sensecomp.occurrences import Text

CELLS = 10**8  # counts held at once; a larger matrix takes several passes
ROWS = 1000  # handed on at once


def count_windows(texts: Iterable[Text], words: int, dimensions: int, window: int | None) -> Iterator[np.ndarray]:
    """The (words, dimensions) counts within `window` words either side in a sentence, as consecutive blocks of rows."""
    step = max(1, CELLS // dimensions)
    for first in range(0, words, step):
        counts = np.zeros(
            (min(step, words - first), dimensions + 1), np.uint32
        )  # the last column takes all other words
        totals = np.zeros((min(len(counts), max(0, ROWS - first)), dimensions + 1), np.int64)
        for text in texts:
            with text.reading():
                _add(text.words, text.sentences, window or len(text.words), first, counts)
            totals += counts[: len(totals)]  # the commonest words' counts could outgrow 32 bits
            counts[: len(totals)] = 0
        if len(totals):
            yield totals[:, :-1]
        for row in range(len(totals), len(counts), ROWS):
            yield counts[row : row + ROWS, :-1]


def weigh(counts: np.ndarray | sparse.csr_array, frequencies: np.ndarray, weighting: str) -> sparse.csr_array:
    """p(context word | target) / p(context word), both over the basis; for `ppmi`, its logarithm where positive.

    Reddy et al. section 3.1.2, Kartsaklis et al. section 5. `counts` is (targets, basis), `frequencies` (basis,).
    """
    weights = sparse.csr_array(counts).astype(np.float64)
    weights.data /= np.repeat(weights.sum(axis=1), np.diff(weights.indptr))
    weights.data /= (frequencies / frequencies.sum())[weights.indices]
    if weighting == "ppmi":
        weights.data = np.log(np.maximum(weights.data, 1))
        weights.eliminate_zeros()
    return weights.astype(np.float32)


@njit(cache=True)
def _add(words: np.ndarray, sentences: np.ndarray, window: int, first: int, counts: np.ndarray) -> None:
    rows, other = counts.shape[0], counts.shape[1] - 1
    for s in range(len(sentences) - 1):
        start, end = sentences[s], sentences[s + 1]
        for i in range(start, end):
            row = words[i] - first
            if 0 <= row < rows:
                for j in range(max(start, i - window), min(end, i + window + 1)):
                    counts[row, np.uint32(min(words[np.uint32(j)], other))] += 1
                counts[row, min(words[i], other)] -= 1
