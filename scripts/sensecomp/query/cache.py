"""Senses that are induced when they are asked for."""

import sys
from collections.abc import Callable
from contextlib import suppress
from importlib.util import cache_from_source
from pathlib import Path
from typing import Any

import numba
import numpy as np
import scipy

from sensecomp.corpus.occurrences import Occurrences
from sensecomp.count.space import Space
from sensecomp.errors import InputError
from sensecomp.files.digests import code_digest, digest
from sensecomp.files.locate import LIBRARY
from sensecomp.files.plain import read_json
from sensecomp.induce.senses import Inventory, Senses, by_size, cluster_word, load_senses
from sensecomp.model import methods
from sensecomp.model.methods import Method, find_method, module_of
from sensecomp.plan.code import method_in, with_imports
from sensecomp.plan.rules import rule_files

AS_IMPORTED = {file: file.stat().st_mtime_ns for file in LIBRARY.rglob("*.py")}
PLUGINS: dict[Path, str] = {}  # the digest of each that has been loaded


def refresh_plugin(file: Path, stage: str) -> None:
    """If it or a module of its own was edited, have Python forget them, so that what runs is what is on disk."""
    try:
        files, fits = with_imports([file]), method_in(file, stage)
    except SyntaxError as error:
        raise InputError(f"{error.filename}, line {error.lineno}: {error.msg}. Mend it.") from None
    if not fits:
        raise InputError(f"The plugin {file} no longer has a function {stage}. Put it back, or run the workflow again.")
    if PLUGINS.get(file) != (current := code_digest(files)):
        own, PLUGINS[file] = {str(path) for path in files if path not in AS_IMPORTED}, current
        for name in [
            name for name, module in sys.modules.items() if getattr(module, "__dict__", {}).get("__file__") in own
        ]:
            with suppress(OSError):
                Path(
                    cache_from_source(str(sys.modules.pop(name).__file__))
                ).unlink()  # it goes by the second and the size
        methods._plugin.cache_clear()


class OnDemand(Inventory):
    """The workflow's senses are used as long as the inducer's code is what it ran.

    New ones go in a folder named after the code and the packages here. The workflow, with its pins, never reads those.
    """

    def __init__(self, space: Space, folder: Path, locate: Callable[[str, Method], Method]) -> None:
        super().__init__(space, folder)
        self._locate, self._planned = locate, read_json(folder / "step.json")["code"]
        self._unsaved: dict[tuple[Path, int], Senses] = {}
        self._find_folders()

    def _find_folders(self) -> None:
        method = self.inducer["method"] = self._locate("induce", self.inducer["method"])
        _, script, environment = rule_files()["inventory"]
        files = with_imports(
            [script, environment, LIBRARY / f"induce/{method}.py" if isinstance(method, str) else method["file"]]
        )
        if any(file.stat().st_mtime_ns != AS_IMPORTED[file] for file in files if file in AS_IMPORTED):
            raise InputError("sensecomp's code has changed since it was imported. Start Python again.")
        code = code_digest(files)
        self._own = self.folder / f"asked-{digest([code, np.__version__, scipy.__version__, numba.__version__])}"
        self._folders = [self.folder, self._own] if code == self._planned else [self._own]

    def __call__(self, word: int) -> Senses:
        if not isinstance(self.inducer["method"], str):
            self._find_folders()
        for path in (folder / self.file_name(word) for folder in self._folders):
            if path.exists():
                return load_senses(path)
        if (key := (self._own, word)) not in self._unsaved:
            with self._one_thread():
                senses = self._unsaved[key] = self.induce(word)
            with suppress(OSError):  # the run may be read-only
                self._own.mkdir(exist_ok=True)
                self.save(word, senses, self._own)
                return self._unsaved.pop(key)
        return self._unsaved[key]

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
