from job import Job, run
from sensecomp.corpus import Corpus
from sensecomp.count.space import Space
from sensecomp.evaluate.sense_example import sense_example
from sensecomp.files.plain import write_json
from sensecomp.induce.senses import Inventory


def main(job: Job) -> None:
    inventory = Inventory(Space(Corpus(job.input("corpus")), job.input("space")), job.snakemake.params.inducer)
    write_json(job.out / "example.json", sense_example(job.settings["word"], inventory))


if __name__ == "__main__":
    run(main)
