from job import Job, run
from sensecomp.evaluate.bootstrap import load_scores
from sensecomp.evaluate.claims import judge
from sensecomp.files.plain import read_json, read_tsv, write_tsv
from sensecomp.store.names import CLAIMS, SCORES, VARIANT


def main(job: Job) -> None:
    scores, verdicts = [], []
    for variant in job.settings["variants"]:
        name = variant["variant"]
        about = variant | {"words": read_json(job.input("corpora", variant=name) / "corpus.json")["words"]}
        folders = job.inputs("scores", variant=name) + job.inputs("sense_scores", variant=name)
        scored = [score for folder in folders for score in load_scores(folder)]
        rows, values = [row for row, _ in scored], [values for _, values in scored]
        scores += [about | row for row in rows]
        verdicts += [about | row for row in judge(job.settings["claims"], rows, values)[0]]
    write_tsv(job.out / "robustness-scores.tsv", [*VARIANT, *SCORES], scores)
    write_tsv(job.out / "robustness.tsv", [*VARIANT, "id", *CLAIMS[CLAIMS.index("effect") : -2]], verdicts)
    diagnoses = (row for folder in job.inputs("diagnoses") for row in read_tsv(folder / "scores.tsv"))
    write_tsv(job.out / "diagnostics.tsv", SCORES, diagnoses)


if __name__ == "__main__":
    run(main)
