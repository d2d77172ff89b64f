import pandas as pd

from job import Job, run
from sensecomp.evaluate.sense_experiment import Answers, score_assignments
from sensecomp.evaluate.tables import save_scores
from sensecomp.files.plain import read_json


def main(job: Job) -> None:
    models = []
    for model in job.settings["models"]:
        batches = (read_json(folder / "labels.json") for folder in job.inputs("assignments", model=model["name"]))
        found = {word: assigned for batch in batches for word, assigned in batch.items()}
        models += [Answers.of(model["name"], setting, found, i) for i, setting in enumerate(model["settings"])]
    instances = pd.DataFrame(read_json(job.input("instances") / "instances.json"))
    names = {"experiment": job.settings["experiment"], "dataset": job.settings["dataset"]}
    save_scores(score_assignments(instances, models, **names, **job.settings["bootstrap"]), job.out)


if __name__ == "__main__":
    run(main)
