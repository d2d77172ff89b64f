import pyarrow.parquet as pq

from job import Job, run
from sensecomp.annotate.own_tags import token_table
from sensecomp.annotate.paragraphs import FILE
from sensecomp.annotate.teacher import export_rules, load_spacy, tag_with_spacy
from sensecomp.files.plain import write_json


def main(job: Job) -> None:
    paragraphs, nlp = pq.ParquetFile(job.input("sample") / FILE).read(), load_spacy(job.params["model"])
    first, last = (len(paragraphs) * (job.params["part"] + i) // job.params["parts"] for i in (0, 1))
    mine = paragraphs[first:last]
    own_tags = len(mine) and not mine["tokens"].null_count
    tagged = token_table(mine["tokens"]) if own_tags else tag_with_spacy(nlp, mine["text"].to_pylist())
    pq.write_table(tagged, job.out / "tagged.parquet")
    write_json(job.out / "tokeniser.json", export_rules(nlp.tokenizer))


if __name__ == "__main__":
    run(main)
