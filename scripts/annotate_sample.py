import pyarrow.parquet as pq

from job import Job, run
from sensecomp.annotate.paragraphs import FILE, sample_paragraphs


def main(job: Job) -> None:
    sample = sample_paragraphs(job.inputs("texts"), job.settings["words"], job.settings["seed"])
    pq.write_table(sample, job.out / FILE)


if __name__ == "__main__":
    run(main)
