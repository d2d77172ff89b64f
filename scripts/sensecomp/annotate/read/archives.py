"""The files inside compressed files and archives, as streams."""

import bz2
import gzip
import io
import lzma
import shutil
import tarfile
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import IO, Any

import pyarrow as pa

from sensecomp.errors import InputError

DECOMPRESS: dict[str, Callable[[IO[bytes]], Any]] = {
    "gz": gzip.open,
    "bz2": bz2.open,
    "xz": lzma.open,
    "zst": lambda stream: io.BufferedReader(_Zstd(stream)),
}
SHORT = {"tgz": "tar.gz", "tbz2": "tar.bz2", "txz": "tar.xz", "tzst": "tar.zst"}
DAMAGED: tuple[type[Exception], ...] = (
    EOFError,
    OSError,
    zlib.error,
    lzma.LZMAError,
    zipfile.BadZipFile,
    tarfile.TarError,
    pa.ArrowException,
)
DAMAGED += (UnicodeDecodeError, NotImplementedError)  # from inside Parquet, and from a zip's header
DEEPEST = 5  # archives within archives


class _Zstd(io.RawIOBase):
    """Arrow's reader notices a file that was cut short, but it can't say where it is."""

    def __init__(self, stream: IO[bytes]) -> None:
        self._stream, self._position = pa.CompressedInputStream(stream, "zstd"), 0

    def readable(self) -> bool:
        return True

    def tell(self) -> int:
        return self._position

    def readinto(self, buffer: Any) -> int:
        self._position += (size := self._stream.readinto(buffer))
        return size


def members(stream: IO[bytes], name: str, suffixes: str = "", depth: int = 0) -> Iterator[tuple[IO[bytes], str, str]]:
    """Each plain file: its stream, its name for messages, and its suffix once those of compression are gone."""
    stem, dot, suffix = (suffixes or name.rpartition("/")[2].lower()).rpartition(".")
    if not dot:
        yield stream, name, ""
    elif suffix in SHORT:
        yield from members(stream, name, f"{stem}.{SHORT[suffix]}", depth)
    elif suffix in DECOMPRESS:
        yield from members(DECOMPRESS[suffix](stream), name, stem or "_", depth)
    elif suffix in ("zip", "tar"):
        if depth == DEEPEST:
            raise InputError(f"{name} lies within {DEEPEST} archives, which is the limit. Unpack it first.")
        for inner, path in (_unzip if suffix == "zip" else _untar)(stream, name):
            if not any(part.startswith((".", "__MACOSX")) for part in path.split("/") if part not in (".", "..")):
                yield from members(inner, f"{name}/{path}", depth=depth + 1)
    else:
        yield stream, name, suffix


@contextmanager
def seekable(stream: IO[bytes]) -> Iterator[IO[bytes]]:
    """Zip and Parquet are read from their end, so one inside an archive is copied out first."""
    if isinstance(getattr(stream, "raw", None), io.FileIO):
        yield stream
        return
    with tempfile.TemporaryFile() as copy:
        shutil.copyfileobj(stream, copy)
        yield copy


def _unzip(stream: IO[bytes], name: str) -> Iterator[tuple[IO[bytes], str]]:
    with seekable(stream) as file, zipfile.ZipFile(file) as archive:
        for entry in sorted(archive.infolist(), key=lambda entry: entry.filename):
            try:
                yield from () if entry.is_dir() else [(archive.open(entry), entry.filename)]
            except RuntimeError:
                raise InputError(f"{name} has a password, or a rare kind of compression. Unpack it first.") from None


def _untar(stream: IO[bytes], name: str) -> Iterator[tuple[IO[bytes], str]]:
    with tarfile.open(fileobj=stream, mode="r|") as archive:
        for entry in archive:
            if entry.isfile() and (inner := archive.extractfile(entry)):
                inner.seekable = lambda: False  # type: ignore[method-assign]  # tarfile's own raises in a stream
                yield inner, entry.name
