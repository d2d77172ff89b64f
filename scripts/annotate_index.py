from job import Job, run
from sensecomp.annotate.index import build_corpus
from sensecomp.files.plain import read_json, write_json


def main(job: Job) -> None:
    cleaning = [read_json(text / "cleaning.json") for text in job.inputs("texts")]
    build_corpus(job.inputs("fast_shards") or job.inputs("spacy_shards"), cleaning, job.out, **job.settings)
    write_json(job.out / "files.json", [read_json(text / "files.json") for text in job.inputs("texts")])


if __name__ == "__main__":
    run(main)
