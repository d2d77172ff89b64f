"""How Snakemake learns that a run's own files are out of date.

A path in the store changes with all that decides its content, but results/<name>/scores.tsv keeps its name. So each
rule that writes there has a request as an input, which is written anew unless the rule's record shows that very choice.
"""

import shlex
import time
from pathlib import Path

from sensecomp.errors import InputError
from sensecomp.files.plain import read_json


def is_current(record: Path, choice: str) -> bool:
    """Whether the job that left `record` ran for this choice, and its inputs are still there."""
    step = read_json(record) if record.exists() else {}
    return step.get("choice") == choice and all(Path(path).exists() for path in step["inputs"])


def request(record: Path, choice: str) -> Path:
    file = Path("results/store/requests", record.parent.name, f"{choice}.request")
    if not (file.exists() and is_current(record, choice)):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(f"{time.time()}\n")  # Snakemake passes over a newer file whose content is the same
        for result in record.parent.glob("*"):
            if result.is_file() and result.stat().st_mtime > file.stat().st_mtime + 2:
                raise InputError(
                    f"{result} is dated in the future, so it would pass for up to date. "
                    f"Run `touch {shlex.quote(str(record.parent))}/*`, and then this command again."
                )
    return file
