"""What every rule's script shares: its inputs and parameters, its log, and output that is whole or absent."""

import errno
import json
import logging
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

# Run the library that lies beside this file, as the Snakefile does, even if another copy is installed.
sys.path.insert(0, str(Path(__file__).parent))

from sensecomp.errors import InputError
from sensecomp.files.atomic import remove, scratch_beside, whole_or_absent
from sensecomp.files.digests import code_digest, data_digest
from sensecomp.files.locate import LIBRARY
from sensecomp.store.memory import peak_mb

# Snakemake appends its own packages to the path. They are not the pinned ones, and would hide a missing one.
if Path(sys.prefix, "conda-meta").is_dir() and hasattr(sys.modules["__main__"], "snakemake"):
    sys.path[1:] = [entry for entry in sys.path if Path(entry).is_relative_to(sys.prefix)]

FULL = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


@dataclass
class Job:
    snakemake: Any
    params: dict[str, Any]
    out: Path  # the folder to write in

    def inputs(self, name: str) -> list[Path]:
        """The inputs called `name`, or none."""
        found = self.snakemake.input.get(name) or []
        return [Path(path) for path in ([found] if isinstance(found, str) else found)]

    def input(self, name: str) -> Path:
        return self.inputs(name)[0]

    @property
    def files(self) -> list[Path]:
        """The user's own files that the step reads."""
        return list(self.snakemake.params.get("files") or [])


def run(main: Callable[[Job], None]) -> None:
    """Call `main` with a scratch folder, and move what it wrote into place once it has succeeded."""
    snakemake = sys.modules["__main__"].snakemake
    logging.basicConfig(filename=snakemake.log[0], filemode="w", format="%(asctime)s %(message)s")
    logging.getLogger("sensecomp").setLevel(logging.INFO)
    logging.captureWarnings(True)
    logging.raiseExceptions = False  # a log on a full disk must not hide the cause
    first, step, started = Path(snakemake.output[0]), snakemake.params.step, time.time()
    in_store = bool(snakemake.output.get("folder"))
    try:
        with (whole_or_absent if in_store else scratch_beside)(first) as scratch:
            scratch.mkdir()
            main(job := Job(snakemake, dict(step["params"]), scratch))
            _check_unchanged(job, step)
            record = {**step, "library": str(LIBRARY), "cost": _cost(started), "packages": _packages()}
            name = "step.json" if in_store else f".{step['rule']}.json"
            (scratch / name).write_text(json.dumps(record, indent=1), "utf-8")
            for path in () if in_store else sorted(scratch.iterdir(), reverse=True):  # the record last
                remove(first.parent / path.name)
                path.replace(first.parent / path.name)
    except (InputError, OSError) as error:
        # NumPy reports a short write without its cause.
        full = isinstance(error, OSError) and (error.errno in FULL or "requested and" in str(error))
        remedy = f" There is no room for {first}. Free some (see `sensecomp prune`) and run again." if full else ""
        logging.error("%s%s", error, remedy)
        sys.exit(f"\nError in {snakemake.rule}: {error}{remedy}\n")
    except Exception:
        logging.exception("%s failed", snakemake.rule)
        raise


def _check_unchanged(job: Job, step: dict[str, Any]) -> None:
    """The result would be stored under the key of what was there when the run was planned."""
    if code_digest(job.inputs("code")) != step["code"] or (job.files and data_digest(job.files) != step["files"]):
        raise InputError("Code or data that this step reads was edited after the run began. Run it again.")


def _cost(started: float) -> dict[str, float]:
    seconds = {"seconds": time.time() - started, "cpu_seconds": time.process_time()}
    return {**{name: round(value, 2) for name, value in seconds.items()}, "peak_mb": peak_mb()}


def _packages() -> list[str]:
    """The conda packages that this job really had, as name-version-build."""
    return sorted(path.stem for path in Path(sys.prefix, "conda-meta").glob("*.json"))
