from job import Job, run
from sensecomp.benchmarks.ratings import load_ratings, read_ratings, without
from sensecomp.files.plain import write_json


def main(job: Job) -> None:
    path = job.input("source") / "files" / job.settings["file"] if "file" in job.settings else job.files[0]
    ratings = read_ratings(path, job.settings["format"], **job.settings["options"])
    tests = [rating for folder in job.inputs("without") for rating in load_ratings(folder)]
    write_json(job.out / "ratings.json", without(ratings, tests))


if __name__ == "__main__":
    run(main)
