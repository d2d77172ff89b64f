"""How often each (word, relation, collocate) occurs, and Sketch Engine's scores of that."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy import sparse

from sensecomp.corpus import Corpus
from sensecomp.corpus.occurrences import Occurrences
from sensecomp.count.grammar import Source
from sensecomp.count.parser import Parser, choose_parser
from sensecomp.files.damage import opening
from sensecomp.files.plain import read_json, write_json

SENTENCES = 4096  # parsed at once
ROWS = 100  # scored at once
PARTS = ("data", "indices", "indptr")  # of a sparse matrix, each in a file that can be mapped
ARRAYS = (*PARTS, "scores", "contexts", "totals")


class Counted(NamedTuple):
    counts: sparse.csr_array  # (words, contexts)
    contexts: np.ndarray  # of the columns, in order: see `Parser.split`
    totals: np.ndarray  # (`Parser.width`,) how many triples each word is in, whether or not they were kept


def count_triples(corpus: Corpus, parser: Parser, words: int) -> Counted:
    """Of the `words` commonest content words. No collocate is rarer than they, which bounds the memory."""
    common, totals = _common(corpus, words), np.zeros(parser.width, np.int64)
    shape = (words, 2**62)  # a context is its own column, until it is known which ones occur
    counts = sparse.csr_array(shape, dtype=np.int32)
    for shard in corpus.shards:
        rows, columns = [np.zeros(0, np.int32)], [np.zeros(0, np.int64)]
        with shard.reading():
            for first in range(0, len(shard.sentences) - 1, SENTENCES):
                bounds = shard.sentences[first : first + SENTENCES + 1]
                places, others, contexts = parser.both_ways(shard, parser.links(shard, bounds[:-1], bounds[1:]))
                own = shard.words[places]
                np.add.at(totals, own, 1)
                kept = (own < words) & common[shard.words[others]]
                rows.append(own[kept])
                columns.append(contexts[kept])
        cells = np.concatenate(rows), np.concatenate(columns)
        counts += sparse.csr_array((np.ones(len(cells[0]), np.int32), cells), shape)
    contexts = np.sort(counts.indices)
    contexts = contexts[np.diff(contexts, prepend=-1) > 0]
    indices = np.searchsorted(contexts, counts.indices)
    arrays = counts.data, indices.astype(np.int32), counts.indptr.astype(np.int32 if counts.nnz < 2**31 else np.int64)
    return Counted(sparse.csr_array(arrays, (words, len(contexts))), contexts, totals)


def save_triples(corpus: Corpus, grammars: Sequence[Source], words: int, out: Path) -> str:
    """Gives a warning, if a grammar doesn't fit the corpus."""
    parser, warning = choose_parser(grammars, corpus)
    counts, contexts, totals = count_triples(corpus, parser, words)
    if not warning and not totals.any():
        tags = ", ".join(tag.lstrip("_") for tag in corpus.tags[:60])
        warning = f"The grammar {parser.source['name']} finds no relations. Check it against the corpus's tags: {tags}"
    scores = positive_scores(counts, contexts, parser, totals)
    for name, array in zip(ARRAYS, (counts.data, counts.indices, counts.indptr, scores, contexts, totals)):
        np.save(out / f"triples-{name}.npy", array)
    write_json(out / "triples.json", {"grammar": parser.source, "warning": warning})
    return warning


