from job import Job, run
from sensecomp.annotate.phrases import PhraseReader
from sensecomp.benchmarks.ratings import load_ratings, phrases_of
from sensecomp.corpus import Corpus
from sensecomp.files.plain import write_json


def main(job: Job) -> None:
    corpus = Corpus(job.input("corpus"))
    read = PhraseReader(corpus, job.input("tagger")).together(phrases_of(load_ratings(job.input("ratings"))))
    phrases = {
        text: [corpus.vocabulary.resolve(name, **job.settings["lookup"]) for name in names]
        for text, names in read.items()
    }
    write_json(job.out / "phrases.json", phrases)


if __name__ == "__main__":
    run(main)
