"""Arrays in bulk: runs and their offsets, many strings at once, and files too large to build in memory."""

from pathlib import Path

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


def append_rows(path: Path, rows: np.ndarray) -> tuple[int, int]:
    """Add rows to a .npy file, starting it if need be. Gives their start and end there."""
    path.touch()
    with path.open("r+b") as file:
        start = 0
        if file.read(8):
            start = np.lib.format.read_array_header_1_0(file)[0][0]
            file.seek(0)
        header = np.lib.format.header_data_from_array_1_0(rows) | {"shape": (start + len(rows), *rows.shape[1:])}
        np.lib.format.write_array_header_1_0(file, header)  # NumPy pads it so that the first axis can grow
        file.seek(0, 2)
        file.write(np.ascontiguousarray(rows).data)
    return start, start + len(rows)
