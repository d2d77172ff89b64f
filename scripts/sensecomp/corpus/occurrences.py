"""Places in annotated text, and the words around them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numba import njit
from scipy import sparse

from sensecomp.corpus.text import NAME, Line, Text
from sensecomp.errors import InputError

PIECE = 50_000  # occurrences whose contexts are held at once
BUILD_AGAIN = "This run is in format 1, which lacks documents, tags and the places of words. Build it again."


class Window(NamedTuple):
    size: int | None = None  # words either side; None for all
    within: str = "sentence"  # or "document"


SENTENCE = Window()


@dataclass
class Occurrences:
    """Occurrences in corpus order. Each covers `length` words, which are not part of its context."""

    parts: Sequence[tuple[Text, np.ndarray]]
    length: int = 1

    def __len__(self) -> int:
        return sum(len(positions) for _, positions in self.parts)

    def __getitem__(self, keep: np.ndarray) -> "Occurrences":
        """Those where the mask `keep` is true."""
        masks = np.split(keep, np.cumsum([len(positions) for _, positions in self.parts])[:-1])
        return Occurrences([(text, at[mask]) for (text, at), mask in zip(self.parts, masks)], self.length)

    def spread(self, most: int) -> np.ndarray:
        """A mask of at most `most` of them, spread evenly over the corpus."""
        keep = np.zeros(len(self), bool)
        keep[np.linspace(0, len(self), min(most, len(self)), endpoint=False).astype(int)] = True
        return keep

    def evenly(self, most: int) -> "Occurrences":
        return self[self.spread(most)]

    def neighbours(self, offsets: np.ndarray, within: str = "sentence") -> np.ndarray:
        """The word at each offset from the start or the end, or -1 beyond `within`: (occurrences, offsets)."""
        from_start = np.where(offsets > 0, offsets + self.length - 1, offsets)
        blocks = []
        for text, positions in self.parts:
            with text.reading():
                start, end = text.bounds(positions, within)
                places = positions[:, None] + from_start
                inside = (places >= start[:, None]) & (places < end[:, None])
                blocks.append(np.where(inside, text.words.take(places, mode="clip"), -1))
        return np.vstack(blocks)

    def pieces(self, size: int = PIECE) -> Iterator["Occurrences"]:
        """Consecutive runs of at most `size`, to bound memory. There is always at least one."""
        piece: list[tuple[Text, np.ndarray]] = []
        room = size
        for text, positions in self.parts:
            while len(positions) > room:
                yield Occurrences([*piece, (text, positions[:room])], self.length)
                piece, room, positions = [], size, positions[room:]
            piece.append((text, positions))
            room -= len(positions)
        yield Occurrences(piece, self.length)

    def contexts(self, columns: np.ndarray, window: Window = SENTENCE) -> sparse.csr_array:
        """Count the words around each occurrence: (occurrences, columns.max() + 1).

        Word w counts in column `columns[w]`, unless that is negative or w is past its end.
        """
        width = int(columns.max(initial=-1)) + 1
        slots = np.full(width + 1, -1, np.int64)
        blocks = []
        for text, positions in self.parts:
            with text.reading():
                start, end = text.bounds(positions, window.within)
                if window.size is not None:
                    start = np.maximum(start, positions - window.size)
                    end = np.minimum(end, positions + self.length + window.size)
                blocks.append(_count(text.words, start, positions, self.length, end, columns, slots))
        counts, indices, lengths = (np.concatenate(arrays) for arrays in zip(*blocks))
        offsets = np.append(0, np.cumsum(lengths)).astype(np.int32 if len(counts) < 2**31 else np.int64)
        return sparse.csr_array((counts, indices, offsets), (len(self), width))

    def totals(self, columns: np.ndarray, window: Window = SENTENCE) -> np.ndarray:
        """The sum of the contexts."""
        blocks = (piece.contexts(columns, window) for piece in self.pieces())
        return np.asarray(sum(np.bincount(block.indices, block.data, block.shape[1]) for block in blocks))

    def group_totals(
        self, labels: np.ndarray, count: Callable[["Occurrences"], sparse.csr_array], weights: np.ndarray | None = None
    ) -> sparse.csr_array:
        """The sum of the contexts of each label, as `count` gives them for each occurrence."""
        groups = labels.max(initial=0) + 1
        if weights is None:
            weights = np.ones(len(labels))
        pieces = ((piece, slice(i * PIECE, (i + 1) * PIECE)) for i, piece in enumerate(self.pieces()))
        return sum(group_sums(count(piece), labels[at], groups, weights[at]) for piece, at in pieces)

    def share_sentence(self, others: "Occurrences") -> np.ndarray:
        """Which of these are in a sentence with one of `others`, from the same corpus."""
        shared = [
            np.isin(text.bounds(mine, "sentence")[0], text.bounds(theirs, "sentence")[0])
            for (text, mine), (_, theirs) in zip(self.parts, others.parts)
        ]
        return np.concatenate(shared)

    def are_names(self) -> np.ndarray:
        """Which of them are names, or hold one. In format 1, none."""
        names = [np.zeros(len(positions), bool) for _, positions in self.parts]
        for (text, positions), found in zip(self.parts, names):
            if text.marks is not None:
                with text.reading():
                    found |= (text.marks[positions[:, None] + np.arange(self.length)] & NAME).any(axis=1)
        return np.concatenate(names)

    def documents(self) -> np.ndarray:
        """The number of each one's document."""
        numbers = []
        for text, positions in self.parts:
            with text.reading():
                local = np.searchsorted(text.documents, positions, "right") - 1
                numbers.append(local if text.numbers is None else text.numbers[local])
        return np.concatenate(numbers)

    def turns(self) -> np.ndarray:
        """The row of `Documents` that has each one's fields: its document's, or its speaker's turn's."""
        numbers = []
        for text, positions in self.parts:
            if text.turns is None:
                return self.documents()
            with text.reading():
                numbers.append(text.turns[np.searchsorted(text.sentences, positions, "right") - 1])
        return np.concatenate(numbers)

    def lines(self) -> Iterator[Line]:
        """Each in its sentence, as it was written."""
        for text, positions in self.parts:
            if text.marks is None:
                raise InputError(BUILD_AGAIN)
            with text.reading():
                sentences = np.searchsorted(text.sentences, positions, "right") - 1
                firsts = positions - text.sentences[sentences]
            for sentence, first in zip(sentences.tolist(), firsts.tolist()):
                yield text.line(sentence, first, self.length)

    def spell(self, index: int) -> str:
        """The sentence of one occurrence, as it was written."""
        for text, positions in self.parts:
            if index < len(positions):
                return text.spell(int(np.searchsorted(text.sentences, positions[index], "right")) - 1)
            index -= len(positions)
        raise IndexError(index)


