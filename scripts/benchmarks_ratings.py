import logging

from job import Job, run
from sensecomp.benchmarks.ratings import load_ratings, read_ratings, tell, without
from sensecomp.files.plain import write_json


def main(job: Job) -> None:
    def say(message: str) -> None:
        logging.getLogger("sensecomp").info("%s", message)
        tell(message)
        # For the report. The step outlives a renaming of the file, so it goes by the benchmark's name.
        (job.out / "reading.txt").write_text(message.replace(path.name, job.settings["name"], 1), "utf-8")

    path = job.input("source") / "files" / job.settings["file"] if "file" in job.settings else job.files[0]
    ratings = read_ratings(path, job.settings["format"], say, **job.settings["options"])
    tests = [rating for folder in job.inputs("without") for rating in load_ratings(folder)]
    write_json(job.out / "ratings.json", without(ratings, tests))


if __name__ == "__main__":
    run(main)
