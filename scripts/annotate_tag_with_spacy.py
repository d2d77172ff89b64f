from job import Job, run
from sensecomp.annotate.own_tags import annotate
from sensecomp.annotate.paragraphs import read_shard
from sensecomp.annotate.sentences import save_shard
from sensecomp.annotate.teacher import load_spacy, tag_with_spacy
from sensecomp.annotate.tokens import as_annotation


def main(job: Job) -> None:
    paragraphs = read_shard(job.inputs("texts"), int(job.snakemake.wildcards.shard), job.settings["shards"])
    nlp = load_spacy(job.settings["model"])
    annotation = annotate(paragraphs, lambda text: as_annotation(tag_with_spacy(nlp, text.to_pylist())))
    save_shard(paragraphs, annotation, job.out)


if __name__ == "__main__":
    run(main)
