from job import Job, run
from sensecomp.benchmarks.ratings import load_ratings, phrases_of
from sensecomp.corpus import Corpus
from sensecomp.count.space import Space
from sensecomp.evaluate.diagnostics import diagnose
from sensecomp.evaluate.tables import read_table, save_scores
from sensecomp.induce.senses import Inventory
from sensecomp.model.selected import StoredSelections


def main(job: Job) -> None:
    space = Space(Corpus(job.input("corpus")), job.input("space"))
    senses = Inventory(space, job.snakemake.params.inducer, job.inputs("senses"))
    ratings, stored = load_ratings(job.input("ratings")), StoredSelections(job.input("selection"))
    selected = {text: stored(stored.settings[0], text) for text in phrases_of(ratings)}
    predictions = read_table(job.input("predictions") / "predictions.tsv")
    save_scores(diagnose(ratings, selected, predictions, senses, **job.settings), job.out)


if __name__ == "__main__":
    run(main)
