"""Where each rule writes, and the script and environment that it names."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from sensecomp.files.locate import workflow_root
from sensecomp.plan.code import STAGES, methods, outside_imports, with_imports


class RuleFiles(NamedTuple):
    prefix: str  # of its folder in the store, before the key; empty for a named run's own files
    script: Path
    environment: Path


@cache
def rule_files() -> dict[str, RuleFiles]:
    """Read from the text of rules/*.smk, which stays the same when another workflow imports and renames the rules."""
    folder, found = workflow_root() / "rules", {}
    for file in folder.glob("*.smk"):
        for name, body in re.findall(r"(?m)^rule (\w+):\n((?: .*\n)+)", file.read_text("utf-8")):
            paths = dict(re.findall(r'(script|conda):\s+.*"(\.\./.+)"', body))
            prefix = re.search(r'directory\("(results/store/.+)\{key\}"\)', body)
            if "script" in paths:
                script, environment = ((folder / paths[key]).resolve() for key in ("script", "conda"))
                found[name] = RuleFiles(prefix[1] if prefix else "", script, environment)
    return found


def imported_in(environment: str) -> list[str]:
    """The modules from outside the project that an environment's scripts import, through the library too."""
    files = [rule.script for rule in rule_files().values() if rule.environment.stem == environment]
    if environment == "model":  # its scripts find these by name
        files += [method.file for stage in STAGES for method in methods(stage).values()]
    return sorted({name for file in with_imports(files) for name in outside_imports(file)})
