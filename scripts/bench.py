import os
from pathlib import Path

from job import Job, run
from sensecomp.bench.annotation import treebank_accuracy
from sensecomp.bench.measure import compare
from sensecomp.files.plain import write_json


def main(job: Job) -> None:
    folders = {name: job.inputs(name) for name in ("texts", "tagger", "corpus", "kartsaklis")}
    stages = [compare(stage, folders) for stage in ("annotation", "counts", "svd", "ward", "graph")]
    treebank = os.environ.get("SENSECOMP_TREEBANK")
    accuracy = treebank_accuracy(Path(treebank), job.input("tagger")) if treebank else None
    write_json(job.out / "bench.json", {"stages": stages, "treebank": accuracy})


if __name__ == "__main__":
    run(main)
