"""What the library's source says, read without importing it: a file's imports, and a method's parameters."""

import ast
import hashlib
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from sensecomp.locate import LIBRARY


class Method(NamedTuple):
    """An inducer, a selector or a composition."""

    file: Path
    takes: list[str]  # its positional parameters
    settings: dict[str, bool]  # its keyword-only parameters, and whether each must be given


@cache
def methods(stage: str) -> dict[str, Method]:
    """The modules of a stage that define a function with the stage's name."""
    return {
        file.stem: Method(
            file,
            [argument.arg for argument in node.args.args],
            {argument.arg: default is None for argument, default in zip(node.args.kwonlyargs, node.args.kw_defaults)},
        )
        for file in sorted((LIBRARY / stage).glob("*.py"))
        for node in _parse(file).body
        if isinstance(node, ast.FunctionDef) and node.name == stage
    }


def with_imports(files: Iterable[Path]) -> list[Path]:
    """The files, and every module of the library that they import, directly or not."""
    found: set[Path] = set()
    waiting = list(files)
    while waiting:
        if (file := waiting.pop()) not in found:
            found.add(file)
            waiting += _imports(file) if file.suffix == ".py" else []
    return sorted(found)


@cache
def file_digest(file: Path) -> str:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


@cache
def _parse(file: Path) -> ast.Module:
    return ast.parse(file.read_bytes(), file)


@cache
def _imports(file: Path) -> list[Path]:
    paths = (LIBRARY.parent.joinpath(*name.split(".")) for name in _names(file) if name.startswith("sensecomp."))
    return [module for path in paths if (module := path.with_suffix(".py")).is_file()]


def _names(file: Path) -> Iterator[str]:
    for node in ast.walk(_parse(file)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield from (node.module, *(f"{node.module}.{alias.name}" for alias in node.names))
