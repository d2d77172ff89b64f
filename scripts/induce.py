from job import Job, run
from sensecomp.corpus import Corpus
from sensecomp.count.space import Space
from sensecomp.evaluate.ratings import load_ratings, phrases_of
from sensecomp.files import write_json
from sensecomp.induce.senses import Inventory, in_batch


def main(job: Job) -> None:
    corpus = Corpus(job.input("corpus"))
    senses = Inventory(Space(corpus, job.input("space")), job.input("inventory"))
    names = {name for phrase in phrases_of(load_ratings(job.input("benchmark"))) for name in phrase.split()}
    found = {corpus.vocabulary.resolve(name, **job.params["lookup"])[0] for name in names}
    words = {corpus.vocabulary.name(word): word for word in found if word is not None}
    mine = sorted(name for name in words if in_batch(name, job.params["batch"], job.params["batches"]))
    write_json(job.out / "sizes.json", {name: senses(words[name]).sizes.tolist() for name in mine})


if __name__ == "__main__":
    run(main)