def commonest(words: int) -> np.ndarray:
    """The `columns` that give each of the commonest content words a column of its own."""
    return np.arange(words, dtype=np.int32)


def either_side(size: int) -> np.ndarray:
    """The offsets from -size to size, without 0."""
    return np.setdiff1d(np.arange(-size, size + 1), 0)


def group_sums(
    rows: sparse.csr_array, labels: np.ndarray, groups: int, weights: np.ndarray | None = None
) -> sparse.csr_array:
    """Sum the rows that share a label: (groups, columns). A negative label is left out."""
    members = np.flatnonzero(labels >= 0)
    shares = np.ones(len(members)) if weights is None else weights[members]
    return sparse.csr_array((shares, (labels[members], members)), (groups, len(labels))) @ rows


@njit(cache=True)
def _count(
    words: np.ndarray,
    starts: np.ndarray,
    positions: np.ndarray,
    length: int,
    ends: np.ndarray,
    columns: np.ndarray,
    slots: np.ndarray,
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Rows of a sparse matrix, as counts, columns and row lengths. `slots` is scratch space, left all -1."""
    room = (ends - starts).sum()
    counts, indices = np.empty(room, np.float64), np.empty(room, np.int32)
    lengths, size = np.empty(len(starts), np.int64), 0
    for row in range(len(starts)):
        first = size
        for i in range(starts[row], ends[row]):
            column = columns[words[i]] if words[i] < len(columns) else -1
            if column >= 0 and not positions[row] <= i < positions[row] + length:
                if slots[column] < 0:
                    slots[column], indices[size], counts[size] = size, column, 0
                    size += 1
                counts[slots[column]] += 1
        for k in range(first, size):
            slots[indices[k]] = -1
        lengths[row] = size - first
    return counts[:size], indices[:size], lengths
