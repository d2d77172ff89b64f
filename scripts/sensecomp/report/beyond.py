"""Our own models against their targets, the baselines and their own parts."""

from collections.abc import Sequence

from sensecomp.report.scores import FIXED, Row, estimate, label, number, p_value
from sensecomp.report.table import Table

# dataset: the model that is meant for it, its metric, our target, and the best published figure that we found
TARGETS = {
    "ml2010-nn": ("best", "spearman_individual", 0.55, ".52"),
    "ml2010-an": ("best", "spearman_individual", 0.54, ".52"),
    "ml2010-vo": ("best", "spearman_individual", 0.50, ".50"),
    "ksp2013": ("best-verb", "spearman_individual", 0.32, ".282"),
    "semeval2010-nouns": ("best-senses", "v_measure", 0.28, ""),
}
MOST_CLUSTERS, LEAST_RECALL = 6, 0.62
BASELINES = ("word2vec", "transformer")


def target_table(scores: Sequence[Row]) -> Table:
    found = {(row["dataset"], row["model"], row["metric"]): row for row in scores if row["experiment"] == "beyond"}
    caption = "Our frozen models: Spearman's ρ against individual ratings, or the V-measure, with 95% intervals."
    rows = []
    for dataset, (model, metric, target, record) in TARGETS.items():
        if not (ours := found.get((dataset, model, metric))):
            continue
        met = float(ours["value"]) >= target
        if metric == "v_measure":
            clusters, recall = (float(found[dataset, model, m]["value"]) for m in ("clusters", "supervised_recall"))
            met = met and clusters <= MOST_CLUSTERS and recall >= LEAST_RECALL
            caption += (
                f" The target for senses also needs at most {MOST_CLUSTERS} clusters a word (ours: {clusters:.1f})"
                f" and a supervised recall of {number(LEAST_RECALL, 2)} (ours: {number(recall)})."
            )
        others = [number(found[key]["value"]) if (key := (dataset, b, metric)) in found else "" for b in BASELINES]
        rows.append(
            [dataset, model, estimate(ours), f"{number(target, 2)}, {'met' if met else 'missed'}", record, *others]
        )
    return Table(caption, ["Test", "Model", "Ours", "Target", "Best published", *BASELINES], rows, labels=2)


def contrast_table(contrasts: Sequence[Row], experiments: Sequence[str], caption: str) -> Table:
    """On each dataset, the model that is meant for it less each other model of these experiments."""
    cells: dict[str, dict[str, str]] = {}
    for row in contrasts:
        if row["experiment"] in experiments and row["ours"] == TARGETS.get(row["dataset"], [row["ours"]])[0]:
            name = label(row) if row["experiment"] == "beyond" else row["model"].removeprefix("verb-")
            if row["model"] not in (*FIXED, "best-verb"):
                cells.setdefault(name, {}).setdefault(
                    row["dataset"], f"{estimate(row, 'effect', sign='+')}, p {p_value(row)}"
                )
    datasets = list(dict.fromkeys(dataset for row in cells.values() for dataset in row))
    return Table(
        caption, ["Against", *datasets], [[name, *(row.get(d, "") for d in datasets)] for name, row in cells.items()]
    )


def beyond_tables(scores: Sequence[Row], contrasts: Sequence[Row]) -> dict[str, Table]:
    """Those that have any rows."""
    test = "with its 95% interval and the p-value of a paired test."
    tables = {
        "targets": target_table(scores),
        "baselines": contrast_table(contrasts, ["beyond"], f"Our model's score less each other's, {test}"),
        "parts": contrast_table(
            contrasts, ["ablation", "ablation-verbs", "ablation-senses"], f"What each part adds, {test}"
        ),
    }
    return {name: table for name, table in tables.items() if table.rows}
