"""Several senses at once, which Reddy et al. leave as future work."""

import numpy as np

from sensecomp.count.space import Space
from sensecomp.induce.senses import Inventory
from sensecomp.numeric.similarity import cosine, unit
from sensecomp.select.phrase import Phrase, Selection


def select(phrase: Phrase, space: Space, senses: Inventory, *, top: int, keep: int) -> Selection:
    """Of each word's `top` largest senses, the `keep` most like the other words, weighted by that cosine."""
    selection = Selection({})
    for i in phrase.targets:
        options, others = senses(phrase.words[i]).largest(top), [space.vector(word) for word in phrase.others(i)]
        fits = cosine(options, unit(np.array(others)).sum(axis=0)) if others else np.zeros(len(options))
        best = np.argsort(-fits, kind="stable")[:keep]
        weights = np.maximum(fits[best], 1e-6)  # so that they count equally where none fits
        selection.vectors[i] = unit(weights @ unit(options[best]))
        selection.senses[i] = int(best[0])
    return selection
