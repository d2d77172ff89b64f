from job import Job, run
from sensecomp.corpus import Corpus
from sensecomp.count.relations import build_relations


def main(job: Job) -> None:
    build_relations(Corpus(job.input("corpus")), job.out, **job.settings)


if __name__ == "__main__":
    run(main)
