import os
from pathlib import Path

from job import Job, run
from sensecomp.fetch.sources import fetch


def main(job: Job) -> None:
    # Not a parameter: the digest makes the result the same wherever the files come from.
    mirror = job.snakemake.config["mirror"] or os.environ.get("SENSECOMP_MIRROR")
    fetch(
        job.settings["name"], job.settings["source"], Path(mirror).expanduser() if mirror else None, job.out / "files"
    )


if __name__ == "__main__":
    run(main)
