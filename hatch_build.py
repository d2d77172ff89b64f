"""Puts the Snakefile and the rules' scripts in the wheel. pyproject.toml can map only whole folders."""

from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Scripts(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        for file in [root / "Snakefile", *root.glob("scripts/*.py")] if version != "editable" else ():
            build_data["force_include"][str(file)] = f"sensecomp/workflow/{file.relative_to(root).as_posix()}"
