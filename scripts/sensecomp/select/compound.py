"""Reddy et al., section 5.3: one prototype for the whole phrase, from its own occurrences."""

import numpy as np

from sensecomp.count.space import Space
from sensecomp.select.phrase import Phrase, Selection

UNSEEN = "unseen compound"


def select(phrase: Phrase, space: Space) -> Selection:
    if phrase.whole:
        occurrences = space.corpus.compound(phrase.words)
        if len(occurrences):
            return Selection({0: space.prototype(occurrences)})
    return Selection({0: np.zeros(space.dimensions)}, notes=[UNSEEN])