class Triples:
    def __init__(self, corpus: Corpus, folder: Path) -> None:
        corpus.need_detail()
        about = read_json(folder / "triples.json")
        self.corpus, self.parser = corpus, Parser(about["grammar"], corpus.vocabulary)
        self.warning: str = about["warning"]  # see `save_triples`
        with opening(folder):
            *parts, scores, self.contexts, self.totals = (
                np.asarray(np.load(folder / f"triples-{name}.npy", mmap_mode="r")) for name in ARRAYS
            )
        self._shape = (len(parts[2]) - 1, len(self.contexts))
        self.counts = sparse.csr_array(tuple(parts), self._shape)  # as in `Counted`
        self._scores = sparse.csr_array((scores, *parts[1:]), self._shape)

    def matrix(self, *names: str, words: np.ndarray | None = None) -> sparse.csr_array:
        """The summed counts of relations such as `object` or `pp_of`: (the commonest words, or `words`, vocabulary)."""
        counts = (self.counts if words is None else self.counts[words]).tocoo()
        relations, collocates = self.parser.split(self.contexts[counts.col])
        kept = np.isin(relations, [number for number in np.unique(relations) if self.parser.name(number) in names])
        cells = counts.row[kept], collocates[kept]
        return sparse.csr_array((counts.data[kept], cells), (counts.shape[0], len(self.corpus.vocabulary)))

    def similarities(self, word: int) -> np.ndarray:
        """Rychlý and Kilgarriff's (2007) similarity of any word to each of the commonest content words.

        With a and b two words' positive logDice in a context, it is the sum over their shared contexts of
        a + b - (a - b)² / 50, divided by the sum of all a and all b. With no shared context it is 0.
        """
        if word < self._shape[0]:
            own = slice(*self.counts.indptr[word : word + 2])
            columns, scores = self.counts.indices[own], self._scores.data[own]
        else:
            counts = context_counts(self.corpus.occurrences(word), self.parser, self.contexts)
            row = sparse.csr_array(counts.sum(axis=0)[None])
            columns, scores = row.indices, positive_scores(row, self.contexts, self.parser, self.totals)
        by_context, sums = self._by_context
        shared = by_context[:, columns[scores > 0]]
        a, b = np.repeat(scores[scores > 0].astype(float), np.diff(shared.indptr)), shared.data
        return np.bincount(shared.indices, a + b - (a - b) ** 2 / 50, len(sums)) / np.maximum(sums + scores.sum(), 1e-9)

    @cached_property
    def _by_context(self) -> tuple[sparse.csc_array, np.ndarray]:
        scores = self._scores.tocsc()
        scores.eliminate_zeros()
        return scores, scores.sum(axis=1)


def context_counts(occurrences: Occurrences, parser: Parser, contexts: np.ndarray) -> sparse.csr_array:
    """(occurrences, contexts), where those are in order."""
    uses, found = parser.collocates(occurrences)
    columns = np.searchsorted(contexts, found)
    known = np.searchsorted(contexts, found, "right") > columns
    return sparse.csr_array((np.ones(known.sum()), (uses[known], columns[known])), (len(occurrences), len(contexts)))


def log_dice(counts: sparse.csr_array, contexts: np.ndarray, parser: Parser, totals: np.ndarray) -> np.ndarray:
    """14 + log₂(2 f(word, relation, collocate) / (f(word, relation, *) + f(*, *, collocate))), for each count."""
    relations, collocates = parser.split(contexts[counts.indices])
    firsts = np.diff(relations, prepend=-1) != 0  # a word's contexts are in order, so those of a relation are together
    firsts[counts.indptr[counts.indptr < counts.nnz]] = True
    groups = np.cumsum(firsts)
    return 14 + np.log2(2 * counts.data / (np.bincount(groups, counts.data)[groups] + totals[collocates]))


def positive_scores(counts: sparse.csr_array, contexts: np.ndarray, parser: Parser, totals: np.ndarray) -> np.ndarray:
    blocks = (counts[row : row + ROWS] for row in range(0, counts.shape[0], ROWS))
    return np.concatenate([log_dice(block, contexts, parser, totals).clip(0).astype(np.float32) for block in blocks])


def _common(corpus: Corpus, words: int) -> np.ndarray:
    common = corpus.vocabulary.counts >= corpus.vocabulary.counts[words - 1]  # for function words, such as particles
    common[words : corpus.vocabulary.content_words] = False
    return common
