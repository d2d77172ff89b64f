"""Count how often the commonest content words occur near each other, and weight the counts."""

from collections.abc import Iterable, Iterator

import numpy as np
from numba import njit
from scipy import sparse

from sensecomp.corpus.text import Text

CELLS = 10**8  # counts held at once; a larger matrix takes several passes
ROWS = 1000  # handed on at once
LONGEST = 1000  # a window that holds any sentence
BUFFER = 4096  # words whose pairs are gathered before they are counted


def count_windows(texts: Iterable[Text], words: int, dimensions: int, window: int | None) -> Iterator[np.ndarray]:
    """The (words, dimensions) counts within `window` words either side in a sentence, as consecutive blocks of rows."""
    step = max(1, CELLS // dimensions)
    for first in range(0, words, step):
        # Most counts are small, so a byte takes each and carries its overflow. That keeps them in the cache.
        low = np.zeros((min(step, words - first), dimensions), np.uint8)
        carries, seen = np.zeros(low.shape, np.uint32), np.zeros(len(low), np.int64)
        for text in texts:
            with text.reading():
                _add(text.words, text.sentences, window or LONGEST, first, low, carries, seen)
        for row in range(0, len(low), ROWS):
            counts = _join(low[row : row + ROWS], carries[row : row + ROWS])
            own = np.arange(first + row, min(first + row + len(counts), dimensions)) - first
            counts[own - row, own + first] -= seen[own]  # each occurrence was counted in its own window
            yield counts


def count_positions(
    texts: Iterable[Text], words: int, columns: np.ndarray, offsets: np.ndarray
) -> Iterator[np.ndarray]:
    """Likewise, but word w at the k-th offset counts in the k-th group of columns, at `columns[w]` unless negative."""
    width = int(columns.max() + 1)
    step = max(1, CELLS // (width * len(offsets)))
    for first in range(0, words, step):
        counts = np.zeros((min(step, words - first), len(offsets), width), np.uint32)
        for text in texts:
            with text.reading():
                _add_positions(text.words, text.sentences, first, columns, offsets, counts)
        for row in range(0, len(counts), ROWS):
            yield counts[row : row + ROWS].reshape(-1, len(offsets) * width)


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
def _add(
    words: np.ndarray,
    sentences: np.ndarray,
    window: int,
    first: int,
    low: np.ndarray,
    carries: np.ndarray,
    seen: np.ndarray,
) -> None:
    """Gather the cells to raise, then raise them. Apart, neither loop stalls on a branch or waits for memory.

    For the same reason a list grows by always writing its next item, and moving on by 1 or 0 as the item is wanted.
    Indices are unsigned to spare numba's check for negative ones.
    """
    rows, width = low.shape
    low, carries = low.ravel(), carries.ravel()
    room = BUFFER + LONGEST + 8
    basis, targets, before = np.empty(room, np.int32), np.empty(room, np.int32), np.empty(room + 1, np.int32)
    starts, ends = np.empty(room, np.int32), np.empty(room, np.int32)
    cells = np.empty(room * (min(2 * window, LONGEST) + 1), np.uint32)
    sentence = 0
    while sentence < len(sentences) - 1:
        offset, size = sentences[sentence], 0
        while sentence < len(sentences) - 1 and size < BUFFER:
            start, size = size, sentences[sentence + 1] - offset
            starts[start:size], ends[start:size] = start, size
            sentence += 1
        text, in_basis, in_rows = words[offset : offset + size], np.uint64(0), np.uint64(0)
        for i in range(size):  # the basis words in order, how many precede each position, and where the targets are
            basis[in_basis], before[i], targets[in_rows] = text[i], in_basis, i
            in_basis += np.uint64(text[i] < width)
            in_rows += np.uint64(np.uint32(text[i] - first) < rows)
        before[size] = in_basis
        count = np.uint64(0)
        for target in targets[:in_rows]:
            at, row = np.uint64(target), (text[np.uint64(target)] - first) * width
            k = np.uint64(before[np.uint64(max(starts[at], target - window))])
            stop = np.uint64(before[np.uint64(min(ends[at], target + window + 1))])
            end = count + stop - k
            while count < end:  # in eights, past the end if need be: the next run overwrites the excess
                for j in range(8):
                    cells[count + np.uint64(j)] = row + basis[k + np.uint64(j)]
                k, count = k + np.uint64(8), count + np.uint64(8)
            count = end
            seen[np.uint64(text[at] - first)] += 1
        for cell in cells[:count]:
            low[cell] += 1
            if low[cell] == 0:
                carries[cell] += 1


@njit(cache=True)
def _join(low: np.ndarray, carries: np.ndarray) -> np.ndarray:
    return (carries.astype(np.int64) << 8) + low


@njit(cache=True)
def _add_positions(
    words: np.ndarray, sentences: np.ndarray, first: int, columns: np.ndarray, offsets: np.ndarray, counts: np.ndarray
) -> None:
    for sentence in range(len(sentences) - 1):
        start, end = sentences[sentence], sentences[sentence + 1]
        for at in range(start, end):
            row = words[at] - first
            if not 0 <= row < len(counts):
                continue
            for k in range(len(offsets)):
                if start <= at + offsets[k] < end:
                    column = columns[min(words[at + offsets[k]], len(columns) - 1)]
                    if column >= 0:
                        counts[row, k, column] += 1
