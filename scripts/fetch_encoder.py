from job import Job, run
from sensecomp.fetch.models import load_encoder


def main(job: Job) -> None:
    for part in load_encoder(job.settings["model"], job.settings["revision"]):
        part.save_pretrained(job.out)


if __name__ == "__main__":
    run(main)
