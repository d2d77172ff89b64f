import logging
import sys

from job import Job, run
from sensecomp.corpus import Corpus
from sensecomp.count.relations import build_relations


def main(job: Job) -> None:
    if warning := build_relations(Corpus(job.input("corpus")), job.out, **job.settings):
        logging.warning(warning)
        print(f"Warning: {warning}", file=sys.stderr)


if __name__ == "__main__":
    run(main)
