"""One of our conda environments, with a user's packages added."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import yaml

from sensecomp.files.atomic import whole_or_absent
from sensecomp.files.digests import digest

FOLDER = Path("results/store/envs")


def extended(base: Path, additions: Sequence[Mapping[str, Any]]) -> Path:
    """Our pins stay, so that the library gives the same results."""
    if not any(additions):
        return base
    parts = [yaml.safe_load(base.read_bytes()), *additions]
    channels, needs = ([item for part in parts for item in part.get(key, [])] for key in ("channels", "dependencies"))
    pip = sorted({package for need in needs if isinstance(need, dict) for package in need.get("pip", [])})
    conda = sorted({need for need in needs if isinstance(need, str)} | ({"pip"} if pip else set()))
    environment = {"channels": list(dict.fromkeys(channels)), "dependencies": [*conda, *[{"pip": pip}] * bool(pip)]}
    if not (file := (FOLDER / f"{digest(environment)}.yaml").absolute()).exists():
        FOLDER.mkdir(parents=True, exist_ok=True)
        with whole_or_absent(file) as scratch:
            scratch.write_text(yaml.safe_dump(environment), "utf-8")
    return file
