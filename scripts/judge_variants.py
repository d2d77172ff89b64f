from itertools import islice

from job import Job, run
from sensecomp.evaluate.bootstrap import load_scores
from sensecomp.evaluate.claims import judge
from sensecomp.files.plain import read_json, write_tsv
from sensecomp.store.names import CLAIMS, SCORES, VARIANT


def main(job: Job) -> None:
    folders, scores, verdicts = iter(job.inputs("scores")), [], []
    for variant, corpus in zip(job.params["variants"], job.inputs("corpora"), strict=True):
        about = variant | {"words": read_json(corpus / "corpus.json")["words"]}
        scored = [score for folder in islice(folders, variant["steps"]) for score in load_scores(folder)]
        rows, values = [row for row, _ in scored], [values for _, values in scored]
        scores += [about | row for row in rows]
        verdicts += [about | row for row in judge(job.params["claims"], rows, values)[0]]
    write_tsv(job.out / "robustness-scores.tsv", [*VARIANT, *SCORES], scores)
    write_tsv(job.out / "robustness.tsv", [*VARIANT, "id", *CLAIMS[CLAIMS.index("effect") : -2]], verdicts)


if __name__ == "__main__":
    run(main)
