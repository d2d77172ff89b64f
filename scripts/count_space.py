from job import Job, run
from sensecomp.corpus import Corpus
from sensecomp.count.block import build_space
from sensecomp.count.outside import build_outside
from sensecomp.count.space import build_blend


def main(job: Job) -> None:
    if parts := job.inputs("parts"):
        build_blend(parts, job.out, **job.settings)
    elif job.files:
        build_outside(Corpus(job.input("corpus")), job.files[0], job.out, **job.settings)
    else:
        build_space(Corpus(job.input("corpus")), job.out, **job.settings)


if __name__ == "__main__":
    run(main)
