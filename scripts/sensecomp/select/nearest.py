"""Kartsaklis et al., Equation 1: the sense nearest to the centroid of the phrase's other words."""

import numpy as np

from sensecomp.count.space import Space
from sensecomp.induce.senses import Inventory
from sensecomp.numeric.similarity import nearness
from sensecomp.select.phrase import Phrase, Selection


def select(phrase: Phrase, space: Space, senses: Inventory) -> Selection:
    """A word with no context takes its largest sense. The context has the word itself if the clustered ones did."""
    selection = Selection({})
    for i in phrase.targets:
        found, others = senses(phrase.words[i]), [space.vector(word) for word in phrase.others(i)]
        prototypes, best = found.largest(), 0
        if np.any(others):
            if senses.inducer.get("keep_target"):
                others.append(space.vector(phrase.words[i]))
            weights, biases = nearness(prototypes, found.distance)
            best = int(np.argmax(np.mean(others, axis=0, dtype=np.float64) @ weights + biases))
        selection.vectors[i], selection.senses[i] = prototypes[best], best
    return selection
