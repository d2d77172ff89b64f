from job import Job, run
from sensecomp.evaluate.bootstrap import save_scores
from sensecomp.evaluate.sense_experiment import score_assignments
from sensecomp.files.plain import read_json


def main(job: Job) -> None:
    batches = [read_json(folder / "labels.json") for folder in job.inputs("assignments")]
    each = len(batches) // max(len(job.params["models"]), 1)
    models = [
        (name, settings, {word: found for batch in batches[i * each : (i + 1) * each] for word, found in batch.items()})
        for i, (name, settings) in enumerate(job.params["models"])
    ]
    instances = read_json(job.input("instances") / "instances.json")
    rows, values = score_assignments(instances, models, **job.params["bootstrap"])
    names = {"experiment": job.params["experiment"], "dataset": job.params["dataset"]}
    save_scores([names | row for row in rows], values, job.out)


if __name__ == "__main__":
    run(main)
