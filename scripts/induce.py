from job import Job, run
from sensecomp.corpus import Corpus
from sensecomp.corpus.vocabulary import words_in
from sensecomp.count.space import Space
from sensecomp.files.plain import write_json
from sensecomp.induce.senses import Inventory, in_batch


def main(job: Job) -> None:
    corpus = Corpus(job.input("corpus"))
    senses = Inventory(Space(corpus, job.input("space")), job.input("inventory"))
    words = {corpus.vocabulary.name(word): word for word in words_in(job.inputs("phrases"))}
    mine = [name for name in words if in_batch(name, job.params["batch"], job.params["batches"])]
    write_json(job.out / "sizes.json", {name: senses(words[name]).sizes.tolist() for name in mine})


if __name__ == "__main__":
    run(main)
