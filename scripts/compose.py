from job import Job, run
from sensecomp.benchmarks.ratings import load_ratings, pairs_of
from sensecomp.compose.pairs import Composition, applies, predict
from sensecomp.files.plain import write_tsv
from sensecomp.store.names import PREDICTIONS


def main(job: Job) -> None:
    pairs = pairs_of(load_ratings(job.input("benchmark")))
    rows = (
        {"experiment": job.params["experiment"], "dataset": job.params["dataset"], "model": model, **row}
        for (model, compositions), selected in zip(job.params["models"], job.inputs("selections"), strict=True)
        for composition in compositions
        for predictions in predict(pairs, selected, Composition(*composition))
        if not job.params["if_they_apply"] or applies(predictions)
        for row in predictions
    )
    write_tsv(job.out / "predictions.tsv", PREDICTIONS, rows)


if __name__ == "__main__":
    run(main)
