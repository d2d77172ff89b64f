from job import Job, run
from sensecomp.fetch.models import fetch_transformer


def main(job: Job) -> None:
    fetch_transformer(job.settings["model"], job.settings["revision"], job.out)


if __name__ == "__main__":
    run(main)
