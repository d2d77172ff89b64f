"""A spaCy tokeniser's rules, applied at most once for each distinct whitespace chunk.

Its rules can tell only a few runs of ASCII letters or digits from others of the same length and case: those that
its special cases and patterns spell out. All other runs are masked, so `(houses),` and `(garden),` cost one call.
"""

import re

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numba import njit

from sensecomp.annotate.affixes import Affixes, TokeniserRules
from sensecomp.annotate.tokens import Tokens
from sensecomp.numeric.arrays import bytes_strings, intern, offsets_of, string_bytes

OTHER, LETTER, DIGIT = range(3)  # the kinds of ASCII byte


class Tokeniser:
    def __init__(self, rules: TokeniserRules) -> None:
        self._split = Affixes(**rules)
        spelt = " ".join([*rules["special"], *rules["patterns"].values(), *map(str, range(256))])  # 256: IP addresses
        runs = pa.array(sorted(set(re.findall(r"[A-Za-z]+|[0-9]+", spelt))))
        self._spelt = np.sort(_hash_runs(*string_bytes(runs)))

    def __call__(self, paragraphs: pa.Array) -> Tokens:
        """Tokenise non-empty paragraphs that have single spaces between their chunks."""
        split = pc.ascii_split_whitespace(paragraphs)
        chunks, chunk_ids = intern(split.flatten())
        data, bounds = string_bytes(chunks)
        masks, mask_ids = intern(bytes_strings(_mask(data, bounds, self._spelt), bounds))
        # A chunk's tokens have the lengths of its mask's.
        lengths, firsts, _ = _expand(mask_ids, *self._token_lengths(masks))
        forms, form_ids = intern(bytes_strings(data, offsets_of(lengths)))
        ids, starts, ends_chunk = _expand(chunk_ids, form_ids, firsts)
        offsets = starts[np.asarray(split.offsets)]
        ends_chunk[offsets[1:] - 1] = False
        return Tokens(forms, ids, ends_chunk, offsets)

    def _token_lengths(self, chunks: pa.Array) -> tuple[np.ndarray, np.ndarray]:
        """The length in bytes of each token of each chunk, and each chunk's offset among those."""
        split = [self._split(chunk) for chunk in chunks.to_pylist()]
        lengths = np.array([len(form.encode()) for forms in split for form in forms], np.int32)
        return lengths, offsets_of(np.array(list(map(len, split)), np.int64))


@njit(cache=True)
def _expand(ids: np.ndarray, values: np.ndarray, offsets: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Replace each id by its run of values. Also gives where each run starts, and which values end one."""
    starts = np.zeros(len(ids) + 1, np.int64)
    for i, item in enumerate(ids):
        starts[i + 1] = starts[i] + offsets[item + 1] - offsets[item]
    out = np.empty(starts[-1], np.int32)
    last = np.zeros(starts[-1], np.bool_)
    for i, item in enumerate(ids):
        for k in range(starts[i + 1] - starts[i]):
            out[starts[i] + k] = values[offsets[item] + k]
        last[starts[i + 1] - 1] = True
    return out, starts, last


@njit(cache=True)
def _hash(data: np.ndarray, start: int, end: int) -> int:
    value = 0
    for i in range(start, end):
        value = value * 1_000_003 + data[i]
    return value


@njit(cache=True)
def _hash_runs(data: np.ndarray, bounds: np.ndarray) -> np.ndarray:
    return np.array([_hash(data, bounds[i], bounds[i + 1]) for i in range(len(bounds) - 1)])


@njit(cache=True)
def _kind(byte: int) -> int:
    if 97 <= byte | 32 <= 122:  # the bit 32 makes a capital small
        return LETTER
    return DIGIT if 48 <= byte <= 57 else OTHER


@njit(cache=True)
def _mask(data: np.ndarray, bounds: np.ndarray, spelt: np.ndarray) -> np.ndarray:
    """Overwrite each run of letters or digits whose hash isn't in `spelt` with q, Q or 7."""
    out = data.copy()
    for chunk in range(len(bounds) - 1):
        start = bounds[chunk]
        while start < bounds[chunk + 1]:
            kind, end = _kind(data[start]), start + 1
            while end < bounds[chunk + 1] and _kind(data[end]) == kind:
                end += 1
            if kind != OTHER:
                value = _hash(data, start, end)
                if spelt[np.searchsorted(spelt[:-1], value)] != value:
                    for i in range(start, end):
                        if kind == DIGIT:
                            out[i] = 55
                        else:
                            out[i] = 113 if data[i] >= 97 else 81
            start = end
    return out
