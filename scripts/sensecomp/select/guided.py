"""Reddy et al., section 5.3: each word's sense that is most similar to the compound's own prototype."""

import numpy as np

from sensecomp.count.space import Space
from sensecomp.induce.senses import Inventory
from sensecomp.numeric.similarity import cosine
from sensecomp.select import compound, most_similar
from sensecomp.select.phrase import Phrase, Selection


def select(phrase: Phrase, space: Space, senses: Inventory, *, top: int) -> Selection:
    guide = compound.select(phrase, space)
    if not guide.vectors[0].any():
        unguided = most_similar.select(phrase, space, senses, top=top)
        unguided.notes += guide.notes or ["compound without context"]
        return unguided
    options = {i: senses(phrase.words[i]).largest(top) for i in phrase.targets}
    best = {i: int(np.argmax(cosine(vectors, guide.vectors[0]))) for i, vectors in options.items()}
    return Selection({i: options[i][sense] for i, sense in best.items()}, best)
