"""`make reference`: copy a full run to results/reference/, and write the README's figures from there."""

import re
import shutil
import sys
from pathlib import Path

import pandas as pd

from sensecomp.evaluate.tables import read_table
from sensecomp.files.atomic import remove
from sensecomp.files.locate import workflow_root
from sensecomp.files.packaged import packaged
from sensecomp.report.beyond import headline_table
from sensecomp.report.layout import Layout
from sensecomp.report.robustness import direction, ledgers, solidity
from sensecomp.report.table import Table
from sensecomp.report.verdicts import verdict_summary, verdict_table
from sensecomp.store.manifest import OPT_IN, opted_in
from sensecomp.store.names import UNTESTED, Experiment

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


def default_layout() -> Layout:
    """That of the default config with every target, which is the reference's."""
    files = [
        "config/config.yaml",
        *(f"resources/targets/{name}.yaml" for name in ("tune", "ablation", "good_senses", "contextual")),
    ]
    experiments = [
        Experiment(experiment=name, senses=senses, role=given["role"], contrast=given.get("contrast", []))
        for config in map(packaged, files)
        for key, senses in (("experiments", False), ("sense_experiments", True))
        for name, given in config[key].items()
    ]
    return Layout.of(experiments, packaged("resources/roles.yaml"), packaged("resources/report.yaml"))


def with_results(readme: str, reference: Path) -> str:
    """The README with its generated parts written anew."""
    claims, layout = read_table(reference / "claims.tsv"), default_layout()
    scores = layout.shown(read_table(reference / "scores.tsv"))
    full, variants = (
        verdict_table(claims, pd.DataFrame(columns=UNTESTED)),
        ledgers(claims, read_table(reference / "robustness.tsv"), layout),
    )
    cells = {
        "Claim": full.column("Claim"),
        "Verdict": full.column("Verdict"),
        "Across the variants": map(solidity, variants),
        "Direction holds in": map(direction, variants),
        "Our effect": full.column("Our effect"),
        "Paper's effect": full.column("Paper's effect"),
    }
    caption = (
        "Each claim's mean difference in score, with its 95% interval, and whether our own choices change the verdict."
    )
    short = Table.of(caption, cells.items(), labels=3)
    parts = iter(
        [
            "".join(f"- {sentence}\n" for sentence in verdict_summary(claims)) + "\n" + short.markdown(),
            headline_table(scores, layout).markdown(),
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
