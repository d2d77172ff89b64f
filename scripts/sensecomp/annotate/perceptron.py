"""A greedy, left-to-right linear tagger over hashed features. All its arithmetic is in integers."""

import numpy as np
from numba import njit

BITS = 18  # the weights have 2**BITS rows
FEATURES = 30
MARGIN = 30  # training goes on until the right tag wins by this much
SCALE = 2  # of the averaged weights, before they are rounded to a byte

# The columns that describe a form. The lexicon supplies the last four.
LOWER, SUFFIX1, SUFFIX2, SUFFIX3, SUFFIX4, PREFIX, SHAPE, TAGS, COMMONEST, LOWER_TAGS, ONLY_TAG = range(11)


@njit(cache=True)
def _hash(data: np.ndarray, start: int, end: int) -> int:
    value = 1
    for i in range(start, end):
        value = value * 1_000_003 + data[i]
    return value ^ (value >> 32)


@njit(cache=True)
def _shape_of(byte: int) -> int:
    """X for a capital, x for a small letter or anything beyond ASCII, 0 for a digit, and any other byte itself."""
    if 65 <= byte <= 90:
        return 88
    if 97 <= byte <= 122 or byte >= 128:
        return 120
    if 48 <= byte <= 57:
        return 48
    return byte


@njit(cache=True)
def describe(data: np.ndarray, bounds: np.ndarray, lower: np.ndarray, lower_bounds: np.ndarray) -> np.ndarray:
    """Hash the spelling of each form: (forms + 1, 11). The last row stands for the edge of a paragraph."""
    forms = np.zeros((len(bounds), ONLY_TAG + 1), np.int32)
    for i in range(len(bounds) - 1):
        start, end = lower_bounds[i], lower_bounds[i + 1]
        forms[i, LOWER] = _hash(lower, start, end)
        for length in range(1, 5):
            forms[i, LOWER + length] = _hash(lower, max(start, end - length), end)
        forms[i, PREFIX] = _hash(lower, start, min(end, start + 3))
        shape, previous = int(data[bounds[i]] != lower[start]), 0
        for byte in data[bounds[i] : bounds[i + 1]]:
            kind = _shape_of(byte)
            if kind != previous:
                shape, previous = shape * 131 + kind, kind
        forms[i, SHAPE] = shape
    return forms


@njit(cache=True, inline="always")
def _row(feature: int, a: int, b: int, c: int) -> int:
    mixed = ((np.int64(a) * 1_000_003 + b) * 998_244_353 + c) * 64 + feature
    return (mixed * 0x2545F4914F6CDD1D >> 40) & (2**BITS - 1)


@njit(cache=True, inline="always")
def _features(
    forms: np.ndarray, ids: np.ndarray, i: int, start: int, end: int, tag1: int, tag2: int, rows: np.ndarray
) -> None:
    """Fill `rows` for token i of the paragraph [start, end), after the tags tag2, tag1."""
    edge = len(forms) - 1
    w = ids[i]
    before, before2 = ids[i - 1] if i > start else edge, ids[i - 2] if i - 1 > start else edge
    after, after2 = ids[i + 1] if i + 1 < end else edge, ids[i + 2] if i + 2 < end else edge
    word, shape, tags = forms[w, LOWER], forms[w, SHAPE], forms[w, TAGS]
    next_tag = forms[after, COMMONEST]
    rows[0] = _row(0, word, 0, 0)
    rows[1] = _row(1, forms[w, SUFFIX1], shape, 0)
    rows[2] = _row(2, forms[w, SUFFIX2], shape, 0)
    rows[3] = _row(3, forms[w, SUFFIX3], 0, 0)
    rows[4] = _row(4, forms[w, SUFFIX4], 0, 0)
    rows[5] = _row(5, forms[w, PREFIX], 0, 0)
    rows[6] = _row(6, tags, shape, 0)
    rows[7] = _row(7, forms[w, LOWER_TAGS], shape, tag1)
    rows[8] = _row(8, tag1, tag2, 0)
    rows[9] = _row(9, word, tag1, 0)
    rows[10] = _row(10, tags, tag1, 0)
    rows[11] = _row(11, forms[before, LOWER], 0, 0)
    rows[12] = _row(12, forms[before2, LOWER], 0, 0)
    rows[13] = _row(13, forms[after, LOWER], 0, 0)
    rows[14] = _row(14, forms[after2, LOWER], 0, 0)
    rows[15] = _row(15, forms[after, TAGS], 0, 0)
    rows[16] = _row(16, next_tag, forms[after2, COMMONEST], 0)
    rows[17] = _row(17, word, next_tag, 0)
    rows[18] = _row(18, tag1, next_tag, forms[w, COMMONEST])
    rows[19] = _row(19, forms[before, SHAPE], shape, forms[after, SHAPE])
    rows[20] = _row(20, forms[after, SUFFIX2], forms[after, SHAPE], 0)
    rows[21] = _row(21, word, forms[after, LOWER], 0)
    rows[22] = _row(22, word, forms[before, LOWER], 0)
    rows[23] = _row(23, word, shape, 0)
    rows[24] = _row(24, tags, next_tag, 0)
    rows[25] = _row(25, forms[before, LOWER], tag2, forms[w, COMMONEST])
    rows[26] = _row(26, shape, forms[after, SHAPE], forms[after2, SHAPE])
    rows[27] = _row(27, forms[w, COMMONEST], forms[after, LOWER], 0)
    rows[28] = _row(28, forms[w, COMMONEST], next_tag, forms[after2, COMMONEST])
    rows[29] = _row(29, forms[w, COMMONEST], tag1, tag2)


