"""The annotated corpus: memory-mapped shards of word ids, with an index from each word to its occurrences."""

import mmap
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property, lru_cache
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from sensecomp.corpus.occurrences import BUILD_AGAIN, Occurrences
from sensecomp.corpus.text import AFTER_HYPHEN, AFTER_PUNCTUATION, Text
from sensecomp.corpus.vocabulary import Vocabulary
from sensecomp.errors import InputError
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
        self.detailed = "marks" in self.arrays  # format 1 is not
        self.tags: list[str] = read_json(folder / "tags.json") if self.detailed else []
        self.labels: list[str] = read_json(folder / "labels.json") if "trees" in self.arrays else []
        self.shards = [Shard(self, **shard) for shard in layout]
        self.resident = RESIDENT
        self._expression = lru_cache(16)(self._find_expression)

    def need_detail(self) -> None:
        if not self.detailed:
            raise InputError(BUILD_AGAIN)

    @cached_property
    def text(self) -> pq.ParquetFile:
        with opening(self.folder):
            return pq.ParquetFile(self.folder / "text.parquet")

    def occurrences(self, word: int) -> Occurrences:
        if word > len(self.vocabulary):
            return self._expression(self.vocabulary.name(word))
        return Occurrences([(shard, shard.positions(word)) for shard in self.shards])

    def compound(self, words: Sequence[int]) -> Occurrences:
        """Where the lemmas of `words` stand side by side in a sentence. Taggers vary on a compound's classes."""
        return self._side_by_side([self.vocabulary.with_lemma(word) for word in words])

    def _find_expression(self, name: str) -> Occurrences:
        """`food-bank` is a use of `food bank`, but `food, bank` is not. Format 1 can't tell them apart."""
        parts = name.split()
        lemmas = list(map(self.vocabulary.matching, parts))
        if not self.detailed:
            return self._side_by_side(lemmas)
        found = self._side_by_side([[*{*own, *alike}] for own, alike in zip(lemmas, self.vocabulary.expressions[name])])
        places = [(text, at[:, None] + np.arange(len(parts))) for text, at in found.parts]
        words = np.vstack([text.words[at] for text, at in places])
        marks = np.vstack([text.marks[at[:, 1:]] for text, at in places if text.marks is not None])
        kept = (marks & (AFTER_PUNCTUATION | AFTER_HYPHEN) != AFTER_PUNCTUATION).all(axis=1)
        for part, own, column in zip(parts, lemmas, words.T):
            other = kept & ~np.isin(column, own)  # which counts only where it is written like the part
            kept[other] = [part in re.findall(r"['’]?\w+", line.match.lower()) for line in found[other].lines()]
        return found[kept]

    def _side_by_side(self, lemmas: Sequence[list[int]]) -> Occurrences:
        rarest = int(np.argmin([self.vocabulary.counts[lemma].sum() for lemma in lemmas]))
        parts = []
        for shard in self.shards:
            anchors = np.sort(np.concatenate([shard.positions(word) for word in lemmas[rarest]]))
            with shard.reading():
                start, end = shard.bounds(anchors, "sentence")
                first = anchors - rarest
                first = first[(first >= start) & (first + len(lemmas) <= end)]
                for offset, lemma in enumerate(lemmas):
                    first = first[np.isin(shard.words[first + offset], lemma)]
            parts.append((shard, first))
        return Occurrences(parts, len(lemmas))


class Shard(Text):
    """`arrays` has its start and end in each of the corpus's arrays, and `text` its first block of sentences."""

    def __init__(self, corpus: Corpus, arrays: dict[str, list[int]], text: int) -> None:
        self._corpus, self._spans, self._first_block = corpus, arrays, text
        self._arrays = {name: np.asarray(corpus.arrays[name][start:end]) for name, (start, end) in arrays.items()}
        words, sentences, documents = (self._arrays[name] for name in ("words", "sentences", "documents"))
        numbers = self._arrays["numbers"] if corpus.detailed else np.arange(*arrays["documents"])
        super().__init__(words, sentences, documents, self._arrays.get("marks"), corpus.tags, numbers=numbers)
        self.trees, self.labels = self._arrays.get("trees"), corpus.labels
        self.turns = self._arrays.get("turns")

    def positions(self, word: int) -> np.ndarray:
        with self.reading():
            first, last = np.searchsorted(self._arrays["indexed"], np.array([word, word + 1], np.int32))
            return np.array(self._arrays["positions"][self._arrays["starts"][first] : self._arrays["starts"][last]])

    def stored(self, sentence: int) -> str:
        block, row = divmod(sentence, self._block_size)
        return _block(self._corpus.text, self._first_block + block)[row].as_py()

    @cached_property
    def _block_size(self) -> int:
        return self._corpus.text.metadata.row_group(self._first_block).num_rows

    @contextmanager
    def reading(self) -> Iterator[None]:
        yield
        if self._spans["words"][0] >= self._corpus.resident:  # mapped pages count as the job's memory
            for name, (start, end) in self._spans.items():
                array = self._corpus.arrays[name]
                first = array.itemsize * start // mmap.PAGESIZE * mmap.PAGESIZE
                array.base.madvise(mmap.MADV_DONTNEED, first, array.itemsize * end - first + mmap.PAGESIZE)


@lru_cache(maxsize=1)  # a concordance asks for sentences in order
def _block(text: pq.ParquetFile, number: int) -> pa.ChunkedArray:
    return text.read_row_group(number, use_threads=False)["text"]
