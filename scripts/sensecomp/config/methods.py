"""The inducers, selectors and compositions that a config can name: ours and its plugins'.

Their source is read and not imported, since they may need packages that only their jobs have.
"""

import ast
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from sensecomp.errors import InputError
from sensecomp.files.locate import LIBRARY, workflow_root
from sensecomp.model.records import Method
from sensecomp.store.code import parse

TAKES = {"induce": ["word", "space", "rng"], "select": ["phrase"], "compose": ["vectors"]}
MAY_TAKE = {"induce": [], "select": ["space", "senses", "relations"], "compose": ["classes"]}


class Needs(NamedTuple):
    """What a method's file may state, in a dict called NEEDS."""

    environment: Path | None = None  # a conda environment, whose packages are added to its jobs'
    memory_mb: float = 0  # beyond its job's own
    threads: int = 1
    bytes_per_pair: float = 0  # for an inducer whose memory grows with the square of `max_contexts`


class Definition(NamedTuple):
    file: Path
    method: Method  # by which a job finds it
    takes: list[str]  # its positional parameters
    settings: dict[str, bool]  # its keyword-only parameters, and whether each must be given
    needs: Needs


def all_methods(config: Mapping[str, Any]) -> dict[str, dict[str, Definition]]:
    """By stage and name."""
    found = {stage: dict(_built_in(stage)) for stage in TAKES}
    for name, plugin in config["plugins"].items():
        for stage, defined in _plugin(
            f"plugins.{name}", {"file": plugin} if isinstance(plugin, str) else plugin
        ).items():
            if name in (*found[stage], "none"):
                raise InputError(f"Config key plugins.{name}: a built-in method has that name. Choose another.")
            found[stage][name] = defined
    return found


@cache
def _built_in(stage: str) -> dict[str, Definition]:
    """The modules of a stage that define a function with the stage's name."""
    found = (_read(file, stage, workflow_root() / "envs") for file in sorted((LIBRARY / stage).glob("*.py")))
    return {defined.file.stem: defined for defined in found if defined}


def _plugin(key: str, plugin: Mapping[str, Any]) -> dict[str, Definition]:
    """The config's word on its parameters and needs comes before the file's."""
    file, parameters = _file(f"Config key {key}.file", plugin["file"]), plugin.get("parameters", {})
    found = {stage: defined for stage in TAKES if (defined := _read(file, stage, file.parent))}
    if not found or file.suffix != ".py":
        raise InputError(f"Config key {key}: {file} must be a .py file with a function induce, select or compose.")
    for name in parameters:
        if not any(name in defined.settings for defined in found.values()):
            raise InputError(
                f"Config key {key}.parameters: {file} has no keyword-only parameter {name}. Put it after a *."
            )
    needs = {name: plugin[name] for name in ("memory_mb", "threads") if name in plugin}
    if plugin.get("environment"):
        needs["environment"] = _file(f"Config key {key}.environment", plugin["environment"])
    for stage, defined in found.items():
        optional = defined.takes[len(TAKES[stage]) :]
        if len(defined.takes) < len(TAKES[stage]) or set(optional) - set(MAY_TAKE[stage]):
            shape = ", ".join([*TAKES[stage], *(f"[{name}]" for name in MAY_TAKE[stage])])
            raise InputError(f"{file}: write the function as {stage}({shape}, *, your settings).")
        found[stage] = defined._replace(
            method={"file": plugin["file"], "parameters": parameters},
            settings={name: needed and name not in parameters for name, needed in defined.settings.items()},
            needs=defined.needs._replace(**needs),
        )
    return found


def _read(file: Path, stage: str, environments: Path) -> Definition | None:
    for node in parse(file).body:
        if isinstance(node, ast.FunctionDef) and node.name == stage:
            takes = [argument.arg for argument in node.args.args]
            needed = {name.arg: default is None for name, default in zip(node.args.kwonlyargs, node.args.kw_defaults)}
            return Definition(file, file.stem, takes, needed, _needs(file, environments))
    return None


def _needs(file: Path, environments: Path) -> Needs:
    for node in parse(file).body:
        match node:
            case ast.Assign([ast.Name("NEEDS")], value) | ast.AnnAssign(ast.Name("NEEDS"), _, ast.expr() as value):
                try:
                    needs = Needs(**ast.literal_eval(value))
                    if needs.environment:
                        needs = needs._replace(environment=_file(f"{file}, NEEDS", environments / needs.environment))
                    if (
                        isinstance(needs.threads, int)
                        and min(needs.threads - 1, needs.memory_mb, needs.bytes_per_pair) >= 0
                    ):
                        return needs
                except (TypeError, ValueError):
                    pass
                example = '{"environment": "needs.yaml", "memory_mb": 4000, "threads": 2}'
                raise InputError(f"{file}, line {node.lineno}: write NEEDS with plain values, such as {example}.")
    return Needs()


def _file(place: str, name: str | Path) -> Path:
    if not (file := Path(name).expanduser().resolve()).is_file():
        raise InputError(f"{place}: there is no file {file}. Correct it.")
    return file
