"""Annotated text: its words, sentences and documents, and what is known of each word."""

import re
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np

from sensecomp.files.plain import read_json, write_json

# A word's mark is its tag, shifted, and these flags. Any sign but a comma that joins two words is a hyphen.
AFTER_PUNCTUATION, NAME, AFTER_HYPHEN, AFTER_COMMA = 1, 2, 4, 8
TAG_SHIFT = 4
# In a tree, a word has its label, shifted, and in the 16 bits below how many words on its head is; 0 if it has none.
LABEL_SHIFT = 16

# Sentences are stored with a control character wherever the spaces alone would not show the words: before punctuation,
# before a word that no space precedes, and in place of a space within a token. Clean text has none of the three.
BEFORE_PUNCTUATION, BEFORE_WORD, INNER_SPACE = 0x1E, 0x1F, 0x1D
WORDS = re.compile(r"(?<![^ \x1f])[^ \x1e\x1f]+")


class Line(NamedTuple):
    """Of a concordance. Joined, the three are the sentence as it was written."""

    left: str
    match: str
    right: str


@dataclass(eq=False)
class Text:
    words: np.ndarray  # word ids, without punctuation
    sentences: np.ndarray  # (sentences + 1,) offsets into words
    documents: np.ndarray  # (documents + 1,) likewise
    marks: np.ndarray | None = None  # (words,) A run in format 1 has none.
    tags: Sequence[str] = ()  # the names of the marks' tags
    written: Sequence[str] = ()  # each sentence, with the control characters
    numbers: np.ndarray | None = None  # (documents,) in the corpus; the pieces of a long document share one
    trees: np.ndarray | None = None  # (words,) if the corpus came with any; 0 for a word that is in none
    labels: Sequence[str] = ()  # the names of the trees' labels; the first is empty
    turns: np.ndarray | None = None  # (sentences,) in the corpus, if any document's fields change within it

    def bounds(self, positions: np.ndarray, within: str) -> tuple[np.ndarray, np.ndarray]:
        """The start and end of the sentence or document around each position."""
        offsets = self.sentences if within == "sentence" else self.documents
        after = np.searchsorted(offsets, positions, "right")
        return offsets[after - 1], offsets[after]

    def reading(self) -> AbstractContextManager[None]:
        """Wraps each use of the arrays, so that a shard of a large corpus can give back their memory."""
        return nullcontext()

    def stored(self, sentence: int) -> str:
        return self.written[sentence]

    def spell(self, sentence: int) -> str:
        """A sentence as it was written."""
        return _plain(self.stored(sentence)).strip()

    def line(self, sentence: int, first: int, length: int) -> Line:
        """A sentence, cut around `length` words from its word number `first`."""
        stored = self.stored(sentence)
        words = list(islice(WORDS.finditer(stored), first, first + length))
        start, end = words[0].start(), words[-1].end()
        return Line(_plain(stored[:start]), _plain(stored[start:end]), _plain(stored[end:]).rstrip())


def save_text(text: Text, positions: np.ndarray, folder: Path) -> None:
    """A benchmark's text, and the positions of its targets."""
    arrays = {name: getattr(text, name) for name in ("words", "sentences", "documents", "marks")}
    np.savez(folder / "text.npz", allow_pickle=False, positions=positions, **arrays)
    write_json(folder / "text.json", {"tags": text.tags, "written": text.written})


def load_text(folder: Path) -> tuple[Text, np.ndarray]:
    arrays = dict(np.load(folder / "text.npz"))
    positions = arrays.pop("positions")
    return Text(**arrays, **read_json(folder / "text.json")), positions


def _plain(stored: str) -> str:
    return stored.replace(chr(BEFORE_PUNCTUATION), "").replace(chr(BEFORE_WORD), "").replace(chr(INNER_SPACE), " ")
