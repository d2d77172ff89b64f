from job import Job, run
from sensecomp.benchmarks.ratings import load_ratings
from sensecomp.evaluate.phrases import score_predictions
from sensecomp.evaluate.tables import read_table, save_scores


def main(job: Job) -> None:
    predictions = read_table(job.input("predictions") / "predictions.tsv")
    save_scores(score_predictions(predictions, load_ratings(job.input("ratings")), **job.settings), job.out)


if __name__ == "__main__":
    run(main)
