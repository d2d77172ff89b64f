from fnmatch import fnmatchcase

from job import Job, run
from sensecomp.annotate.clean import clean


def main(job: Job) -> None:
    files, names = list(job.files), list[str]()
    for source in job.inputs("source"):
        found = sorted(path for path in (source / "files").rglob("*") if path.is_file())
        files += [path for path in found if fnmatchcase(path.relative_to(source).as_posix(), job.settings["files"])]
        names += [path.relative_to(source / "files").as_posix() for path in files[len(names) :]]
    clean(files, job.out, names=names, **job.settings["reading"])


if __name__ == "__main__":
    run(main)
