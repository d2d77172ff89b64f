"""From a user's bytes to lines of text."""

import codecs
import io
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import IO, Any

from sensecomp.errors import InputError

LONGEST_LINE = 200_000_000  # characters
AUTO = "auto"
WINDOWS = "windows-1252"  # what Excel and Notepad call ANSI in Western Europe and the Americas
UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-32")
# ANSI in other scripts. The other Latin code pages are left out: chardet takes English with a few accents for them.
CODE_PAGES = ("cp1252", "cp1251", "cp1253", "cp1255", "cp1256", "cp874", "cp932", "cp949", "gb18030")
SURE = 0.2  # below this confidence, chardet often takes Western text for another code page
ASCII = bytes(range(128))
BLOCK = 2**15  # bytes


class Recoded(io.RawIOBase):
    """A stream of text as UTF-8. A named `encoding` holds unless chardet finds that it is Unicode."""

    def __init__(self, stream: IO[bytes], name: str, encoding: str, remedy: str) -> None:
        self.name, self.remedy = name, remedy
        self.encoding = ""  # known from the first byte that isn't ASCII
        self._rest = b""
        self._candidates = UNICODE + CODE_PAGES if encoding == AUTO else UNICODE
        encoding = WINDOWS if encoding == AUTO else encoding
        self._blocks = self._recode(stream, "utf-8-sig" if codecs.lookup(encoding).name == "utf-8" else encoding)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        self._rest = self._rest or next(filter(None, self._blocks), b"")
        size = min(len(buffer), len(self._rest))
        buffer[:size], self._rest = self._rest[:size], self._rest[size:]
        return size

    def _recode(self, stream: IO[bytes], encoding: str) -> Iterator[bytes]:
        decoder, position = codecs.getincrementaldecoder(encoding)(), 0
        try:
            while block := stream.read(BLOCK):
                if not self.encoding and not block.isascii():
                    block += stream.read(BLOCK)
                    self.encoding = _encoding_of(block.lstrip(ASCII), self._candidates, encoding)
                    decoder = codecs.getincrementaldecoder(self.encoding)()
                position += len(block)
                if "\0" in (text := decoder.decode(block)):
                    raise InputError(f"{self.name} has NUL bytes, so it is binary, or UTF-16 unmarked. {self.remedy}")
                yield text.encode()
            yield decoder.decode(b"", final=True).encode()
        except UnicodeError as error:
            at = position - len(error.object) + error.start if isinstance(error, UnicodeDecodeError) else 0
            tried = (self.encoding or encoding).removesuffix("-sig")
            raise InputError(f"{self.name} is not {tried} text: see byte {at}. {self.remedy}") from None


def _encoding_of(sample: bytes, candidates: Sequence[str], otherwise: str) -> str:
    if otherwise == "utf-8-sig":
        return otherwise
    import chardet  # lazily: most queries read no file

    found = chardet.detect(sample, include_encodings=candidates, no_match_encoding="utf-8", compat_names=False)
    return found["encoding"] if found["encoding"] not in (None, "cp1252") and found["confidence"] > SURE else otherwise


def read_lines(path: Path) -> Iterator[str]:
    with path.open("rb") as stream:
        yield from decode_lines(stream, str(path))


def decode_lines(
    stream: IO[bytes], name: str, encoding: str = AUTO, remedy: str = "Save it as UTF-8."
) -> Iterator[str]:
    """Stream text that is Unicode, or else in `encoding`. A byte that doesn't fit is an error with its position."""
    return split_lines(io.BufferedReader(Recoded(stream, name, encoding, remedy)), name)


def split_lines(utf8: IO[bytes], name: str) -> Iterator[str]:
    text = io.TextIOWrapper(utf8, "utf-8")
    while line := text.readline(LONGEST_LINE):
        if len(line) == LONGEST_LINE:
            raise InputError(f"{name} has a line of over {LONGEST_LINE:,} characters. Break it up.")
        yield line
