import numpy as np

from job import Job, run
from sensecomp.corpus import Corpus
from sensecomp.corpus.text import load_text
from sensecomp.count.space import Space
from sensecomp.files.plain import read_json, write_json
from sensecomp.induce.instances import assign_instances
from sensecomp.induce.senses import in_batch


def main(job: Job) -> None:
    space, batch = Space(Corpus(job.input("corpus")), job.input("space")), int(job.snakemake.wildcards.batch)
    text, positions = load_text(job.input("instances"))
    targets = np.array([instance["target"] for instance in read_json(job.input("instances") / "instances.json")])
    inducers, lookup = job.settings["inducers"], job.settings["lookup"]
    for place, inducer in enumerate(inducers):
        if folders := job.inputs("encoders", place=str(place)):
            inducer["model"] = str(folders[0])
    found = {
        target: assign_instances(target, positions[targets == target], text, space, inducers, lookup)
        for target in np.unique(targets).tolist()
        if in_batch(target, batch, job.settings["batches"])
    }
    write_json(job.out / "labels.json", found)


if __name__ == "__main__":
    run(main)
