from job import Job, run
from sensecomp.evaluate.bootstrap import save_scores
from sensecomp.evaluate.sense_experiment import score_assignments
from sensecomp.files.plain import read_json


def main(job: Job) -> None:
    models = []
    for model in job.settings["models"]:
        batches = (read_json(folder / "labels.json") for folder in job.inputs("assignments", model=model["name"]))
        models.append((model["name"], model["settings"], {w: found for batch in batches for w, found in batch.items()}))
    instances = read_json(job.input("instances") / "instances.json")
    rows, values = score_assignments(instances, models, **job.settings["bootstrap"])
    names = {"experiment": job.settings["experiment"], "dataset": job.settings["dataset"]}
    save_scores([names | row for row in rows], values, job.out)


if __name__ == "__main__":
    run(main)
