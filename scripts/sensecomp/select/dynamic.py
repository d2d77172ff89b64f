"""Reddy et al., section 3.2: a prototype built from the exemplars that the phrase's other words activate."""

from fractions import Fraction
from functools import lru_cache
from math import ceil

import numpy as np

from sensecomp.count.relations import Relations
from sensecomp.count.space import Space
from sensecomp.numeric.similarity import unit
from sensecomp.select.phrase import Phrase, Ranked, Selection


def select(phrase: Phrase, space: Space, relations: Relations, *, activation: float) -> Selection:
    """`activation` is the percentage of each word's exemplars to keep, rounded up."""
    selection = Selection({})
    for i in phrase.targets:
        word = phrase.words[i]
        if len(phrase.words) == 1:  # nothing can activate it
            selection.vectors[i] = space.vector(word)
            continue
        exemplars, ranks = rank_exemplars(phrase, i, space, relations)
        if len(exemplars):
            active = ranks < ceil(Fraction(str(activation)) * len(exemplars) / 100)
            selection.exemplars[i] = Ranked(exemplars[active], ranks[active])
            selection.vectors[i] = space.prototype(selection.exemplars[i].occurrences)
        else:
            selection.vectors[i] = space.vector(word)
            selection.notes.append(f"no exemplar outside the compound: {space.corpus.vocabulary.name(word)}")
    return selection


@lru_cache(maxsize=8)  # each activation asks for the same ranking
def rank_exemplars(phrase: Phrase, position: int, space: Space, relations: Relations) -> Ranked:
    """A word's occurrences outside the phrase's own sentences (footnote 3), and the rank of each, from 0.

    They are ranked by sim(e, collocations) + sim(e, similar words) of the other words. Ties keep corpus order.
    """
    occurrences = space.corpus.occurrences(phrase.words[position])
    occurrences = occurrences[~occurrences.share_sentence(space.corpus.compound(phrase.words))]
    cue = sum(_cue(word, len(space.basis), relations) for word in phrase.others(position))
    scores = []
    for piece in occurrences.pieces():
        exemplars = space.exemplars(piece)
        scores.append(exemplars @ cue / np.sqrt(np.maximum(exemplars.power(2).sum(axis=1), 1)))
    order = np.argsort(-np.concatenate(scores).round(12), kind="stable")  # rounded, so that ties are exact
    return Ranked(occurrences, np.argsort(order))


@lru_cache(maxsize=256)
def _cue(word: int, dimensions: int, relations: Relations) -> np.ndarray:
    """The sum of the word's two vectors, each of length 1, as far as they lie in the space."""
    cue = np.zeros(dimensions)
    for words, scores in (relations.collocations(word), relations.similar(word)):
        cue[words[words < dimensions]] += unit(scores)[words < dimensions]
    return cue
