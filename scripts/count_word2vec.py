import numpy as np

from job import Job, run
from sensecomp.baselines.word2vec import train
from sensecomp.corpus import Corpus


def main(job: Job) -> None:
    np.save(job.out / "vectors.npy", train(Corpus(job.input("corpus")), **job.settings))


if __name__ == "__main__":
    run(main)
