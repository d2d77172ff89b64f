"""Soft activation: every exemplar counts, by how like the phrase's words its own neighbours are."""

from functools import lru_cache

import numpy as np

from sensecomp.corpus.occurrences import Occurrences, either_side
from sensecomp.count.space import Space
from sensecomp.numeric.similarity import unit
from sensecomp.select.phrase import Phrase, Ranked, Selection

REACH = 8  # words either side that are nearby
OFFSETS = either_side(REACH)
BEFORE, AFTER = [REACH - 1, REACH - 2], [REACH, REACH + 1, REACH + 2]  # where among those a cue's slot may be
ACTIVE = 0.9  # the share of the weight that the exemplars to be shown hold


def select(
    phrase: Phrase, space: Space, *, share: float, nearby: float, sharpness: float = 2, max_contexts: int = 10_000
) -> Selection:
    """A word's vector is `share` its activated prototype, and for the rest its own. Both have length 1."""
    selection = Selection({})
    for i in phrase.targets:
        selection.vectors[i] = unit(space.vector(phrase.words[i]))
        if share and cues(phrase.classes, i):
            prototype, selection.exemplars[i] = _activate(phrase, i, space, nearby, sharpness, max_contexts)
            selection.vectors[i] = unit((1 - share) * selection.vectors[i] + share * prototype)
    return selection


def cues(classes: str, i: int) -> list[int]:
    """A verb's cue is its object, or else its subject. Any other word's are those beside it that aren't verbs."""
    if classes[i] != "v":
        return [j for j in (i - 1, i + 1) if 0 <= j < len(classes) and classes[j] != "v"]
    before, up_to_next_verb = classes[:i], classes[i + 1 :].split("v")[0]
    if "n" in up_to_next_verb:  # of several nouns, the last is the head
        return [i + 1 + up_to_next_verb.rindex("n")]
    if "n" in before:
        return [before.rindex("n")]
    return []


@lru_cache(maxsize=64)  # each share asks for the same prototype
def _activate(
    phrase: Phrase, i: int, space: Space, nearby: float, sharpness: float, most: int
) -> tuple[np.ndarray, Ranked]:
    """For each cue, an exemplar gains cos(cue, w)^sharpness for the word w in the cue's slot, the nearest of its class
    on its side; and `nearby` times that for the nearby word that is most like the cue.
    """
    exemplars, around = _surroundings(phrase.words[i], space, most)
    classes = np.append(space.corpus.vocabulary.classes[: len(space.vectors)], b"-")
    weights = np.full(len(around), 1e-9)  # so that a word with nothing like the cue near it keeps its own vector
    for j in cues(phrase.classes, i):
        alike = likeness(phrase.words[j], space) ** sharpness
        slots = around[:, AFTER if j > i else BEFORE]
        fits = classes[slots] == phrase.classes[j].encode()
        nearest = slots[np.arange(len(slots)), fits.argmax(axis=1)]
        weights += np.where(fits.any(axis=1), alike[nearest], 0)
        weights += nearby * alike[around].max(axis=1)
    order = np.argsort(-weights, kind="stable")
    ranks = np.argsort(order)
    shown = ranks <= np.searchsorted(np.cumsum(weights[order]), ACTIVE * weights.sum())
    return unit(space.prototype(exemplars, weights)), Ranked(exemplars[shown], ranks[shown])


@lru_cache(maxsize=16)
def _surroundings(word: int, space: Space, most: int) -> tuple[Occurrences, np.ndarray]:
    """Some of its occurrences, and the words at OFFSETS from each. One past the stored words stands for all others."""
    exemplars = space.corpus.occurrences(word).evenly(most)
    around = exemplars.neighbours(OFFSETS)
    return exemplars, np.where(around < 0, len(space.vectors), np.minimum(around, len(space.vectors)))


@lru_cache(maxsize=256)
def likeness(word: int, space: Space) -> np.ndarray:
    """Its cosine with each stored word, or 0 if that is negative; and last a 0 for all other words."""
    return np.append(np.maximum(space.cosines(space.vector(word)), 0), 0)
