from job import Job, run
from sensecomp.files import read_json, read_tsv, write_json, write_tsv
from sensecomp.names import PREDICTIONS, SCORES


def main(job: Job) -> None:
    published = {tuple(row[c] for c in SCORES[:6]): row["published"] for row in job.params["published"]}
    scores = [row for folder in job.inputs("scores") for row in read_tsv(folder / "scores.tsv")]
    for row in scores:
        row["published"] = published.get(tuple(row[c] for c in SCORES[:6]), "")
    write_tsv(job.out / "scores.tsv", SCORES, scores)
    predictions = (row for folder in job.inputs("predictions") for row in read_tsv(folder / "predictions.tsv"))
    write_tsv(job.out / "predictions.tsv", PREDICTIONS, predictions)
    write_json(job.out / "manifest.json", job.params["config"])
    print(read_json(job.input("corpus") / "corpus.json"), read_json(job.input("tagger") / "agreement.json"))
    (job.out / "summary.md").write_text("")


if __name__ == "__main__":
    run(main)
