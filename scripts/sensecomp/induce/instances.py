"""Assign a benchmark's instances to the senses that each of several inducers finds in the corpus."""

from collections.abc import Sequence
from typing import TypedDict

import numpy as np

from sensecomp.corpus.occurrences import Occurrences, Text
from sensecomp.count.space import Space
from sensecomp.induce.senses import cluster_word
from sensecomp.model.records import Inducer, Lookup


class Assigned(TypedDict):
    labels: list[list[int]]  # (inducers, instances)
    note: str  # if the word is rare or absent


def assign_instances(
    target: str, positions: np.ndarray, text: Text, space: Space, inducers: Sequence[Inducer], lookup: Lookup
) -> Assigned:
    """An absent word has one sense."""
    _, word, note = space.corpus.vocabulary.resolve(target, **lookup)
    instances = Occurrences([(text, positions)])
    labels = [
        [0] * len(positions) if word is None else cluster_word(word, space, **inducer).assign(instances).tolist()
        for inducer in inducers
    ]
    return {"labels": labels, "note": note}
