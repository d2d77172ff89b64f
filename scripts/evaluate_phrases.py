from job import Job, run
from sensecomp.benchmarks.ratings import load_ratings
from sensecomp.evaluate.bootstrap import save_scores
from sensecomp.evaluate.phrases import score_predictions
from sensecomp.files.plain import read_tsv


def main(job: Job) -> None:
    predictions = read_tsv(job.input("predictions") / "predictions.tsv")
    save_scores(*score_predictions(predictions, load_ratings(job.input("ratings")), **job.settings), job.out)


if __name__ == "__main__":
    run(main)
