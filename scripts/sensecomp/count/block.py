"""One kind of context: how it is counted, weighted and, if asked, reduced."""

import logging
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
from scipy import sparse

from sensecomp.corpus import Corpus
from sensecomp.corpus.occurrences import Occurrences, Window, commonest, either_side
from sensecomp.count.cooccurrence import ROWS, count_positions, count_windows, weigh
from sensecomp.count.grammar import Source
from sensecomp.count.parser import Parser, choose_parser
from sensecomp.count.svd import Reduction
from sensecomp.count.triples import context_counts, count_triples
from sensecomp.files.damage import opening
from sensecomp.files.plain import read_json, write_json
from sensecomp.numeric.arrays import append_rows

FUNCTION_WORDS = 300  # the commonest, which count too where positions do


def build_space(
    corpus: Corpus,
    out: Path,
    *,
    dimensions: int,
    words: int,
    weighting: str,
    window: int | None = None,
    smoothing: float = 1,
    positions: bool = False,
    grammars: Sequence[Source] = (),
    svd: int | None = None,
    svd_power: float = 0,
) -> None:
    """Store the first-order vectors of the `words` commonest content words. With `grammars`, over relations."""
    basis, words = (min(size, corpus.vocabulary.content_words) for size in (dimensions, words))
    settings = {"dimensions": basis, "window": window, "weighting": weighting, "smoothing": smoothing}
    if grammars:
        parser, _ = choose_parser(grammars, corpus)
        triples = _commonest_contexts(corpus, parser, words, dimensions, out)
    write_json(out / "space.json", settings | {"positions": positions, "grammar": parser.source if grammars else None})
    block = Block(corpus, out)
    counts: Iterable[np.ndarray | sparse.csr_array]
    if grammars:
        counts = (triples[row : row + ROWS] for row in range(0, words, ROWS))
    elif positions:
        counts = count_positions(corpus.shards, words, block.columns, block.offsets)
    else:
        counts = count_windows(corpus.shards, words, basis, window)
    if not svd:
        for rows in counts:
            append_rows(out / "vectors.npy", block.weigh(rows).toarray())
        return
    # Kept whole, a small corpus's matrix would make all words unlike each other.
    rank = max(2, min(svd, words // 8, int(corpus.vocabulary.counts.sum() ** 0.5 / 10)))
    reduction, vectors = Reduction.fit(sparse.vstack(list(map(block.weigh, counts)), format="csr"), rank, svd_power)
    reduction.save(out)
    np.save(out / "vectors.npy", vectors)


def _commonest_contexts(corpus: Corpus, parser: Parser, words: int, most: int, out: Path) -> sparse.csr_array:
    """Store which (relation, word) contexts are the commonest, and give their counts: (words, contexts)."""
    counts, contexts, _ = count_triples(corpus, parser, words)
    if not len(contexts):  # a blend then rests on its other parts
        logging.warning("The grammar %s finds no relations, so every vector is zero.", parser.source["name"])
        np.save(out / "contexts.npy", [[-1], [1]])
        return sparse.csr_array((words, 1))
    frequencies = counts.sum(axis=0)
    columns = np.sort(np.argsort(-frequencies, kind="stable")[:most])
    np.save(out / "contexts.npy", [contexts[columns], frequencies[columns]])
    return counts[:, columns]


class Block:
    """A stored block's columns, with what it takes to give any occurrences a vector in it."""

    def __init__(self, corpus: Corpus, folder: Path) -> None:
        settings, vocabulary = read_json(folder / "space.json"), corpus.vocabulary
        self.basis, self.window = commonest(settings["dimensions"]), Window(settings["window"])
        self._weighting, self.reduction = settings["weighting"], Reduction.load(folder)
        self.offsets, words = np.zeros(0, np.int64), self.basis
        if settings["positions"]:  # each offset has a column for each word
            self.offsets = either_side(settings["window"])
            words = np.append(words, np.arange(vocabulary.content_words, len(vocabulary))[:FUNCTION_WORDS])
        self.columns = np.full(words.max() + 2, -1, np.int32)  # the last is for all other words
        self.columns[words] = np.arange(len(words))
        self.frequencies = vocabulary.counts[words] ** settings["smoothing"]
        if settings["positions"]:
            self.frequencies = np.tile(self.frequencies, len(self.offsets))
        self.parser = Parser(settings["grammar"], vocabulary) if settings.get("grammar") else None
        if self.parser:  # each column is a relation and a word
            with opening(folder):
                self.contexts, frequencies = np.load(folder / "contexts.npy")
            self.frequencies = frequencies ** settings["smoothing"]

    def counts(self, occurrences: Occurrences) -> sparse.csr_array:
        """(occurrences, columns)."""
        if self.parser:
            return context_counts(occurrences, self.parser, self.contexts)
        if not len(self.offsets):
            return occurrences.contexts(self.basis, self.window)
        columns = self.columns[np.minimum(occurrences.neighbours(self.offsets), len(self.columns) - 1)]
        rows, places = np.nonzero(columns >= 0)
        cells = rows, columns[rows, places] + places * (len(self.frequencies) // len(self.offsets))
        return sparse.csr_array((np.ones(len(rows)), cells), (len(columns), len(self.frequencies)))

    def weigh(self, counts: np.ndarray | sparse.csr_array) -> sparse.csr_array:
        """From counts to vectors."""
        weights = weigh(counts, self.frequencies, self._weighting)
        return sparse.csr_array(self.reduction(weights)) if self.reduction else weights
