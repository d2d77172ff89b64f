from job import Job, run
from sensecomp.corpus import Corpus
from sensecomp.count.space import Space
from sensecomp.evaluate.ratings import load_ratings, phrases_of
from sensecomp.files import write_json
from sensecomp.induce.describe import describe
from sensecomp.induce.senses import Inventory


def main(job: Job) -> None:
    corpus = Corpus(job.input("corpus"))
    senses = Inventory(Space(corpus, job.input("space")), job.input("inventory"))
    phrases = [phrase for benchmark in job.inputs("benchmarks") for phrase in phrases_of(load_ratings(benchmark))]
    words = corpus.vocabulary.words_in(phrases, job.params["lookup"]).values()
    write_json(job.out / "senses.json", [describe(word, senses(word), corpus) for word in words])


if __name__ == "__main__":
    run(main)
