"""The word vectors that a space has from a file, as they are stored."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from sensecomp.files.damage import opening

FILES = ("given_words.npy", "given_vectors.npy")


@dataclass
class Given:
    words: np.ndarray  # in rising order
    vectors: np.ndarray

    def vector(self, word: int) -> np.ndarray:
        """Zero if the file lacks the word."""
        row = min(int(np.searchsorted(self.words, word)), len(self.words) - 1)
        return self.vectors[row] * (self.words[row] == word)

    def save(self, folder: Path) -> None:
        for name, array in zip(FILES, (self.words, self.vectors)):
            np.save(folder / name, array)

    @classmethod
    def load(cls, folder: Path) -> "Given | None":
        if not (folder / FILES[0]).exists():
            return None
        with opening(folder):
            return cls(*(np.asarray(np.load(folder / name, mmap_mode="r")) for name in FILES))
