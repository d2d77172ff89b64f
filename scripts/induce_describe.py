from job import Job, run
from sensecomp.corpus import Corpus
from sensecomp.corpus.vocabulary import words_in
from sensecomp.count.space import Space
from sensecomp.files.plain import write_json
from sensecomp.induce.describe import describe
from sensecomp.induce.senses import Inventory


def main(job: Job) -> None:
    corpus = Corpus(job.input("corpus"))
    senses = Inventory(Space(corpus, job.input("space")), job.snakemake.params.inducer, job.inputs("senses"))
    words = sorted(words_in(job.inputs("phrases")), key=corpus.vocabulary.name)
    write_json(job.out / "senses.json", [describe(word, senses(word), corpus) for word in words])


if __name__ == "__main__":
    run(main)
