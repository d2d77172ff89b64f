"""What every rule's script shares: its inputs and settings, its log, and output that is whole or absent."""

import errno
import logging
import os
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
from sensecomp.files.digests import bytes_digest, data_digest
from sensecomp.files.plain import write_json
from sensecomp.store.steps import RECORD, step_record

# Snakemake appends its own packages to the path. They are not the pinned ones, and would hide a missing one.
if Path(sys.prefix, "conda-meta").is_dir() and hasattr(sys.modules["__main__"], "snakemake"):
    sys.path[1:] = [entry for entry in sys.path if Path(entry).is_relative_to(sys.prefix)]
os.environ["NUMBA_NUM_THREADS"] = os.environ.get("OMP_NUM_THREADS", "1")  # Snakemake sets only BLAS's

FULL = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


@dataclass
class Job:
    snakemake: Any
    settings: dict[str, Any]  # of the rule's `choice`
    files: list[Path]  # the user's own that it reads
    out: Path  # the folder to write in

    def inputs(self, name: str, /, **row: str) -> list[Path]:
        """The inputs called `name`, or none. With `row`, only those whose row in the choice has these values."""
        found = self.snakemake.input.get(name) or []
        paths = [Path(found)] if isinstance(found, str) else list(map(Path, found))
        if not row:
            return paths
        rows = self.snakemake.params.choice.rows.get(name, [])
        return [path for path, its in zip(paths, rows, strict=True) if row.items() <= its.items()]

    def input(self, name: str, /, **row: str) -> Path:
        return self.inputs(name, **row)[0]


def run(main: Callable[[Job], None]) -> None:
    """Call `main` with a scratch folder, and move what it wrote into place once it has succeeded.

    A step in the store is that one folder. A rule that writes a run's own files has an output called `record`.
    """
    snakemake, script = sys.modules["__main__"].snakemake, Path(str(sys.modules["__main__"].__file__))
    logging.basicConfig(filename=snakemake.log[0], filemode="w", format="%(asctime)s %(message)s")
    logging.getLogger("sensecomp").setLevel(logging.INFO)
    logging.captureWarnings(True)
    logging.raiseExceptions = False  # a log on a full disk must not hide the cause
    first, choice, started = Path(snakemake.output[0]), snakemake.params.choice, time.time()
    record, files = snakemake.output.get("record"), list(map(Path, choice.files))
    try:
        assert script.name in {Path(file).name for file in choice.code}, "the choice's hash must cover its script"
        with scratch_beside(first) if record else whole_or_absent(first) as scratch:
            scratch.mkdir()
            main(Job(snakemake, dict(choice.settings), files, scratch))
            if bytes_digest(map(Path, choice.code)) != choice.code_digest or data_digest(files) != choice.files_digest:
                raise InputError("Code or data that this step reads was edited after the run began. Run it again.")
            step = step_record(snakemake.rule, script, choice, list(snakemake.input), started)
            write_json(scratch / (Path(record).name if record else RECORD), step)
            if record:
                for path in map(Path, snakemake.output):  # the record is declared last
                    remove(path)
                    (scratch / path.name).replace(path)
    except (InputError, OSError) as error:
        # NumPy reports a short write without its cause.
        full = isinstance(error, OSError) and (error.errno in FULL or "requested and" in str(error))
        remedy = f" There is no room for {first}. Free some (see `sensecomp prune`) and run again." if full else ""
        logging.error("%s%s", error, remedy)
        sys.exit(f"\nError in {snakemake.rule}: {error}{remedy}\n")
    except Exception:
        logging.exception("%s failed", snakemake.rule)
        raise
