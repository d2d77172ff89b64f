from fnmatch import fnmatchcase

from job import Job, run
from sensecomp.annotate.clean import clean


def main(job: Job) -> None:
    files = list(job.files)
    for source in job.inputs("source"):
        found = sorted(path for path in (source / "files").rglob("*") if path.is_file())
        files += [path for path in found if fnmatchcase(path.relative_to(source).as_posix(), job.settings["files"])]
    clean(files, job.out, **job.settings["reading"])


if __name__ == "__main__":
    run(main)
