"""Our own models against the records, the baselines and their own parts. The rows are those of `Layout.shown`."""

import pandas as pd

from sensecomp.report.cells import NO_SCORE, effects, estimates, number, p_value, percent, spread
from sensecomp.report.layout import Layout
from sensecomp.report.table import Table
from sensecomp.store.names import FIXED


def beyond_tables(scores: pd.DataFrame, contrasts: pd.DataFrame, layout: Layout) -> dict[str, Table]:
    rows = _shown_contrasts(contrasts, layout)
    test = "with its 95% interval and the p-value of a paired test."
    parts = rows[rows["ablation"]]
    parts = parts.assign(label=[model.removeprefix(prefix) for model, prefix in zip(parts["model"], parts["prefix"])])
    return {
        "headline": headline_table(scores, layout),
        "baselines": _contrast_table(rows[rows["frozen"]], f"Our model's score less each other's, {test}"),
        "parts": _contrast_table(parts, f"What each part adds, {test}"),
        "good-senses-gains": _gain_table(contrasts, scores[scores["good_senses"]], test),
    }


def headline_table(scores: pd.DataFrame, layout: Layout) -> Table:
    key = ["dataset", "model", "metric"]
    frozen = scores[scores["frozen"]].drop_duplicates(key)
    tests, of_senses = pd.DataFrame(layout.tests), "the V-measure"
    if "geometric_mean" in set(frozen["metric"]):  # which, unlike the V-measure, doesn't reward many clusters
        tests, of_senses = tests.replace({"metric": {"v_measure": "geometric_mean"}}), "√(V-measure × paired F)"
    rows, values = tests.merge(frozen, on=key), frozen.set_index(key)["value"]
    caption = f"Our frozen models: Spearman's ρ against individual ratings, or {of_senses}, with 95% intervals."
    for row in rows[rows["senses"] & rows["value"].notna()].itertuples():
        clusters, recall = (values[row.dataset, row.model, metric] for metric in ("clusters", "supervised_recall"))
        caption += f" The senses have {clusters:.1f} clusters a word and a supervised recall of {number(recall)}."
    cells = {"Test": rows["dataset"], "Model": rows["model"], "Ours": estimates(rows), "Best published": rows["record"]}
    for baseline in layout.baselines:
        theirs = rows[key].assign(model=baseline).merge(frozen, "left", on=key)
        found = theirs["value"].map(number).mask(theirs["value"].isna(), NO_SCORE)
        cells[baseline] = found.mask(theirs["experiment"].isna(), "")
    cells["Coverage"] = rows["coverage"].map(percent)
    return Table.of(caption, cells.items(), labels=2)


def _shown_contrasts(contrasts: pd.DataFrame, layout: Layout) -> pd.DataFrame:
    """On each dataset, those of the model that is meant for it, if the run has that model."""
    meant = contrasts["ours"] == contrasts["dataset"].map({row["dataset"]: row["model"] for row in layout.tests})
    rows = contrasts[meant | ~meant.groupby(contrasts["dataset"]).transform("any")]
    return rows[~rows["model"].isin([*FIXED, *layout.not_against])]


def _gain_table(contrasts: pd.DataFrame, recast: pd.DataFrame, test: str) -> Table:
    """Each of the paper's models over other senses, less itself over its own, and less the paper's baselines."""
    rows = contrasts[contrasts["ours"].isin(recast["model"])]
    labels = [f"{ours} less {model}" for ours, model in zip(rows["ours"], rows["model"])]
    shown = [model in (ours.partition("-")[0], "B1", "B2") for ours, model in zip(rows["ours"], rows["model"])]
    return _contrast_table(rows.assign(label=labels).loc[shown], f"What other senses change, {test}", "Difference")


def _contrast_table(rows: pd.DataFrame, caption: str, heading: str = "Against") -> Table:
    cells = [f"{effect}, p {p_value(p)}" for effect, p in zip(effects(rows), rows["p"])]
    table = spread(rows.assign(cell=cells), ["label"], "dataset", "cell")
    return Table.of(caption, [(heading, table.index), *table.items()])
