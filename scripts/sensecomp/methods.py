"""Find an inducer, a selector or a composition by its name, importing only that one."""

import inspect
from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import Any


def find_method(stage: str, name: str, **available: Any) -> Callable[..., Any]:
    """The function `stage` of the module `sensecomp.<stage>.<name>`, given those of `available` that it names."""
    function = getattr(import_module(f"sensecomp.{stage}.{name}"), stage)
    wanted = inspect.signature(function).parameters
    return partial(function, **{key: value for key, value in available.items() if key in wanted})
