import pyarrow.parquet as pq

from job import Job, run
from sensecomp.annotate.paragraphs import FILE, sample_paragraphs


def main(job: Job) -> None:
    pq.write_table(sample_paragraphs(job.inputs("texts"), **job.params), job.out / FILE)


if __name__ == "__main__":
    run(main)
