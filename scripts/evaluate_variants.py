import pandas as pd

from job import Job, run
from sensecomp.evaluate.claims import judge
from sensecomp.evaluate.tables import load_scores, write_table
from sensecomp.files.plain import read_json
from sensecomp.store.names import SCORES, VARIANT, VARIANT_VERDICTS


def main(job: Job) -> None:
    scores, verdicts = [], []
    for variant in job.settings["variants"]:
        name = variant["variant"]
        about = variant | {"words": read_json(job.input("corpora", variant=name) / "corpus.json")["words"]}
        rows = load_scores(job.inputs("scores", variant=name) + job.inputs("sense_scores", variant=name))
        scores.append(rows.drop(columns="resampled").assign(**about))
        verdicts.append(judge(job.settings["claims"], rows).claims.assign(**about))
    write_table(job.out / "robustness-scores.tsv", [*VARIANT, *SCORES], pd.concat(scores, ignore_index=True))
    write_table(job.out / "robustness.tsv", VARIANT_VERDICTS, pd.concat(verdicts, ignore_index=True))
    write_table(job.out / "diagnostics.tsv", SCORES, load_scores(job.inputs("diagnoses")))


if __name__ == "__main__":
    run(main)
