"""A word sketch (Kilgarriff et al. 2004): a word's collocates in each grammatical relation."""

import sys
from collections.abc import Iterator
from contextlib import suppress

import numpy as np
from scipy import sparse

from sensecomp.corpus.occurrences import Occurrences
from sensecomp.count.grammar import find_grammars
from sensecomp.count.parser import Collocates, Parser
from sensecomp.count.triples import log_dice
from sensecomp.errors import InputError
from sensecomp.query.stored import Row, StoredRun
from sensecomp.query.targets import find_word, read_target, split_sense

RARE = 0.01  # a preposition is shown if it has at least this share of the word's relations
MOST_USES = 500_000  # that are parsed, which takes about a second
BEST_LENGTH = 12  # of an example, in words


def sketch(
    run: StoredRun,
    text: str,
    by_sense: bool = False,
    model: str | None = None,
    top: int = 10,
    exactly: int | None = None,
) -> list[Row]:
    """The `top` collocates of each relation, by logDice. `text` may be `bank`, `bank-n#2` or `give up`."""
    spelt, number = split_sense(text)
    by_sense = by_sense or number is not None
    if (model or exactly) and not by_sense:
        raise InputError(
            "A model or a number of senses is only for a sketch by sense. Add --by-sense, or leave it out."
        )
    triples, word = run.triples, find_word(run, spelt)
    for warning in filter(None, (triples.warning, _outdated(run))):
        print(warning, file=sys.stderr)
    name, every = run.vocabulary.name(word), run.corpus.occurrences(word)
    senses = np.zeros(len(every), int)
    if by_sense:
        target = read_target(run, text, run.senses_of(model, exactly))
        senses = np.where(target.asked, target.senses.labels, -1)
    counted = every.spread(MOST_USES)
    occurrences, totals = every[counted], triples.totals * counted.mean()
    found, oddness, rows = triples.parser.collocates(occurrences), _oddness(occurrences), list[Row]()
    senses = senses[counted][found.uses]
    end = {} if counted.all() else {"status": f"counted in {len(occurrences):,} of {len(every):,} uses"}
    for sense in np.unique(senses[senses >= 0]).tolist():
        own = Collocates(found.uses[senses == sense], found.contexts[senses == sense])
        start = {"word": name, "sense": sense + 1} if by_sense else {"word": name}
        rows += [start | row | end for row in _collocations(own, triples.parser, totals, oddness, top)]
    if not rows:
        raise InputError(f"The grammar finds no relation of {name} (uses: {len(every):,}). Try another word.")
    for row in sorted(rows, key=lambda row: row["example"]):  # the text is quickest to read in order
        row["example"] = occurrences.spell(row["example"])
    return rows


def _outdated(run: StoredRun) -> str:
    """A warning, if the run's grammar file has been edited since."""
    used = run.triples.parser.source
    with suppress(InputError):  # a run needs no file that it was built from
        for source in find_grammars(run.manifest["config"]["relations"]["grammar"], run.home):
            if source["name"] == used["name"] and source["lines"] != used["lines"]:
                return f"{used['name']} has changed since this run was built. To use it as it is now, build again."
    return ""


def _collocations(
    found: Collocates, parser: Parser, totals: np.ndarray, oddness: np.ndarray, top: int
) -> Iterator[Row]:
    """The grammar's relations in its order, then the prepositions, the commonest first. An example is a use."""
    order = np.lexsort((found.uses, oddness[found.uses], found.contexts))
    contexts, firsts, counts = np.unique(found.contexts[order], return_index=True, return_counts=True)
    scores = log_dice(sparse.csr_array(counts[None]), contexts, parser, totals)
    relations, collocates = parser.split(contexts)
    sizes = {relation: counts[relations == relation].sum() for relation in np.unique(relations).tolist()}
    prepositions = [r for r in sizes if parser.has_marker(r) and sizes[r] >= RARE * len(order)]
    least = int(np.log10(len(order))) - 1  # among many uses, a pair that is seen once or twice is mostly a slip
    for relation in [r for r in sizes if not parser.has_marker(r)] + sorted(prepositions, key=lambda r: -sizes[r]):
        own = np.flatnonzero((relations == relation) & (counts >= least))
        own = own[np.lexsort((-scores[own], counts[own] == 1))[:top]]  # pairs seen once only fill the places left
        for i in own[np.argsort(-scores[own], kind="stable")]:
            yield {
                "relation": parser.name(relation),
                "collocate": parser.vocabulary.name(collocates[i]),
                "count": int(counts[i]),
                "logdice": round(float(scores[i]), 3),
                "example": int(found.uses[order[firsts[i]]]),
            }


def _oddness(occurrences: Occurrences) -> np.ndarray:
    """How poor an example each use would make."""
    bounds = [text.bounds(positions, "sentence") for text, positions in occurrences.parts]
    return np.abs(np.concatenate([ends - starts for starts, ends in bounds]) - BEST_LENGTH)
