from job import Job, run
from sensecomp.corpus import Corpus
from sensecomp.count.relations import Relations
from sensecomp.count.space import Space
from sensecomp.evaluate.activation_example import activation_example
from sensecomp.files.plain import write_json


def main(job: Job) -> None:
    corpus = Corpus(job.input("corpus"))
    space, relations = Space(corpus, job.input("space")), Relations(corpus, job.input("relations"))
    write_json(job.out / "example.json", activation_example(space=space, relations=relations, **job.settings))


if __name__ == "__main__":
    run(main)
