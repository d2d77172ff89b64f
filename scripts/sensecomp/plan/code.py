"""What the library's source says, read without importing it: a file's imports, and a method's parameters."""

import ast
import sys
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from sensecomp.files.digests import code_digest
from sensecomp.files.locate import LIBRARY, workflow_root

STAGES = ("induce", "select", "compose")


class Method(NamedTuple):
    """An inducer, a selector or a composition."""

    file: Path
    takes: list[str]  # its positional parameters
    settings: dict[str, bool]  # its keyword-only parameters, and whether each must be given
    spec: Any  # by which a job finds it: see methods.py
    packages: Mapping[str, Any] = {}  # a plugin's conda environment


@cache
def methods(stage: str) -> dict[str, Method]:
    """The modules of a stage that define a function with the stage's name."""
    found = {file.stem: method_in(file, stage) for file in sorted((LIBRARY / stage).glob("*.py"))}
    return {name: method for name, method in found.items() if method}


def method_in(file: Path, stage: str) -> Method | None:
    for node in _parse(file).body:
        if isinstance(node, ast.FunctionDef) and node.name == stage:
            needed = {name.arg: default is None for name, default in zip(node.args.kwonlyargs, node.args.kw_defaults)}
            return Method(file, [argument.arg for argument in node.args.args], needed, file.stem)
    return None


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
def step_code(*files: Path) -> tuple[list[Path], str]:
    """All that a script, its environment and the methods it finds by name amount to, and the digest of that."""
    code = with_imports(files)
    return code, code_digest(code)


def _parse(file: Path) -> ast.Module:
    return _tree(file, file.read_bytes())


@cache
def _tree(file: Path, source: bytes) -> ast.Module:
    return ast.parse(source, file)


def _imports(file: Path) -> list[Path]:
    return _find_imports(file, file.read_bytes())


@cache  # by its source, so that a plugin's edit is seen
def _find_imports(file: Path, source: bytes) -> list[Path]:
    paths = [LIBRARY.parent.joinpath(*name.split(".")) for name in _names(file) if name.startswith("sensecomp.")]
    if not file.is_relative_to(LIBRARY) and file.parent != workflow_root() / "scripts":  # a plugin's own modules
        paths += [file.parent.joinpath(*name.split(".")) for name in _names(file) if name]
    candidates = (module for path in paths for module in (path.with_suffix(".py"), path / "__init__.py"))
    package = [file.with_name("__init__.py")] if file.parent.parent == LIBRARY else []
    return [module for module in (*candidates, *package) if module.is_file()]


def _names(file: Path, members: bool = True) -> Iterator[str]:
    """The full name of all that a file imports. With `members`, also what `from` takes, which may be modules."""
    for node in ast.walk(_parse(file)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            package = (
                file.relative_to(LIBRARY.parent).parts[: -node.level]
                if node.level and file.is_relative_to(LIBRARY)
                else ()
            )
            module = ".".join(filter(None, [*package, node.module]))
            yield from (module, *(f"{module}.{alias.name}" for alias in node.names if members))


def outside_imports(file: Path) -> set[str]:
    """The modules that a file imports from other packages."""
    ours = ("sensecomp", "job", *sys.stdlib_module_names)
    return {name for name in _names(file, members=False) if name.split(".")[0] not in ours}
