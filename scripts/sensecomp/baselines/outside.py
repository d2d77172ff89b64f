"""A file of word vectors as a model: a phrase is the sum of its words' vectors, each of length 1."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from sensecomp.corpus.vocabulary import Found
from sensecomp.files.vectors import read_vectors
from sensecomp.model.model import Model
from sensecomp.model.records import Composition, Selector
from sensecomp.model.selected import Selected

ABOUT_THE_CORPUS = ("missing word", "rare word", "partial word")  # notes that say nothing of the file


class FileModel(Model):
    """`spellings` has each `lemma-class` that it will be asked for, with the names to look for, the best first."""

    def __init__(self, name: str, spellings: Mapping[str, Sequence[str]]) -> None:
        selector = Selector(method="single", settings=[{}], words="all")
        super().__init__(name, selector, {}, Composition(name="add", method="add", setting={}), None)
        wanted = {option for options in spellings.values() for option in options}
        found, self._dimensions = read_vectors(Path(name).expanduser(), wanted)
        self._vectors = {
            asked: found[option] for asked, options in spellings.items() for option in options[::-1] if option in found
        }

    def select(self, found: Sequence[Found]) -> Selected:
        known = [word.asked for word in found if word.asked in self._vectors]
        notes = [
            note for word in found for note in word.note.split("; ") if note and not note.startswith(ABOUT_THE_CORPUS)
        ]
        notes += [f"missing word: {word.asked}" for word in found if word.asked not in self._vectors]
        vectors = np.array([self._vectors[word] for word in known], np.float32).reshape(len(known), self._dimensions)
        return Selected(vectors, range(len(known)), notes, absent_targets=len(found) - len(known))
