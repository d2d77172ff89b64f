"""Senses that are induced when they are asked for."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import numba
import numpy as np
import scipy

from sensecomp.count.space import Space
from sensecomp.digests import code_digest, digest
from sensecomp.files import read_json
from sensecomp.induce.senses import Inventory, Senses, by_size, cluster_word, load_senses
from sensecomp.locate import LIBRARY
from sensecomp.methods import Method, find_method, module_of
from sensecomp.occurrences import Occurrences
from sensecomp.plan.code import with_imports
from sensecomp.plan.rules import rule_files


class OnDemand(Inventory):
    """The workflow's senses are used as long as the inducer's code is what it ran.

    New ones go in a folder named after the code and the packages here. The workflow, with its pins, never reads those.
    """

    def __init__(self, space: Space, folder: Path, locate: Callable[[Method], Method]) -> None:
        super().__init__(space, folder)
        method = self.inducer["method"] = locate(self.inducer["method"])
        file = LIBRARY / f"induce/{method}.py" if isinstance(method, str) else method["file"]
        _, script, environment = rule_files()["inventory"]
        code = code_digest(with_imports([script, environment, file]))
        self._own = folder / f"asked-{digest([code, np.__version__, scipy.__version__, numba.__version__])}"
        self._folders = [folder, self._own] if read_json(folder / "step.json")["code"] == code else [self._own]
        self._unsaved: dict[int, Senses] = {}

    def __call__(self, word: int) -> Senses:
        for path in (folder / self.file_name(word) for folder in self._folders):
            if path.exists():
                return load_senses(path)
        if word not in self._unsaved:
            with self._one_thread():
                senses = self._unsaved[word] = self.induce(word)
            with suppress(OSError):  # the run may be read-only
                self._own.mkdir(exist_ok=True)
                self.save(word, senses, self._own)
                return self._unsaved.pop(word)
        return self._unsaved[word]

    def induced(self) -> list[int]:
        """The words that have senses already."""
        names = (str(np.load(path)["word"]) for folder in self._folders for path in folder.glob("*.npz"))
        return sorted({word for name in names if (word := self.space.corpus.vocabulary.find(name)) is not None})

    def assign(self, word: int, new: Occurrences) -> np.ndarray:
        """An inducer's module may have an `assign` that needs only the stored senses. Otherwise it clusters again."""
        if "assign" in module_of("induce", self.inducer["method"]):
            return find_method("induce", function="assign", **self.inducer)(new, word, self.space, self(word))
        with self._one_thread():
            clustering = cluster_word(word, self.space, **self.inducer)
            return np.argsort(by_size(clustering.senses().labels)[1])[clustering.assign(new)]

    def _one_thread(self) -> Any:
        """As in the workflow, since BLAS's results vary with its threads."""
        from threadpoolctl import threadpool_limits

        module_of("induce", self.inducer["method"])  # it may load a BLAS of its own
        return threadpool_limits(1)
