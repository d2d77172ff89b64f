"""`make reference`: copy a full run to results/reference/, and write the README's figures from there."""

import re
import shutil
import sys
from pathlib import Path

from sensecomp.files.atomic import remove
from sensecomp.files.locate import workflow_root
from sensecomp.files.plain import read_tsv
from sensecomp.report.beyond import target_table
from sensecomp.report.robustness import direction, solidity
from sensecomp.report.scores import verdict_summary, verdict_table
from sensecomp.report.table import Table
from sensecomp.store.manifest import OPT_IN, opted_in

# Not report.html or predictions.tsv, which hold the corpus's sentences and the benchmarks' phrases.
KEPT = (
    "scores.tsv",
    "claims.tsv",
    "comparisons.tsv",
    "contrasts.tsv",
    "robustness*.tsv",
    "diagnostics.tsv",
    "report.md",
    "figures/*.png",
)
GENERATED = re.compile(r"(?s)(<!-- Generated from results/reference/ by `make reference` -->\n).*?(<!-- End -->)")


def with_results(readme: str, reference: Path) -> str:
    """The README with its generated parts written anew."""
    claims, scores = read_tsv(reference / "claims.tsv"), read_tsv(reference / "scores.tsv")
    verdicts, variants = verdict_table(claims), read_tsv(reference / "robustness.tsv")
    short = Table(
        "Each claim's mean difference in score, with its 95% interval, and whether our own choices change the verdict.",
        ["Claim", "Verdict", "Across the variants", "Direction holds in", "Our effect", "Paper's effect"],
        [
            [*row[:2], solidity(variants, claim["id"]), direction(variants, claim["id"]), row[2], row[6]]
            for claim, row in zip(claims, verdicts.rows)
        ],
        labels=3,
    )
    parts = iter(
        [
            "".join(f"- {sentence}\n" for sentence in verdict_summary(claims)) + "\n" + short.markdown(),
            target_table(scores).markdown(),
        ]
    )
    return GENERATED.sub(lambda match: "\n".join([match[1], next(parts), match[2]]), readme)


def publish(run: Path) -> None:
    reference, readme = workflow_root() / "results/reference", workflow_root() / "README.md"
    files = [file for pattern in KEPT for file in run.glob(pattern)]
    if missing := [target for target in OPT_IN if target not in opted_in(run)]:
        sys.exit(f"{run} lacks the opt-in scores. Run these targets first: {' '.join(missing)}")
    remove(reference)
    (reference / "figures").mkdir(parents=True)
    for file in files:
        shutil.copyfile(file, reference / file.relative_to(run))
    readme.write_text(with_results(readme.read_text("utf-8"), reference), "utf-8")


if __name__ == "__main__":
    publish(Path(sys.argv[1]))
