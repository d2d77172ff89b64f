"""Senses that are induced when they are asked for."""

import inspect
from collections.abc import Iterable
from contextlib import AbstractContextManager, suppress
from pathlib import Path

import numba
import numpy as np
import scipy

from sensecomp.corpus.occurrences import Occurrences
from sensecomp.count.space import Space
from sensecomp.errors import InputError
from sensecomp.files.digests import digest
from sensecomp.files.locate import LIBRARY
from sensecomp.induce.senses import Inventory, Senses, by_size, cluster_word
from sensecomp.model.methods import find_method, module_of
from sensecomp.store.code import inducer_digest, with_imports
from sensecomp.store.manifest import StoredInventory

AS_LOADED = {
    file: file.stat().st_mtime_ns for file in LIBRARY.rglob("*.py")
}  # plugins join it when they are first used


def check_unedited(files: Iterable[Path]) -> None:
    """Python would go on running the old code, and its senses would be kept under the name of the new."""
    for file in files:
        if AS_LOADED.setdefault(file, written := file.stat().st_mtime_ns) != written:
            raise InputError(f"{file} has changed since it was loaded. Start Python again.")


def with_exactly(senses: int, stored: StoredInventory, name: str) -> StoredInventory:
    """The same inducer, told how many senses to find. They are kept apart from its others."""
    if not isinstance(senses, int | np.integer) or senses < 1:
        raise InputError(f"{senses!r} is no number of senses. Give a whole number above 0.")
    takes = inspect.signature(find_method("induce", stored["inducer"]["method"])).parameters
    settings = next((keys for keys in (["exactly"], ["min_senses", "max_senses"]) if {*keys} <= {*takes}), None)
    if not settings:
        raise InputError(f"{name} can't be given a number of senses. Leave the number out, or choose another model.")
    inducer = stored["inducer"] | dict.fromkeys(settings, int(senses))
    return {**stored, "inducer": inducer, "cache": f"{stored['cache']}/exactly-{senses}", "folders": []}


class OnDemand(Inventory):
    """The workflow's senses are used as long as the inducer's code is what it ran.

    New ones go in a folder named after the code and the packages here. The workflow, with its pins, never reads those.
    """

    def __init__(self, space: Space, run: Path, stored: StoredInventory) -> None:
        method = stored["inducer"]["method"]
        file = LIBRARY / f"induce/{method}.py" if isinstance(method, str) else Path(method["file"])
        self._code = with_imports([file])
        check_unedited(self._code)
        code = inducer_digest(file, stored["inducer"])
        same = code == stored["code"] if stored["code"] else isinstance(method, str)  # format 1 has no digest to go by
        self._own = run / stored["cache"] / digest([code, np.__version__, scipy.__version__, numba.__version__])
        workflows = [run / folder for folder in stored["folders"]] if same else []
        super().__init__(space, stored["inducer"], [*workflows, self._own])

    def induce(self, word: int) -> Senses:
        check_unedited(self._code)
        with self.one_thread():
            senses = super().induce(word)
        with suppress(OSError):  # the run may be read-only
            self._own.mkdir(parents=True, exist_ok=True)
            self.save(word, senses, self._own)
        return senses

    def file_name(self, word: int) -> str:
        """An expression's uses also depend on how its words were read, which is no part of the inducer's code."""
        name, expressions = self.space.corpus.vocabulary.name(word), self.space.corpus.vocabulary.expressions
        return f"several.{digest([name, expressions[name]])}.npz" if name in expressions else super().file_name(word)

    def induced(self) -> list[int]:
        """The words that have senses already."""
        names = (str(np.load(path)["word"]) for folder in self.folders for path in folder.glob("*.npz"))
        return sorted({word for name in names if (word := self.space.corpus.vocabulary.find(name)) is not None})

    def assign(self, word: int, new: Occurrences) -> np.ndarray:
        """An inducer's module may have an `assign` that needs only the stored senses. Otherwise it clusters again."""
        if (chances := self.chances(word, new)) is not None:
            return chances.argmax(axis=1)
        if "assign" in module_of("induce", self.inducer["method"]):
            return find_method("induce", function="assign", **self.inducer)(new, word, self.space, self(word))
        with self.one_thread():
            clustering = cluster_word(word, self.space, **self.inducer)
            return np.argsort(by_size(clustering.senses().labels)[1])[clustering.assign(new)]

    def chances(self, word: int, new: Occurrences) -> np.ndarray | None:
        """(new, senses), if the inducer gives any. Likewise, its module may have a `chances` that needs only `kept`."""
        if (found := self(word)).chances is None:
            return None
        if "chances" in module_of("induce", self.inducer["method"]):
            chances = find_method("induce", function="chances", **self.inducer)
            return found.in_order(chances(new, word, self.space, found.kept))
        with self.one_thread():
            again = cluster_word(word, self.space, **self.inducer).chances
            return found.in_order(again(new)) if again else None

    def one_thread(self) -> AbstractContextManager:
        """As in the workflow, since BLAS's results vary with its threads."""
        from threadpoolctl import threadpool_limits

        module_of("induce", self.inducer["method"])  # it may load a BLAS of its own
        return threadpool_limits(1)
