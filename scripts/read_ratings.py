from job import Job, run
from sensecomp.benchmarks.ratings import load_ratings, read_ratings, without
from sensecomp.files.plain import write_json


def main(job: Job) -> None:
    path = job.input("source") / "files" / job.params["file"] if "file" in job.params else job.files[0]
    ratings = read_ratings(path, job.params["format"], **job.params.get("options", {}))
    tests = [rating for folder in job.inputs("without") for rating in load_ratings(folder)]
    write_json(job.out / "ratings.json", without(ratings, tests))


if __name__ == "__main__":
    run(main)
