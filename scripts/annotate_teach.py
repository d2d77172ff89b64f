import pyarrow.parquet as pq

from job import Job, run
from sensecomp.annotate.own_tags import token_table
from sensecomp.annotate.paragraphs import FILE
from sensecomp.annotate.teacher import export_rules, load_spacy, tag_with_spacy
from sensecomp.files.plain import write_json


def main(job: Job) -> None:
    paragraphs, nlp = pq.ParquetFile(job.input("sample") / FILE).read(), load_spacy(job.settings["model"])
    lesson, lessons = int(job.snakemake.wildcards.lesson), job.settings["lessons"]
    mine = paragraphs[len(paragraphs) * lesson // lessons : len(paragraphs) * (lesson + 1) // lessons]
    own_tags = len(mine) and not mine["tokens"].null_count
    tagged = token_table(mine["tokens"]) if own_tags else tag_with_spacy(nlp, mine["text"].to_pylist())
    pq.write_table(tagged, job.out / "tagged.parquet")
    write_json(job.out / "tokeniser.json", export_rules(nlp.tokenizer))


if __name__ == "__main__":
    run(main)
