"""The code that a file amounts to, and its digest. It is read, and never imported."""

import ast
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from sensecomp.errors import InputError
from sensecomp.files.digests import bytes_digest, digest
from sensecomp.files.locate import LIBRARY
from sensecomp.model.records import Inducer

DOCUMENTED = (ast.Module, ast.ClassDef, ast.FunctionDef, ast.AsyncFunctionDef)


def code_digest(files: Iterable[Path]) -> str:
    """Of the files and all that they import. Comments, docstrings and layout make no difference."""
    return digest(sorted(_meaning(file, file.read_bytes()) for file in with_imports(files)))


def inducer_digest(method: Path, inducer: Inducer) -> str:
    """Of the code that decides a word's senses, given the inducer's file, and of its encoder if that is a folder."""
    encoder = model_files(inducer["model"]) if inducer["method"] == "contextual" else []
    return digest([code_digest([LIBRARY / "induce/senses.py", method]), bytes_digest(encoder)])


def model_files(model: str) -> list[Path]:
    """None, unless the model is given as a folder."""
    return sorted(path.resolve() for path in Path(model).rglob("*") if path.is_file())


def with_imports(files: Iterable[Path]) -> list[Path]:
    """The files, and every module that they import, directly or not, from the library or from beside them."""
    found: set[Path] = set()
    waiting = [(file, file.parent) for file in files]
    while waiting:
        file, beside = waiting.pop()
        # The library's __init__ imports the whole API, but only within `load`, which no job calls.
        if file not in found and file.suffix == ".py" and file != LIBRARY / "__init__.py":
            source = file.read_bytes()
            ours = file.is_relative_to(LIBRARY)
            modules = _imported_by_ours(file, source) if ours else _imported(file, source, beside)
            waiting += [(module, beside) for module in modules]
        found.add(file)
    return sorted(found)


def parse(file: Path) -> ast.Module:
    return _tree(file, file.read_bytes())


@cache
def _tree(file: Path, source: bytes) -> ast.Module:
    try:
        return ast.parse(source, file)
    except SyntaxError as error:
        raise InputError(f"{file}, line {error.lineno}: {error.msg}. Mend it.") from None


@cache
def _imported_by_ours(file: Path, source: bytes) -> list[Path]:
    return _imported(file, source, file.parent)


def _imported(file: Path, source: bytes, beside: Path) -> list[Path]:
    """`from a.b import c` may run a, b and c, each of which may be a module or a package."""
    found = {file.with_name("__init__.py")} if file.is_relative_to(LIBRARY) else set()
    for level, name in imports(_tree(file, source)):
        root = LIBRARY.parent if name.split(".")[0] == "sensecomp" else beside
        path = file.parents[level - 1] if level else root
        for part in filter(None, name.split(".")):
            path = path / part
            found |= {path.with_suffix(".py"), path / "__init__.py"}
    return [module for module in found if module.is_file()]


def imports(tree: ast.Module) -> Iterator[tuple[int, str]]:
    """For each thing that is imported, its number of leading dots and its full name."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((0, alias.name) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from ((node.level, f"{node.module or ''}.{alias.name}") for alias in node.names)


@cache
def _meaning(file: Path, source: bytes) -> str:
    return digest([file.name, _outline(_tree(file, source)) if file.suffix == ".py" else source.hex()])


def _outline(node: object) -> object:
    """A syntax tree without docstrings. Unlike `ast.dump`, it leaves out the empty fields that newer Pythons add."""
    if isinstance(node, list):
        return [_outline(item) for item in node]
    if not isinstance(node, ast.AST):
        return repr(node)
    fields = dict(ast.iter_fields(node))
    if isinstance(node, DOCUMENTED) and ast.get_docstring(node, clean=False) is not None:
        fields["body"] = node.body[1:]
    return type(node).__name__, {name: _outline(value) for name, value in fields.items() if value not in (None, [])}
