"""The annotated corpus: memory-mapped shards of word ids, with an index from each word to its occurrences."""

import mmap
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property, lru_cache
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from sensecomp.corpus.occurrences import Occurrences, Text
from sensecomp.corpus.vocabulary import Vocabulary
from sensecomp.files.damage import opening
from sensecomp.files.plain import read_json

RESIDENT = 2**27  # the first words of the corpus stay in memory once read; later shards are let go after each use


class Corpus:
    """Each array is one file, in which the shards follow each other.

    Positions are counted within a shard, so 32 bits hold them however large the corpus is.
    """

    def __init__(self, folder: Path) -> None:
        self.folder, layout = folder, read_json(folder / "shards.json")
        with opening(folder):
            self.vocabulary = Vocabulary(folder)
            self.arrays = {name: np.load(folder / f"{name}.npy", mmap_mode="r") for name in layout[0]["arrays"]}
        self.shards = [Shard(self, **shard) for shard in layout]

    @cached_property
    def text(self) -> pq.ParquetFile:
        with opening(self.folder):
            return pq.ParquetFile(self.folder / "text.parquet")

    def occurrences(self, word: int) -> Occurrences:
        return Occurrences([(shard, shard.positions(word)) for shard in self.shards])

    def compound(self, words: Sequence[int]) -> Occurrences:
        """Where the lemmas of `words` stand side by side in a sentence. Taggers vary on a compound's classes."""
        lemmas = [self.vocabulary.with_lemma(word) for word in words]
        rarest = int(np.argmin([self.vocabulary.counts[lemma].sum() for lemma in lemmas]))
        parts = []
        for shard in self.shards:
            anchors = np.sort(np.concatenate([shard.positions(word) for word in lemmas[rarest]]))
            with shard.reading():
                start, end = shard.bounds(anchors, "sentence")
                first = anchors - rarest
                first = first[(first >= start) & (first + len(words) <= end)]
                for offset, lemma in enumerate(lemmas):
                    first = first[np.isin(shard.words[first + offset], lemma)]
            parts.append((shard, first))
        return Occurrences(parts, len(words))


class Shard(Text):
    """`arrays` has its start and end in each of the corpus's arrays, and `text` its first block of sentences."""

    def __init__(self, corpus: Corpus, arrays: dict[str, list[int]], text: int) -> None:
        self._corpus, self._spans, self._first_block = corpus, arrays, text
        self._arrays = {name: np.asarray(corpus.arrays[name][start:end]) for name, (start, end) in arrays.items()}
        super().__init__(*(self._arrays[name] for name in ("words", "sentences", "documents")))

    def positions(self, word: int) -> np.ndarray:
        with self.reading():
            first, last = np.searchsorted(self._arrays["indexed"], np.array([word, word + 1], np.int32))
            return np.array(self._arrays["positions"][self._arrays["starts"][first] : self._arrays["starts"][last]])

    def spell(self, sentence: int) -> str:
        """A sentence as it was written."""
        text = self._corpus.text
        block, row = divmod(sentence, text.metadata.row_group(self._first_block).num_rows)
        return _block(text, self._first_block + block)[row].as_py().strip()

    @contextmanager
    def reading(self) -> Iterator[None]:
        yield
        if self._spans["words"][0] >= RESIDENT:  # mapped pages count as the job's memory; the system still caches them
            for name, (start, end) in self._spans.items():
                first = 4 * start // mmap.PAGESIZE * mmap.PAGESIZE
                self._corpus.arrays[name].base.madvise(mmap.MADV_DONTNEED, first, 4 * end - first + mmap.PAGESIZE)


@lru_cache(maxsize=1)  # a concordance asks for sentences in order
def _block(text: pq.ParquetFile, number: int) -> pa.ChunkedArray:
    return text.read_row_group(number, use_threads=False)["text"]
