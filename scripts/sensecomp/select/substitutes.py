"""Soft activation, and then the words that could take a word's place: those that are like it and fit its partner."""

import numpy as np

from sensecomp.count.relations import Relations
from sensecomp.count.space import Space
from sensecomp.numeric.similarity import unit
from sensecomp.select import fit, soft
from sensecomp.select.crowding import crowding
from sensecomp.select.phrase import Phrase, Selection

NEEDS = {"memory_mb": 500}

SUBSTITUTES = 100
SCALING = 1.5


def select(
    phrase: Phrase,
    space: Space,
    relations: Relations,
    *,
    share: float,
    nearby: float,
    pull: float = 1,
    fit_power: float = 1,
    scaling: float = SCALING,
    sharpness: float = 2,
    max_contexts: int = 10_000,
) -> Selection:
    """To each word's vector from `soft`, the mean of its substitutes is added, times `pull` and the word's own fit.

    So two words that suit one place draw together, and a word that doesn't suit it stays apart. The nouns of a
    compound have no substitutes, and nor has any word where the grammar finds no relations.

    `scaling` is the power of the crowding around the sum of the selected vectors. With 0, similarity is the cosine.
    """
    selection = soft.select(phrase, space, share=share, nearby=nearby, sharpness=sharpness, max_contexts=max_contexts)
    for i in phrase.targets:
        if pull and fit.partners(phrase.classes, i):
            words, weights = substitutes(phrase, i, space, relations, fit_power)
            mean = unit(weights @ space.vectors[words])
            selection.vectors[i] = unit(
                selection.vectors[i] + pull * fit.fit(phrase, i, space, relations.triples) * mean
            )
    if scaling and phrase.targets:
        selection.crowding = crowding(np.sum(list(selection.vectors.values()), axis=0), phrase.words, space) ** scaling
    return selection


def substitutes(
    phrase: Phrase, i: int, space: Space, relations: Relations, power: float
) -> tuple[np.ndarray, np.ndarray]:
    """The best first, with their weights: the cosine with the word, times a power of their fit to its first partner.

    For any word but a verb the power is halved, or the substitutes in `bright student` would be `plumage` and `hue`.
    """
    if phrase.classes[i] != "v":
        power /= 2
    ratios = fit.expected(phrase, i, fit.partners(phrase.classes, i)[0], space, relations.triples)[: len(space.vectors)]
    weights = np.where(ratios > 0, ratios**power, 0) * soft.likeness(phrase.words[i], space)[: len(ratios)]
    weights[phrase.words[i] : phrase.words[i] + 1] = 0
    words = np.argsort(-weights, kind="stable")[:SUBSTITUTES]
    return words, weights[words]
