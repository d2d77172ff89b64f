"""Find an inducer, a selector or a composition, importing only that one."""

import inspect
import runpy
import sys
from collections.abc import Callable, Mapping
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from typing import Any

from sensecomp.errors import InputError

Method = str | Mapping[str, Any]  # one of ours by its name, or a plugin's `file` and `parameters`


def find_method(stage: str, method: Method, function: str = "", **available: Any) -> Callable[..., Any]:
    """The function `stage` of the method's module, given those of `available` that it names."""
    found = module_of(stage, method)[function or stage]
    available = available if isinstance(method, str) else {**method["parameters"], **available}
    wanted = inspect.signature(found).parameters
    return partial(found, **{key: value for key, value in available.items() if key in wanted})


def module_of(stage: str, method: Method) -> dict[str, Any]:
    if isinstance(method, str):
        return vars(import_module(f"sensecomp.{stage}.{method}"))
    file = Path(method["file"]).expanduser().resolve()
    return _plugin(file, file.read_bytes())


@cache  # by its source, so that an edit is seen
def _plugin(file: Path, source: bytes) -> dict[str, Any]:
    sys.path.append(str(file.parent))  # it may import the files beside it
    try:
        return runpy.run_path(str(file), run_name=file.stem)
    except ModuleNotFoundError as error:
        raise InputError(
            f"The plugin {file} needs {error.name}. For the workflow, list it in the plugin's `environment`; "
            "for the other commands, install it beside sensecomp."
        ) from None
