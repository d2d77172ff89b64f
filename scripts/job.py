"""What every rule's script shares: its inputs and parameters, its log, and output that is whole or absent."""

import json
import logging
import os
import resource
import shutil
import sys
import time
import uuid
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

# Run the library that lies beside this file, as the Snakefile does, even if another copy is installed.
sys.path.insert(0, str(Path(__file__).parent))

from sensecomp.errors import InputError

# Snakemake appends its own packages to the path. They are not the pinned ones, and would hide a missing one.
if Path(sys.prefix, "conda-meta").is_dir() and "snakemake" in sys.modules:
    sys.path[1:] = [entry for entry in sys.path if Path(entry).is_relative_to(sys.prefix)]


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


def run(main: Callable[[Job], None]) -> None:
    """Call `main` with a scratch folder, and move what it wrote into place once it has succeeded."""
    snakemake = sys.modules["__main__"].snakemake
    logging.basicConfig(filename=snakemake.log[0], filemode="w", format="%(asctime)s %(message)s")
    logging.getLogger("sensecomp").setLevel(logging.INFO)
    logging.captureWarnings(True)
    first = Path(snakemake.output[0])
    scratch = first.parent / f".{first.name}.{uuid.uuid4().hex}.partial"
    try:
        scratch.mkdir()
        started = time.time()
        main(Job(snakemake, dict(snakemake.params.step["params"]), scratch))
        if snakemake.output.get("folder"):
            record = {**snakemake.params.step, "cost": _cost(started), "packages": _packages()}
            (scratch / "step.json").write_text(json.dumps(record, indent=1), "utf-8")
            scratch.rename(first)
        else:  # a named run's own files
            for path in scratch.iterdir():
                os.replace(path, first.parent / path.name)
    except Exception as error:
        logging.exception("%s failed", snakemake.rule)
        if isinstance(error, InputError | OSError):
            sys.exit(f"\nError in {snakemake.rule}: {error}\n")
        raise
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def _cost(started: float) -> dict[str, float]:
    usage = resource.getrusage(resource.RUSAGE_SELF)
    return {
        "seconds": round(time.time() - started, 2),
        "cpu_seconds": round(usage.ru_utime + usage.ru_stime, 2),
        "peak_mb": round(usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)),
    }


def _packages() -> list[str]:
    """The conda packages that this job really had, as name-version-build."""
    return sorted(path.stem for path in Path(sys.prefix, "conda-meta").glob("*.json"))
