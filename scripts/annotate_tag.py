from job import Job, run
from sensecomp.annotate.own_tags import annotate
from sensecomp.annotate.paragraphs import read_shard
from sensecomp.annotate.sentences import save_shard
from sensecomp.annotate.tagger import Tagger


def main(job: Job) -> None:
    paragraphs = read_shard(job.inputs("texts"), int(job.snakemake.wildcards.shard), job.settings["shards"])
    save_shard(paragraphs, annotate(paragraphs, Tagger.load(job.input("tagger"))), job.out)


if __name__ == "__main__":
    run(main)
