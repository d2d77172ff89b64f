"""`make reference`: copy a full run to results/reference/, and write the README's figures from there."""

import re
import shutil
import sys
from pathlib import Path

from sensecomp.atomic import remove
from sensecomp.files import read_tsv
from sensecomp.locate import workflow_root
from sensecomp.report.scores import experiment_tables, verdict_summary, verdict_table
from sensecomp.report.table import Table

# Not report.html or predictions.tsv, which hold the corpus's sentences and the benchmarks' phrases.
KEPT = ("scores.tsv", "claims.tsv", "comparisons.tsv", "report.md", "figures/*.png")
GENERATED = re.compile(r"(?s)(<!-- Generated from results/reference/ by `make reference` -->\n).*?(<!-- End -->)")


def with_results(readme: str, reference: Path) -> str:
    """The README with its generated part written anew."""
    claims, scores = read_tsv(reference / "claims.tsv"), read_tsv(reference / "scores.tsv")
    verdicts, columns = verdict_table(claims), (0, 1, 2, 4, 6)
    short = Table(
        "Each claim's mean difference in score, with its 95% interval, and how many of its comparisons agree.",
        [verdicts.header[i] for i in columns],
        [[row[i] for i in columns] for row in verdicts.rows],
        labels=2,
    )
    parts = [
        "".join(f"- {sentence}\n" for sentence in verdict_summary(claims)),
        short.markdown(),
        experiment_tables(scores)["reddy-table3"].markdown(),
        "![Correlation against activation, ours and published](results/reference/figures/activation.png)\n",
    ]
    return GENERATED.sub(lambda match: "\n".join([match[1], *parts, match[2]]), readme)


def publish(run: Path) -> None:
    reference, readme = workflow_root() / "results/reference", workflow_root() / "README.md"
    files = [file for pattern in KEPT for file in run.glob(pattern)]
    if not any(row["experiment"] == "reddy-tuning" for row in read_tsv(run / "scores.tsv")):
        sys.exit(f"{run} lacks the opt-in scores. Run the target reddy_tuning first.")
    remove(reference)
    (reference / "figures").mkdir(parents=True)
    for file in files:
        shutil.copyfile(file, reference / file.relative_to(run))
    readme.write_text(with_results(readme.read_text("utf-8"), reference), "utf-8")


if __name__ == "__main__":
    publish(Path(sys.argv[1]))
