"""What a named run's folder records of its plan."""

import os
from pathlib import Path

from sensecomp.files.atomic import whole_or_absent
from sensecomp.files.plain import read_json, write_json
from sensecomp.plan.store import Store

PLANNED = ".planned.json"  # the manifest of the latest plan, finished or not
LONG_AGO = 10**9  # seconds since 1970


def opted_in(run: Path, file: str = "manifest.json") -> list[str]:
    """The opt-in targets that the run has had."""
    return read_json(run / file)["opted_in"] if (run / file).exists() else []


def is_current(store: Store, run: Path, rule: str) -> bool:
    """Whether this plan made the files that `rule` put in the run's folder."""
    record = run / f".{rule}.json"
    return record.exists() and store.find(rule).record.items() <= read_json(record).items()


def begin(store: Store, run: Path) -> None:
    """Record the plan, for cluster jobs and for `prune`, and set the file times by which Snakemake judges.

    Steps in the store all get one age, since they can't go stale, not even after a copy that shuffles their times.
    The run's own files become older still if another plan made them, which Snakemake can't tell without .snakemake/.
    """
    for step in store.steps.values():
        if (stamp := Path(step.path, ".snakemake_timestamp")).exists():
            os.utime(stamp, (LONG_AGO, LONG_AGO))
    run.mkdir(parents=True, exist_ok=True)
    with whole_or_absent(run / PLANNED) as scratch:
        write_json(scratch, store.find("collect").record["params"]["manifest"])
    for rule, name in (("collect", "manifest.json"), ("write_report", "report.html")):
        if (run / name).exists() and not is_current(store, run, rule):
            os.utime(run / name, (LONG_AGO - 60, LONG_AGO - 60))
