from job import Job, run
from sensecomp.annotate.documents import list_documents


def main(job: Job) -> None:
    list_documents(job.inputs("texts"), job.out, metadata=job.files[0] if job.files else None, **job.settings)


if __name__ == "__main__":
    run(main)
