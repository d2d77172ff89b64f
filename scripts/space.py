from job import Job, run
from sensecomp.corpus import Corpus
from sensecomp.count.space import build_space


def main(job: Job) -> None:
    build_space(Corpus(job.input("corpus")), job.out, **job.params)


if __name__ == "__main__":
    run(main)
