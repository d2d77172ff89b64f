"""The annotated corpus: memory-mapped shards of word ids, with an index from each word to its occurrences."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

import numpy as np
import pyarrow.parquet as pq

from sensecomp.occurrences import Occurrences, Text
from sensecomp.vocabulary import Vocabulary


class Shard(Text):
    def __init__(self, folder: Path) -> None:
        def load(name: str) -> np.ndarray:
            return np.asarray(np.load(folder / f"{name}.npy", mmap_mode="r"))

        super().__init__(load("words"), load("sentences"), load("documents"))
        self.folder = folder
        self._indexed, self._starts, self._positions = load("indexed"), load("starts"), load("positions")

    def positions(self, word: int) -> np.ndarray:
        first, last = np.searchsorted(self._indexed, np.array([word, word + 1], np.int32))
        return np.array(self._positions[self._starts[first] : self._starts[last]])

    def spell(self, sentence: int) -> str:
        """A sentence as it was written."""
        block, row = divmod(sentence, self._text.metadata.row_group(0).num_rows)
        return self._text.read_row_group(block, use_threads=False)["text"][row].as_py().strip()

    @cached_property
    def _text(self) -> pq.ParquetFile:
        return pq.ParquetFile(self.folder / "text.parquet")


class Corpus:
    """Positions are counted within a shard, so 32 bits hold them however large the corpus is."""

    def __init__(self, folder: Path) -> None:
        self.vocabulary = Vocabulary(folder)
        self.shards = [Shard(path) for path in sorted((folder / "shards").iterdir())]

    def occurrences(self, word: int) -> Occurrences:
        return Occurrences([(shard, shard.positions(word)) for shard in self.shards])

    def compound(self, words: Sequence[int]) -> Occurrences:
        """Where `words` stand side by side in a sentence."""
        rarest = int(np.argmin(self.vocabulary.counts[list(words)]))
        parts = []
        for shard in self.shards:
            anchors = shard.positions(words[rarest])
            start, end = shard.bounds(anchors, "sentence")
            first = anchors - rarest
            first = first[(first >= start) & (first + len(words) <= end)]
            for offset, word in enumerate(words):
                first = first[shard.words[first + offset] == word]
            parts.append((shard, first))
        return Occurrences(parts, len(words))
