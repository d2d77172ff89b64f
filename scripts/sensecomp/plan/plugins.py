"""Users' own inducers, selectors and compositions, beside ours."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from sensecomp.errors import InputError
from sensecomp.plan.code import STAGES, Method, method_in, methods, with_imports

TAKES = {"induce": ["word", "space", "rng"], "select": ["phrase"], "compose": ["vectors"]}
MAY_TAKE = {"induce": [], "select": ["space", "senses", "relations"], "compose": ["classes"]}


def all_methods(config: Mapping[str, Any]) -> dict[str, dict[str, Method]]:
    """By stage and name."""
    found = {stage: dict(methods(stage)) for stage in STAGES}
    for name, plugin in config["plugins"].items():
        for stage, method in _read(f"plugins.{name}", {"file": plugin} if isinstance(plugin, str) else plugin).items():
            if name in (*found[stage], "none"):
                raise InputError(f"Config key plugins.{name}: a built-in method has that name. Choose another.")
            found[stage][name] = method
    return found


def _read(key: str, plugin: Mapping[str, Any]) -> dict[str, Method]:
    file, parameters = _file(f"{key}.file", plugin["file"]), plugin.get("parameters", {})
    try:
        with_imports([file])
        found = {stage: method for stage in STAGES if (method := method_in(file, stage))}
    except SyntaxError as error:
        raise InputError(f"{error.filename}, line {error.lineno}: {error.msg}. Mend it.") from None
    if not found or file.suffix != ".py":
        raise InputError(f"Config key {key}: {file} must be a .py file with a function induce, select or compose.")
    for name in parameters.keys() - {name for method in found.values() for name in method.settings}:
        raise InputError(f"Config key {key}.parameters: {file} has no keyword-only parameter {name}. Put it after a *.")
    for stage, method in found.items():
        if len(method.takes) < len(TAKES[stage]) or {*method.takes[len(TAKES[stage]) :]} - {*MAY_TAKE[stage]}:
            shape = ", ".join([*TAKES[stage], *(f"[{name}]" for name in MAY_TAKE[stage])])
            raise InputError(f"{file}: write the function as {stage}({shape}, *, your settings).")
    packages = _environment(_file(f"{key}.environment", plugin["environment"])) if plugin.get("environment") else {}
    return {
        stage: method._replace(
            settings={name: needed and name not in parameters for name, needed in method.settings.items()},
            spec={"file": plugin["file"], "parameters": parameters, "packages": packages},
            packages=packages,
        )
        for stage, method in found.items()
    }


def _file(key: str, name: str) -> Path:
    if not (file := Path(name).expanduser().resolve()).is_file():
        raise InputError(f"Config key {key}: there is no file {file}. Correct it.")
    return file


def _environment(file: Path) -> dict[str, list[Any]]:
    try:
        environment = yaml.safe_load(file.read_bytes())
        return {"channels": list(environment.get("channels", [])), "dependencies": [*environment["dependencies"]]}
    except (yaml.YAMLError, KeyError, AttributeError, TypeError):
        raise InputError(f"{file} is not a conda environment. Write YAML with a list of `dependencies`.") from None
