from job import Job, run
from sensecomp.files.plain import write_json


def main(job: Job) -> None:
    write_json(job.out / "inducer.json", job.params)


if __name__ == "__main__":
    run(main)
