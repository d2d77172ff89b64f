"""Moving between NumPy and Arrow for many strings at once."""

import numpy as np
import pyarrow as pa


def offsets_of(lengths: np.ndarray) -> np.ndarray:
    """Where each of these consecutive runs starts, and at the end where the last one stops."""
    offsets = np.zeros(len(lengths) + 1, np.int64)
    np.cumsum(lengths, out=offsets[1:])
    return offsets


def string_bytes(strings: pa.Array) -> tuple[np.ndarray, np.ndarray]:
    """The UTF-8 bytes of all strings, and the offsets (n + 1) that divide them."""
    strings = strings.cast(pa.large_string())
    if not len(strings):
        return np.zeros(0, np.uint8), np.zeros(1, np.int64)
    _, offsets, data = strings.buffers()
    bounds = np.frombuffer(offsets, np.int64)[strings.offset : strings.offset + len(strings) + 1]
    return np.frombuffer(data, np.uint8)[bounds[0] : bounds[-1]].copy(), bounds - bounds[0]


def bytes_strings(data: np.ndarray, offsets: np.ndarray) -> pa.Array:
    """The inverse of `string_bytes`."""
    offsets = np.ascontiguousarray(offsets, np.int64)
    return pa.LargeStringArray.from_buffers(len(offsets) - 1, pa.py_buffer(offsets), pa.py_buffer(data))


def intern(strings: pa.Array) -> tuple[pa.Array, np.ndarray]:
    """The distinct strings in order of appearance, and the index among them of each string."""
    encoded = strings.dictionary_encode()
    return encoded.dictionary, np.array(encoded.indices)
