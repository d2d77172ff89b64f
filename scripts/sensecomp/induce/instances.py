"""Assign a benchmark's instances to the senses that each of several inducers finds in the corpus."""

from collections.abc import Sequence
from typing import TypedDict

import numpy as np

from sensecomp.corpus.occurrences import Occurrences
from sensecomp.corpus.text import Text
from sensecomp.count.space import Space
from sensecomp.induce.senses import cluster_word
from sensecomp.model.records import Inducer, Lookup


class Assigned(TypedDict):
    labels: list[list[int]]  # (inducers, instances)
    chances: list[list[list[float]] | None]  # (inducers, instances, senses), from those that give any
    note: str  # if the word is rare or absent


def assign_instances(
    target: str, positions: np.ndarray, text: Text, space: Space, inducers: Sequence[Inducer], lookup: Lookup
) -> Assigned:
    """An absent word has one sense."""
    vocabulary, length = space.corpus.vocabulary, 1
    _, word, note = vocabulary.resolve(target, **lookup)
    if target in vocabulary.expressions:
        word, note, length = vocabulary.expression(target), "", len(target.split())
    if word is None:
        return {"labels": [[0] * len(positions)] * len(inducers), "chances": [None] * len(inducers), "note": note}
    instances, found = Occurrences([(text, positions)], length), Assigned(labels=[], chances=[], note=note)
    for inducer in inducers:
        clustering = cluster_word(word, space, **inducer)
        chances = clustering.chances(instances) if clustering.chances else None
        found["labels"].append((clustering.assign(instances) if chances is None else chances.argmax(axis=1)).tolist())
        found["chances"].append(None if chances is None else chances.astype(float).round(4).tolist())
    return found
