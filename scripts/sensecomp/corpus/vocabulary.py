"""The words of a corpus, and how a benchmark's words are found among them."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyarrow.parquet as pq

from sensecomp.files.plain import read_json
from sensecomp.numeric.arrays import string_bytes
from sensecomp.store.names import has_class

CLASSES = "nvjrx"


class Found(NamedTuple):
    """A word of a phrase in the corpus."""

    asked: str  # lemma-class
    word: int | None
    note: str  # if it is absent, rare or only a part; a phrase's first word also says what else was lost


def load_phrases(folder: Path) -> dict[str, list[Found]]:
    return {text: [Found(*word) for word in words] for text, words in read_json(folder / "phrases.json").items()}


def words_in(folders: Iterable[Path]) -> list[int]:
    """The words of some benchmarks' phrases."""
    phrases = (phrase for folder in folders for phrase in load_phrases(folder).values())
    return sorted({found.word for phrase in phrases for found in phrase if found.word is not None})


class Vocabulary:
    """Content words come first, the most frequent first, so the n commonest are the ids below n."""

    def __init__(self, folder: Path) -> None:
        table = pq.ParquetFile(folder / "vocabulary.parquet").read(use_threads=False)
        self.names = table["word"].combine_chunks()
        self.counts = np.asarray(table["count"])
        summary = read_json(folder / "corpus.json")
        self.content_words: int = summary["content_words"]
        self._variants: dict[str, str] = summary["variants"]
        self._alphabetical = np.asarray(table["alphabetical"])
        self.expressions: dict[str, Sequence[list[int]]] = {}

    def __len__(self) -> int:
        return len(self.counts)

    def name(self, word: int) -> str:
        return [*self.expressions][word - len(self) - 1] if word > len(self) else self.names[int(word)].as_py()

    def expression(self, name: str, alike: Sequence[list[int]] = ()) -> int:
        """An id for several words, such as `give up` or `back-v up`: lemmas, each of any class unless it has one.

        `alike` has, for each, the words that may be written so, as `live-v` is in `living room`. The id lasts as long
        as this object, and comes after `len(self)`, which stands for an unknown word.
        """
        self.expressions.setdefault(name, alike or [[] for _ in name.split()])
        return len(self) + 1 + [*self.expressions].index(name)

    def matching(self, part: str) -> list[int]:
        """The words that `lemma-class` or a bare lemma stands for."""
        found = map(self.find, [part] if has_class(part) else [f"{part}-{letter}" for letter in CLASSES])
        return [word for word in found if word is not None]

    def find(self, name: str) -> int | None:
        """The id of `lemma-class`."""
        name = self._variants.get(name, name)
        place = bisect_left(self._alphabetical, name, key=self.name)
        found = place < len(self) and self.name(self._alphabetical[place]) == name
        return int(self._alphabetical[place]) if found else None

    def count(self, name: str) -> int:
        word = self.find(name)
        return 0 if word is None else int(self.counts[word])

    def with_lemma(self, word: int) -> list[int]:
        """The words with this one's lemma, in any class."""
        found = (self.find(self.name(word)[:-1] + other) for other in CLASSES)
        return [other for other in found if other is not None]

    @cached_property
    def classes(self) -> np.ndarray:
        """Each word's class, as a one-letter byte string."""
        data, offsets = string_bytes(self.names)
        return data[offsets[1:] - 1].view("S1")

    def resolve(self, name: str, min_count: int, spellings: Mapping[str, str]) -> Found:
        """The word that stands for a benchmark's `lemma-class`.

        `spellings` gives the lemmatiser's spelling of a word; the more frequent of the two is used.
        """
        asked = name.lower()
        name = max(asked, spellings.get(asked, asked), key=self.count)
        if self.count(name) >= min_count:
            partial = name.count("-") < asked.count("-")
            return Found(asked, self.find(name), f"partial word: {asked} read as {name}" if partial else "")
        commonest = max(name, *(name[:-1] + other for other in CLASSES), key=self.count)
        if not self.count(commonest):
            return Found(asked, None, f"missing word: {asked}")
        if commonest != name:
            how = f"read as {commonest}"
        elif self.count(name) == 1:
            how = "seen 1 time"
        else:
            how = f"seen {self.count(name)} times"
        return Found(asked, self.find(commonest), f"rare word: {asked} {how}")
