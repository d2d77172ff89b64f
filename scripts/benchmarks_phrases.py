from job import Job, run
from sensecomp.annotate.phrases import PhraseReader
from sensecomp.benchmarks.ratings import load_ratings, phrases_of
from sensecomp.corpus import Corpus
from sensecomp.files.plain import write_json


def main(job: Job) -> None:
    read = PhraseReader(Corpus(job.input("corpus")), job.input("tagger"), **job.settings["lookup"])
    write_json(job.out / "phrases.json", {text: read(text) for text in phrases_of(load_ratings(job.input("ratings")))})


if __name__ == "__main__":
    run(main)
