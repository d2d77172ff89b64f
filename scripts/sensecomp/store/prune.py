"""Remove from the store what no run uses."""

import re
from pathlib import Path

from sensecomp.errors import InputError
from sensecomp.files.atomic import remove
from sensecomp.files.plain import read_json
from sensecomp.plan.named import PLANNED
from sensecomp.store.lock import lock_store

STEP = re.compile(r"\w+-[0-9a-f]{12}|\.[0-9a-f]{32}\.partial")


def prune(results: Path, dry_run: bool = False) -> tuple[list[Path], int]:
    """The steps that no run has used or planned, with the scraps of killed jobs, and their size in bytes."""
    store = results / "store"
    if not store.is_dir():
        raise InputError(f"There is no {store} here. Go to the folder in which you run the workflow.")
    lock_store(store)
    manifests = [*results.glob("*/manifest.json"), *results.glob(f"*/{PLANNED}")]
    used = {Path(step).name for manifest in manifests for step in read_json(manifest)["steps"]}
    found = [*store.glob("*/*"), *store.glob("induce/*/.*.partial"), *results.glob("*/.*.partial")]
    unused = sorted(
        path for path in found if STEP.fullmatch(name := path.name.removesuffix(".log")) and name not in used
    )
    size = sum(file.stat().st_size for path in unused for file in (path, *path.rglob("*")) if file.is_file())
    for path in () if dry_run else unused:
        if path.exists():  # it may have been inside another
            remove(path.rename(path.with_name(f".{'0' * 32}.partial")))  # so that a kill leaves no half step
    return unused, size
