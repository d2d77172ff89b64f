"""Reddy et al., section 3.1.2: the senses of the phrase's words that are most similar to each other."""

from itertools import combinations
from math import prod

import numpy as np

from sensecomp.count.space import Space
from sensecomp.errors import InputError
from sensecomp.induce.senses import Inventory
from sensecomp.select.phrase import Phrase, Selection
from sensecomp.similarity import cosine

MOST_COMBINATIONS = 10**7


def select(phrase: Phrase, space: Space, senses: Inventory, *, top: int) -> Selection:
    """Among each word's `top` largest senses. With more than two words, the cosines of all pairs are summed."""
    options = [
        senses(word).largest(top) if i in phrase.targets else space.vector(word)[None]
        for i, word in enumerate(phrase.words)
    ]
    shape = [len(vectors) for vectors in options]
    if prod(shape) > MOST_COMBINATIONS:
        raise InputError(
            f"A phrase of {len(shape)} words has over {MOST_COMBINATIONS:,} combinations of senses. Lower `top`."
        )
    total = np.zeros(shape)
    for i, j in combinations(range(len(options)), 2):
        total += np.expand_dims(cosine(options[i], options[j]), [k for k in range(len(shape)) if k not in (i, j)])
    best = np.unravel_index(np.argmax(total), total.shape)
    return Selection({i: options[i][best[i]] for i in phrase.targets}, {i: int(best[i]) for i in phrase.targets})
