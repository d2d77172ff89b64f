from sentence_transformers import SentenceTransformer

from job import Job, run
from sensecomp.benchmarks.ratings import load_ratings, phrases_of
from sensecomp.model.selected import as_whole, save_selected
from sensecomp.store.names import plain


def main(job: Job) -> None:
    phrases = phrases_of(load_ratings(job.input("ratings")))
    model = SentenceTransformer(str(job.input("model")), device="cpu", local_files_only=True)
    vectors = model.encode(list(map(plain, phrases)))
    save_selected((("", text, as_whole(vector)) for text, vector in zip(phrases, vectors)), job.out)


if __name__ == "__main__":
    run(main)
