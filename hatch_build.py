"""Puts the rules' scripts in the wheel. They share their folder with the library, which no static mapping can split."""

from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Scripts(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        for script in Path(self.root, "scripts").glob("*.py") if version != "editable" else ():
            build_data["force_include"][str(script)] = f"sensecomp/workflow/scripts/{script.name}"