@njit(cache=True, inline="always")
def _score(weights: np.ndarray, rows: np.ndarray, scores: np.ndarray) -> int:
    """Fill `scores` with the sum of the rows, and give the best tag."""
    scores[:] = 0
    for f in range(0, FEATURES, 6):  # six rows a pass keep the memory requests in flight together
        a, b, c = weights[rows[f]], weights[rows[f + 1]], weights[rows[f + 2]]
        d, e, g = weights[rows[f + 3]], weights[rows[f + 4]], weights[rows[f + 5]]
        for tag in range(len(scores)):
            scores[tag] += a[tag] + b[tag] + c[tag] + d[tag] + e[tag] + g[tag]
    best = np.int32(-(2**31))
    for tag in range(len(scores)):  # the first of the best, without a branch
        best = max(best, np.int32(scores[tag] * 1024 + 1023 - tag))
    return int(1023 - (best & 1023))


@njit(cache=True)
def predict(weights: np.ndarray, forms: np.ndarray, ids: np.ndarray, paragraphs: np.ndarray) -> np.ndarray:
    """The tag of each token. A form with only one tag isn't scored."""
    tags = np.empty(len(ids), np.int16)
    rows, scores = np.empty(FEATURES, np.uint32), np.empty(weights.shape[1], np.int16)
    for p in range(len(paragraphs) - 1):
        start, end, tag1, tag2 = paragraphs[p], paragraphs[p + 1], -1, -1
        for i in range(start, end):
            tag = int(forms[ids[i], ONLY_TAG])
            if tag < 0:
                _features(forms, ids, i, start, end, tag1, tag2, rows)
                tag = _score(weights, rows, scores)
            tags[i], tag1, tag2 = tag, tag, tag1
    return tags


@njit(cache=True)
def train(
    forms: np.ndarray, ids: np.ndarray, paragraphs: np.ndarray, gold: np.ndarray, order: np.ndarray, width: int
) -> np.ndarray:
    """An averaged perceptron with a margin, visiting the paragraphs in `order`: weights (2**BITS, width)."""
    weights = np.zeros((2**BITS, width), np.int16)
    lag = np.zeros((2**BITS, width), np.int64)  # each update times its step, for the average
    rows, scores = np.empty(FEATURES, np.uint32), np.empty(width, np.int32)
    step = 1
    for p in order:
        start, end, tag1, tag2 = paragraphs[p], paragraphs[p + 1], -1, -1
        for i in range(start, end):
            tag = int(forms[ids[i], ONLY_TAG])
            if tag < 0:
                _features(forms, ids, i, start, end, tag1, tag2, rows)
                tag = _score(weights, rows, scores)
                scores[gold[i]] -= MARGIN
                rival = np.argmax(scores)
                if rival != gold[i]:
                    for row in rows:
                        weights[row, gold[i]] += 1
                        weights[row, rival] -= 1
                        lag[row, gold[i]] += step
                        lag[row, rival] -= step
                step += 1
            tag1, tag2 = tag, tag1
    for r in range(len(weights)):
        for t in range(width):
            average = (np.int64(weights[r, t]) * step - lag[r, t]) * SCALE
            weights[r, t] = max(-127, min(127, (average + step // 2) // step))
    return weights.astype(np.int8)
