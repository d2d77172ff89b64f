"""No selection: Reddy et al.'s static single prototypes, and Kartsaklis et al.'s baselines."""

from sensecomp.count.space import Space
from sensecomp.select.phrase import Phrase, Selection


def select(phrase: Phrase, space: Space) -> Selection:
    return Selection({i: space.vector(phrase.words[i]) for i in phrase.targets})
