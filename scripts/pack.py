from pathlib import Path

from job import Job, run
from sensecomp.fetch.mirror import pack


def main(job: Job) -> None:
    pack(job.input("source") / "files", job.out / Path(job.params["archive"]).name)


if __name__ == "__main__":
    run(main)
