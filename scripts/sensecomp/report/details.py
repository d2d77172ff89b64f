"""The tables behind the scores: worked examples, diagnostics, senses, coverage and provenance."""

import re
from collections import defaultdict
from statistics import mean, median

from sensecomp.report.results import Results
from sensecomp.report.scores import estimate, is_model_labelled, number
from sensecomp.report.table import Table
from sensecomp.store.names import plain

PACKAGES = ("python", "spacy", "spacy-model-en_core_web_sm", "numpy", "scipy", "numba", "fastcluster", "libopenblas")


def detail_tables(results: Results) -> dict[str, Table]:
    """Those that have any rows."""
    builders = {
        "kartsaklis-table2": _sense_example,
        "reddy-example": _activation_example,
        "comparisons": _comparisons,
        "diagnostics": _diagnostics,
        "senses": _senses,
        "coverage": _coverage,
        "cleaning": _cleaning,
        "sources": _sources,
        "packages": _packages,
        "times": _times,
    }
    return {name: table for name, build in builders.items() if (table := build(results)).rows}


def _sense_example(results: Results) -> Table:
    example = results.sense_example or {"word": "", "senses": []}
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
    rows += [
        [f"top {share}% of those outside the compound", number(similarity)] for share, similarity in example["after"]
    ]
    caption = f"The cosine of “{compound.split()[1]}” with “{compound}”, which occurs {example['occurrences']:,} times."
    return Table(caption, ["Exemplars", "Cosine"], rows)


def _comparisons(results: Results) -> Table:
    rows = [
        [
            row["id"] + (" (model-labelled data)" if is_model_labelled(row) else ""),
            *(row["higher"], row["lower"], estimate(row, "effect", sign="+"), number(row["p"], 4)),
        ]
        for row in results.comparisons
    ]
    caption = "The paired test of each comparison. The p-values are not corrected for their number."
    return Table(caption, ["Claim", "Claimed higher", "Claimed lower", "Difference", "p"], rows, labels=3)


def _diagnostics(results: Results) -> Table:
    found = {(row["model"], row["dataset"], row["setting"]): row for row in results.diagnostics}
    models, columns = dict.fromkeys(key[0] for key in found), dict.fromkeys(key[1:] for key in found)
    rows = [[model, *(estimate(found.get((model, *column))) for column in columns)] for model in models]
    header = [f"{dataset} {setting.replace('_', ' ').replace('=', ' seen ')}".strip() for dataset, setting in columns]
    return Table("Diagnostics, not models: Spearman's ρ against individual ratings.", ["Row", *header], rows)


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
    pairs, models = defaultdict(set), defaultdict(set)
    for row in results.predictions:
        for note in row["status"].split("; ") if row["status"] != "ok" else ():
            cause = row["dataset"], re.sub(r"( word: .*) in '.*", r"\1", note)
            pairs[cause].add((row["phrase1"], row["phrase2"]))
            models[cause].add(row["model"])
    rows = [[*cause, ", ".join(sorted(models[cause])), str(len(pairs[cause]))] for cause in sorted(pairs)]
    return Table("What was missing.", ["Dataset", "Cause", "Models", "Pairs"], rows, labels=3)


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
    costs = defaultdict(list)
    for stage in ("fetch", "annotate", "benchmarks", "count", "induce", "select", "compose", "evaluate"):
        for step in results.steps:
            if step["script"].startswith(stage):
                costs[stage, step["rule"]].append(step["cost"])
    rows = [
        [
            *names,
            str(len(jobs)),
            f"{sum(job['cpu_seconds'] for job in jobs):,.0f}",
            f"{max(job['peak_mb'] for job in jobs):,}",
        ]
        for names, jobs in costs.items()
    ]
    caption = "The cost of each stage when it was run, without Snakemake's and conda's own."
    return Table(caption, ["Stage", "Rule", "Jobs", "CPU seconds", "Peak MB"], rows, labels=2)
