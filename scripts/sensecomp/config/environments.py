"""Our conda environments, with what a config's methods and spaCy model add to them."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import yaml

from sensecomp.errors import InputError
from sensecomp.files.atomic import whole_or_absent
from sensecomp.files.digests import digest


@cache
def read_environment(text: bytes) -> dict[str, list]:
    environment = yaml.safe_load(text)
    return {"channels": list(environment.get("channels", [])), "dependencies": list(environment["dependencies"])}


def extended(base: Path, added: Sequence[Path], packages: Sequence[str]) -> Path:
    """One of our environments with more in it. Our pins stay, so that the library gives the same results."""
    if not added and not packages:
        return base
    channels: list[str] = []
    needs: list[str | dict] = list(packages)
    for file in (base, *added):
        try:
            part = read_environment(file.read_bytes())
        except (yaml.YAMLError, KeyError, AttributeError, TypeError):
            raise InputError(f"{file} is not a conda environment. Write YAML with a list of `dependencies`.") from None
        channels += part["channels"]
        needs += part["dependencies"]
    if all(need in part["dependencies"] for need in needs) and set(channels) == set(part["channels"]):
        return file  # the last has it all
    dependencies: list = sorted({need for need in needs if isinstance(need, str)})
    if pip := sorted({package for need in needs if isinstance(need, dict) for package in need.get("pip", [])}):
        dependencies += ["pip", {"pip": pip}]
    environment = {"channels": list(dict.fromkeys(channels)), "dependencies": dependencies}
    if not (file := Path(f"results/store/envs/{digest(environment)}.yaml").absolute()).exists():
        file.parent.mkdir(parents=True, exist_ok=True)
        with whole_or_absent(file) as scratch:
            scratch.write_text(yaml.safe_dump(environment), "utf-8")
    return file
