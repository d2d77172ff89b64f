import shutil
from pathlib import Path

from job import Job, run
from sensecomp.evaluate.bootstrap import load_scores
from sensecomp.evaluate.claims import contrasts, judge
from sensecomp.files.plain import read_tsv, write_json, write_tsv
from sensecomp.store.names import CLAIMS, COMPARISONS, CONTRASTS, PREDICTIONS, SCORES, score_key

OPTIONAL = ("sweep.tsv", "sweep.png", "sweep.pdf", "robustness.tsv", "robustness-scores.tsv", "diagnostics.tsv")


def main(job: Job) -> None:
    published = {score_key(row): row["published"] for row in job.params["published"]}
    scored = [score for folder in job.inputs("scores") for score in load_scores(folder)]
    scores = [row | {"published": published.get(score_key(row), "")} for row, _ in scored]
    claims, comparisons = judge(job.params["claims"], scores, [values for _, values in scored])
    predictions = (row for folder in job.inputs("predictions") for row in read_tsv(folder / "predictions.tsv"))
    write_tsv(job.out / "scores.tsv", SCORES, scores)
    write_tsv(job.out / "predictions.tsv", PREDICTIONS, predictions)
    write_tsv(job.out / "claims.tsv", CLAIMS, claims)
    write_tsv(job.out / "comparisons.tsv", COMPARISONS, comparisons)
    write_json(job.out / "manifest.json", job.params["manifest"])
    write_tsv(job.out / "contrasts.tsv", CONTRASTS, contrasts(scores, [values for _, values in scored]))
    for name in OPTIONAL:
        Path(job.snakemake.output.manifest).with_name(name).unlink(missing_ok=True)  # an earlier config's
        for folder in job.inputs("sweep") + job.inputs("robustness"):
            if (folder / name).exists():
                shutil.copyfile(folder / name, job.out / name)
    if diagnoses := [row for folder in job.inputs("diagnoses") for row in read_tsv(folder / "scores.tsv")]:
        write_tsv(job.out / "diagnostics.tsv", SCORES, diagnoses)


if __name__ == "__main__":
    run(main)
