from sentence_transformers import SentenceTransformer

from job import Job, run
from sensecomp.baselines.phrases import save_phrases
from sensecomp.files import read_json
from sensecomp.names import plain


def main(job: Job) -> None:
    phrases = sorted({text for rating in read_json(job.input("benchmark") / "ratings.json") for text in rating[:2]})
    vectors = SentenceTransformer(job.params["model"], device="cpu").encode(list(map(plain, phrases)))
    save_phrases(vectors, {text: [] for text in phrases}, job.out)


if __name__ == "__main__":
    run(main)
