"""Reddy et al., section 3.1.2: the senses of the phrase's words that are most similar to each other."""

from itertools import combinations
from math import log

import numpy as np

from sensecomp.count.space import Space
from sensecomp.induce.senses import Inventory
from sensecomp.numeric.similarity import cosine
from sensecomp.select.phrase import Phrase, Selection

MOST_COMBINATIONS = 10**6


def select(phrase: Phrase, space: Space, senses: Inventory, *, top: int) -> Selection:
    """Among each word's `top` largest senses. With more than two words, the cosines of all pairs are summed."""
    options = [
        senses(word).largest(top) if i in phrase.targets else space.vector(word)[None]
        for i, word in enumerate(phrase.words)
    ]
    best, at_once = [0] * len(options), _words_at_once(max(map(len, options)))
    for start in range(0, len(options), at_once):  # a long phrase is settled a few words at a time
        group = range(start, min(start + at_once, len(options)))
        narrowed = [vectors if i in group else vectors[[best[i]]] for i, vectors in enumerate(options)]
        best[start : group.stop] = _most_similar(narrowed, group)
    return Selection({i: options[i][best[i]] for i in phrase.targets}, {i: best[i] for i in phrase.targets})


def _words_at_once(senses: int) -> int:
    """How many words, with that many senses each, have no more than MOST_COMBINATIONS of them. At least 1."""
    words = log(MOST_COMBINATIONS, max(senses, 2))
    return max(int(words + 1e-9), 1)  # a logarithm that should be whole may fall just short


def _most_similar(options: list[np.ndarray], group: range) -> list[int]:
    """The best combination for the words of `group`. The others have one option each."""
    total = np.zeros([len(options[i]) for i in group])
    for i, j in combinations(range(len(options)), 2):
        if i in group or j in group:
            total += cosine(options[i], options[j]).reshape([len(options[k]) if k in (i, j) else 1 for k in group])
    return list(map(int, np.unravel_index(np.argmax(total), total.shape)))
