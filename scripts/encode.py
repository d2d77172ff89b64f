from sentence_transformers import SentenceTransformer

from job import Job, run
from sensecomp.baselines.phrases import save_phrases
from sensecomp.benchmarks.ratings import load_ratings, phrases_of
from sensecomp.store.names import plain


def main(job: Job) -> None:
    phrases = phrases_of(load_ratings(job.input("benchmark")))
    vectors = SentenceTransformer(job.params["model"], device="cpu").encode(list(map(plain, phrases)))
    save_phrases(vectors, {text: [] for text in phrases}, job.out)


if __name__ == "__main__":
    run(main)
