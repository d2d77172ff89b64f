from collections.abc import Iterator

from job import Job, run
from sensecomp.benchmarks.ratings import load_ratings, pairs_of
from sensecomp.compose.pairs import applies
from sensecomp.files.plain import write_tsv
from sensecomp.model.model import Model, predict
from sensecomp.model.selected import Selected, StoredSelections
from sensecomp.store.names import PREDICTIONS, setting_name


def rows(job: Job) -> Iterator[dict[str, str]]:
    pairs = pairs_of(load_ratings(job.input("ratings")))
    names = {"experiment": job.settings["experiment"], "dataset": job.snakemake.params.dataset}
    stored = {
        entry["name"]: StoredSelections(folder)
        for entry in job.settings["models"]
        for kind in ("selections", "word2vec", "transformer")
        for folder in job.inputs(kind, model=entry["name"])
    }

    def select(model: Model, text: str) -> Selected:
        return stored[model.name](setting_name(model.setting), text)

    for entry in job.settings["models"]:
        for model in Model.rows(entry["name"], entry["recipe"]):
            (predictions,) = predict([model], pairs, select)
            if not job.settings["if_they_apply"] or applies(predictions):
                yield from (names | row for row in predictions)


def main(job: Job) -> None:
    write_tsv(job.out / "predictions.tsv", PREDICTIONS, rows(job))


if __name__ == "__main__":
    run(main)
