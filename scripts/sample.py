from job import Job, run
from sensecomp.annotate.paragraphs import sample_paragraphs
from sensecomp.files import write_json


def main(job: Job) -> None:
    write_json(job.out / "paragraphs.json", sample_paragraphs(job.inputs("texts"), **job.params))


if __name__ == "__main__":
    run(main)
