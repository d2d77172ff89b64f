"""The dependency trees that text may come with, from tokens to words."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from sensecomp.corpus.text import LABEL_SHIFT
from sensecomp.errors import InputError
from sensecomp.numeric.arrays import intern

DISTANCE = (1 << LABEL_SHIFT) - 1


def arc(place: str, head: str, label: str) -> str:
    """A token's cell: how far on its head is, and its label. It is empty if the token is in no tree."""
    if not (head.isascii() and head.isdecimal() and label.strip("_ ")):
        return ""
    distance = int(head[:9]) - int(place)
    return f"{distance if int(head[:9]) else 0} {'_'.join(label.split())}"


def word_trees(arcs: pa.Array, is_word: np.ndarray) -> tuple[list[str], np.ndarray]:
    """The labels, and `Text.trees`. A word whose head is punctuation, such as % or $, has none."""
    distinct, ids = intern(arcs)
    cells = [(text or "0 ").split(" ") for text in distinct.to_pylist()]
    labels = {label: number for number, label in enumerate(sorted({"", *(label for _, label in cells)}))}
    if len(labels) >= 2**15:
        raise InputError(f"The corpus's trees have {len(labels):,} labels. Check that the eighth column is DEPREL.")
    distances, numbers = np.array([(int(d), labels[label]) for d, label in cells]).reshape(-1, 2)[ids[is_word]].T
    places, ranks = np.flatnonzero(is_word), np.cumsum(is_word)
    heads = np.clip(places + distances, 0, len(is_word) - 1)
    distances = np.where(is_word[heads] & (heads == places + distances), ranks[heads] - ranks[places], 0)
    return list(labels), (numbers << LABEL_SHIFT | distances & DISTANCE).astype(np.int32)


def relabelled(sentences: pa.Table, labels: np.ndarray) -> np.ndarray:
    """A shard's trees, with the numbers that the whole corpus has for its labels."""
    if "trees" not in sentences.column_names:
        return np.zeros(len(pc.list_flatten(sentences["words"])), np.int32)
    trees = np.asarray(pc.list_flatten(sentences["trees"]))
    return labels[trees >> LABEL_SHIFT] << LABEL_SHIFT | trees & DISTANCE
