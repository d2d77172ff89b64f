from job import Job, run
from sensecomp.evaluate.ratings import READERS, save_ratings


def main(job: Job) -> None:
    path = job.input("source") / "files" / job.params["file"] if "file" in job.params else job.files[0]
    save_ratings(list(READERS[job.params["format"]](path, **job.params.get("options", {}))), path, job.out)


if __name__ == "__main__":
    run(main)
