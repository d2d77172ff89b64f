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
from sensecomp.model.records import Method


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
    sys.path.append(str(file.parent))  # it may import the files beside it
    try:
        return runpy.run_path(str(file), run_name=file.stem)
    except ModuleNotFoundError as error:
        raise InputError(
            f"The plugin {file} needs {error.name}. For the workflow, list it in the plugin's `environment`; "
            "for the other commands, install it beside sensecomp."
        ) from None
