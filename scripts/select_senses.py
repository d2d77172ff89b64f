from job import Job, run
from sensecomp.corpus import Corpus
from sensecomp.corpus.vocabulary import load_phrases
from sensecomp.count.relations import Relations
from sensecomp.count.space import Space
from sensecomp.induce.senses import Inventory
from sensecomp.model.methods import find_method
from sensecomp.select.benchmark import select_all


def main(job: Job) -> None:
    space = Space(Corpus(job.input("corpus")), job.input("space"))
    senses = Inventory(space, job.input("inventory")) if job.inputs("inventory") else None
    relations = Relations(space.corpus, job.input("relations")) if job.inputs("relations") else None
    selector = find_method("select", job.params.pop("selector"), space=space, senses=senses, relations=relations)
    select_all(load_phrases(job.input("phrases")), selector, space, job.out, **job.params)


if __name__ == "__main__":
    run(main)
