from job import Job, run
from sensecomp.benchmarks.ratings import load_ratings
from sensecomp.corpus import Corpus
from sensecomp.count.space import Space
from sensecomp.evaluate.bootstrap import save_scores
from sensecomp.evaluate.diagnostics import diagnose
from sensecomp.files.plain import read_json, read_tsv
from sensecomp.induce.senses import Inventory


def main(job: Job) -> None:
    senses = Inventory(Space(Corpus(job.input("corpus")), job.input("space")), job.input("inventory"))
    selected = read_json(job.input("selection") / "selections.json")[0]["phrases"]
    predictions = read_tsv(job.input("predictions") / "predictions.tsv")
    save_scores(*diagnose(load_ratings(job.input("benchmark")), selected, predictions, senses, **job.params), job.out)


if __name__ == "__main__":
    run(main)
