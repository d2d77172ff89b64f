"""Find an inducer, a selector or a composition, importing only that one."""

import inspect
import runpy
import sys
from collections.abc import Callable
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from typing import Any

from sensecomp.errors import InputError
from sensecomp.files.locate import LIBRARY
from sensecomp.model.records import Method
from sensecomp.store.code import with_imports

PLUGIN_FOLDERS: set[Path] = set()  # of those that have been loaded


def find_method(stage: str, method: Method, function: str = "", **available: Any) -> Callable[..., Any]:
    """The function `stage` of the method's module, given those of `available` that it names."""
    if not (found := module_of(stage, method).get(function or stage)):
        name = method if isinstance(method, str) else method["file"]
        raise InputError(f"{name} no longer has a function {stage}. Put it back, or run the workflow again.")
    if not isinstance(method, str):
        available = {**method["parameters"], **available}
    wanted = inspect.signature(found).parameters
    return partial(found, **{key: value for key, value in available.items() if key in wanted})


def module_of(stage: str, method: Method) -> dict[str, Any]:
    if isinstance(method, str):
        return vars(import_module(f"sensecomp.{stage}.{method}"))
    return _plugin(Path(method["file"]).expanduser().resolve())


@cache
def _plugin(file: Path) -> dict[str, Any]:
    # It may import the files beside it, but Python would give it another plugin's module of the same name.
    for module in set(with_imports([file])) - {file}:
        if module.is_relative_to(file.parent) and not module.is_relative_to(LIBRARY):
            for folder in PLUGIN_FOLDERS - {file.parent}:
                if (other := folder / module.relative_to(file.parent)).exists():
                    raise InputError(f"The plugins' modules {module} and {other} share a name. Rename one.")
    PLUGIN_FOLDERS.add(file.parent)
    sys.path.append(str(file.parent))
    try:
        return runpy.run_path(str(file), run_name=file.stem)
    except ModuleNotFoundError as error:
        raise InputError(
            f"The plugin {file} needs {error.name}. For the workflow, list it in the plugin's `environment`; "
            "for the other commands, install it beside sensecomp."
        ) from None
