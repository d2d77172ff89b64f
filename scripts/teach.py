import pyarrow.parquet as pq

from job import Job, run
from sensecomp.annotate.teacher import export_rules, load_spacy, tag_with_spacy
from sensecomp.files import read_json, write_json


def main(job: Job) -> None:
    paragraphs, nlp = read_json(job.input("sample") / "paragraphs.json"), load_spacy(job.params["model"])
    first, last = (len(paragraphs) * (job.params["part"] + i) // job.params["parts"] for i in (0, 1))
    pq.write_table(tag_with_spacy(nlp, paragraphs[first:last]), job.out / "tagged.parquet")
    write_json(job.out / "tokeniser.json", export_rules(nlp.tokenizer))


if __name__ == "__main__":
    run(main)
