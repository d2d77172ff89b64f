"""The tables behind the scores: worked examples, diagnostics, senses, coverage and provenance."""

from statistics import mean, median

import pandas as pd

from sensecomp.report.cells import estimates, number, percent, spread
from sensecomp.report.results import Results
from sensecomp.report.table import Table
from sensecomp.store.names import plain

STAGES = ("fetch", "annotate", "benchmarks", "count", "induce", "select", "compose", "evaluate")
PACKAGES = ("python", "spacy", "spacy-model-en_core_web_sm", "numpy", "scipy", "numba", "fastcluster", "libopenblas")


def detail_tables(results: Results) -> dict[str, Table]:
    builders = {
        "kartsaklis-table2": _sense_example,
        "reddy-example": _activation_example,
        "diagnostics": _diagnostics,
        "senses": _senses,
        "coverage": _coverage,
        "cleaning": _cleaning,
        "sources": _sources,
        "packages": _packages,
        "times": _times,
    }
    return {name: build(results) for name, build in builders.items()}


def _sense_example(results: Results) -> Table:
    if not (example := results.sense_example):
        return Table("", [], [])
    rows = [
        [f"{i}: {s['size']:,} contexts", " ".join(dict.fromkeys(map(plain, s["words"])))]
        for i, s in enumerate(example["senses"], 1)
    ]
    caption = f"Kartsaklis et al., Table 2: the senses of {example['word']}, with their top words by TF-ICF."
    return Table(caption, ["Sense", "Top words"], rows, labels=2)


def _activation_example(results: Results) -> Table:
    example = results.activation_example
    if not example or not example["occurrences"]:
        return Table("", [], [])
    compound = plain(example["compound"])
    rows = [["all (single prototype)", number(example["before"])]]
    rows += [[f"top {row['share']}% of those outside the compound", number(row["cosine"])] for row in example["after"]]
    caption = f"The cosine of “{compound.split()[1]}” with “{compound}”, which occurs {example['occurrences']:,} times."
    return Table(caption, ["Exemplars", "Cosine"], rows)


def _diagnostics(results: Results) -> Table:
    rows = results.diagnostics
    part = rows["setting"].str.replace("_", " ").str.replace("=", " seen ")
    rows = rows.assign(column=(rows["dataset"] + " " + part).str.strip(), cell=estimates(rows))
    table = spread(rows, ["model"], "column", "cell")
    caption = "Diagnostics, not models: Spearman's ρ against individual ratings."
    if not table.empty:
        table.loc["Least coverage"] = rows.groupby("column")["coverage"].min().map(percent)
    return Table.of(caption, [("Row", table.index), *table.items()])


def _senses(results: Results) -> Table:
    rows = [
        [
            *(inducer, str(len(words)), f"{mean(word['count'] for word in words):.1f}"),
            f"{median(word['senses'][0]['size'] / word['contexts'] for word in words):.1%}",
        ]
        for inducer, words in results.senses
        if words
    ]
    header = ["Inducer", "Words", "Senses a word", "Median share of the largest"]
    return Table("The senses of the phrase benchmarks' words.", header, rows)


def _coverage(results: Results) -> Table:
    rows = results.predictions.query("status != 'ok'")
    rows = rows.assign(cause=rows["status"].str.split("; ")).explode("cause")
    rows["cause"] = rows["cause"].replace(r"( word: .*) in '.*", r"\1", regex=True)  # one cause, whatever the phrase
    body = [
        [dataset, cause, ", ".join(sorted(set(mine["model"]))), str(len(set(zip(mine["phrase1"], mine["phrase2"]))))]
        for (dataset, cause), mine in rows.groupby(["dataset", "cause"])
    ]
    return Table("What was missing.", ["Dataset", "Cause", "Models", "Pairs"], body, labels=3)


def _cleaning(results: Results) -> Table:
    rows = []
    for source in results.corpus["sources"]:
        changes = [
            f"{cause.replace('_', ' ')}: {lost['cases']:,}" + (f" ({lost['words']:,} words)" if lost["words"] else "")
            for cause, lost in sorted(source["lost"].items())
        ]
        kept = source["words"] - source["lost"].get("repeated_sentences", {"words": 0})["words"]
        rows.append([source["source"], "; ".join(changes), f"{source['documents']:,}", f"{kept:,}"])
    caption = "What cleaning took out of or mended in each source. Words are counted between spaces here."
    return Table(caption, ["Source", "Cases", "Documents kept", "Words kept"], rows, labels=2)


def _sources(results: Results) -> Table:
    fetched = [step["settings"] for step in results.steps if step["script"] == "fetch_source"]
    rows = [[source["name"], source["source"]["digest"]] for source in fetched]
    for step in results.steps:
        if step["files"] and step["script"] in ("annotate_clean", "benchmarks_ratings"):
            rows.append([step["settings"].get("reading", step["settings"])["name"], step["files"]])
    return Table("The digest of each source of data.", ["Source", "Digest"], rows, labels=2)


def _packages(results: Results) -> Table:
    used = {tuple(package.rsplit("-", 2)[:2]) for step in results.steps for package in step["packages"]}
    rows = [[name, ", ".join(versions)] for name in PACKAGES if (versions := sorted(v for n, v in used if n == name))]
    caption = "The main packages. Each step's step.json lists all that it had."
    return Table(caption, ["Package", "Version"], rows, labels=2)


def _times(results: Results) -> Table:
    jobs = pd.DataFrame(
        [{"stage": step["script"].split("_")[0], "rule": step["rule"], **step["cost"]} for step in results.steps],
        columns=["stage", "rule", "cpu_seconds", "peak_mb"],
    )
    in_order = pd.DataFrame({"stage": STAGES}).merge(jobs, on="stage")
    rows = [
        [stage, rule, str(len(mine)), f"{mine['cpu_seconds'].sum():,.0f}", f"{mine['peak_mb'].max():,}"]
        for (stage, rule), mine in in_order.groupby(["stage", "rule"], sort=False)
    ]
    caption = "The cost of each stage when it was run, without Snakemake's and conda's own."
    return Table(caption, ["Stage", "Rule", "Jobs", "CPU seconds", "Peak MB"], rows, labels=2)
