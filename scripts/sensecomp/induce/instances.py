"""Assign a benchmark's instances to the senses that each of several inducers finds in the corpus."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from sensecomp.corpus.occurrences import Occurrences, Text
from sensecomp.count.space import Space
from sensecomp.induce.senses import cluster_word


def assign_instances(
    target: str,
    positions: np.ndarray,
    text: Text,
    space: Space,
    inducers: Sequence[Mapping[str, Any]],
    lookup: Mapping[str, Any],
) -> dict[str, Any]:
    """The labels under each inducer, and a note if the word is rare or absent. An absent word has one sense."""
    _, word, note = space.corpus.vocabulary.resolve(target, **lookup)
    instances = Occurrences([(text, positions)])
    labels = [
        [0] * len(positions) if word is None else cluster_word(word, space, **inducer).assign(instances).tolist()
        for inducer in inducers
    ]
    return {"labels": labels, "note": note}
