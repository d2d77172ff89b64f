"""A word sketch (Kilgarriff et al. 2004): a word's collocates in each grammatical relation."""

import sys
from collections.abc import Iterator

import numpy as np
from scipy import sparse

from sensecomp.corpus.occurrences import Occurrences
from sensecomp.count.parser import Collocates
from sensecomp.count.triples import Triples, log_dice
from sensecomp.errors import InputError
from sensecomp.query.stored import Row, StoredRun
from sensecomp.query.targets import read_target, split_sense

RARE = 0.01  # a preposition is shown if it has at least this share of the word's relations
BEST_LENGTH = 12  # of an example, in words


def sketch(
    run: StoredRun,
    text: str,
    by_sense: bool = False,
    model: str | None = None,
    top: int = 10,
    exactly: int | None = None,
) -> list[Row]:
    """The `top` collocates of each relation, by logDice. `text` may name one sense, as `bank-n#2` does."""
    spelt, number = split_sense(text)
    by_sense = by_sense or number is not None
    if (model or exactly) and not by_sense:
        raise InputError(
            "A model or a number of senses is only for a sketch by sense. Add --by-sense, or leave it out."
        )
    triples, word = run.triples, run.word(spelt)
    name, occurrences = run.vocabulary.name(word), run.corpus.occurrences(word)
    if triples.warning:
        print(triples.warning, file=sys.stderr)
    found = triples.parser.collocates(occurrences)
    senses = run.senses_of(model, exactly)(word).labels[found.uses] if by_sense else np.zeros(len(found.uses), int)
    if number is not None:
        senses = np.where(senses == read_target(run, text, run.senses_of(model, exactly)).sense, senses, -1)
    oddness, rows = _oddness(occurrences), list[Row]()
    for sense in np.unique(senses[senses >= 0]).tolist():
        own = Collocates(found.uses[senses == sense], found.contexts[senses == sense])
        start = {"word": name, "sense": sense + 1} if by_sense else {"word": name}
        rows += [start | row for row in _collocations(own, triples, oddness, top)]
    if not rows:
        raise InputError(f"The grammar finds no relation of {name} (uses: {len(occurrences):,}). Try another word.")
    for row in sorted(rows, key=lambda row: row["example"]):  # the text is quickest to read in order
        row["example"] = occurrences.spell(row["example"])
    return rows


def _collocations(found: Collocates, triples: Triples, oddness: np.ndarray, top: int) -> Iterator[Row]:
    """The grammar's relations in its order, then the prepositions, the commonest first. An example is a use."""
    parser, order = triples.parser, np.lexsort((found.uses, oddness[found.uses], found.contexts))
    contexts, firsts, counts = np.unique(found.contexts[order], return_index=True, return_counts=True)
    scores = log_dice(sparse.csr_array(counts[None]), contexts, parser, triples.totals)
    relations, collocates = parser.split(contexts)
    sizes = {relation: counts[relations == relation].sum() for relation in np.unique(relations).tolist()}
    prepositions = [r for r in sizes if parser.has_marker(r) and sizes[r] >= RARE * len(order)]
    least = int(np.log10(len(order))) - 1  # among many uses, a pair that is seen once or twice is mostly a slip
    for relation in [r for r in sizes if not parser.has_marker(r)] + sorted(prepositions, key=lambda r: -sizes[r]):
        own = np.flatnonzero((relations == relation) & (counts >= least))
        for i in own[np.argsort(-scores[own], kind="stable")[:top]]:
            yield {
                "relation": parser.name(relation),
                "collocate": parser.vocabulary.name(collocates[i]),
                "count": int(counts[i]),
                "logdice": round(float(scores[i]), 2),
                "example": int(found.uses[order[firsts[i]]]),
            }


def _oddness(occurrences: Occurrences) -> np.ndarray:
    """How poor an example each use would make."""
    bounds = [text.bounds(positions, "sentence") for text, positions in occurrences.parts]
    return np.abs(np.concatenate([ends - starts for starts, ends in bounds]) - BEST_LENGTH)
