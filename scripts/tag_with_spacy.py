from job import Job, run
from sensecomp.annotate.paragraphs import read_shard
from sensecomp.annotate.sentences import save_shard
from sensecomp.annotate.teacher import as_annotation, load_spacy, tag_with_spacy


def main(job: Job) -> None:
    paragraphs = read_shard(job.inputs("texts"), job.params["shard"], job.params["shards"])
    tagged = tag_with_spacy(load_spacy(job.params["model"]), paragraphs["text"].to_pylist())
    save_shard(paragraphs, as_annotation(tagged), job.out)


if __name__ == "__main__":
    run(main)
