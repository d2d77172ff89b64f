"""The YAML files that come with the workflow."""

from functools import cache
from typing import Any

import yaml

from sensecomp.files.locate import workflow_root


@cache
def packaged(name: str) -> Any:
    """By its path from the Snakefile."""
    return yaml.safe_load((workflow_root() / name).read_bytes())
