from job import Job, run
from sensecomp.corpus import Corpus
from sensecomp.corpus.vocabulary import words_in
from sensecomp.count.space import Space
from sensecomp.induce.senses import Inventory, in_batch


def main(job: Job) -> None:
    corpus, batch = Corpus(job.input("corpus")), int(job.snakemake.wildcards.batch)
    inducer = job.settings["inducer"]
    if job.inputs("encoders"):
        inducer["model"] = str(job.input("encoders"))
    senses = Inventory(Space(corpus, job.input("space")), inducer)
    for word in words_in(job.inputs("phrases")):
        if in_batch(corpus.vocabulary.name(word), batch, job.settings["batches"]):
            senses.save(word, senses.induce(word), job.out)


if __name__ == "__main__":
    run(main)
