"""The tables of scores and verdicts, from the rows of scores.tsv and claims.tsv."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from operator import itemgetter
from statistics import fmean

from sensecomp.report.table import Table
from sensecomp.store.names import REPRODUCED, UNCERTAIN, UNREPRODUCED, read_setting

Row = Mapping[str, str]

TITLES = {
    "reddy-table3": "Reddy et al., Table 3",
    "reddy-tuning": "Reddy et al., Table 1",
    "kartsaklis-table1": "Kartsaklis et al., Table 1",
    "kartsaklis-table3": "Kartsaklis et al., Table 3",
    "kartsaklis-table4": "Kartsaklis et al., Table 4",
    "beyond": "Our models",
    "tune": "Candidates for best",
    "tune-verbs": "Candidates for best-verb",
    "tune-senses": "Candidates for best-senses",
    "ablation": "best, with one part changed",
    "ablation-verbs": "best-verb, with one part changed",
    "ablation-senses": "best-senses, with one part changed",
}
DEVELOPMENT_PAIRS = {"bird": 3345, "men": 3000, "gs2011": 199, "ml2008": 120}  # their weights in a candidate's mean
SCALES = {"spearman_mean": "mean ratings", "spearman_individual": "individual ratings"}
MODELS = {
    "M1": "M1: verb's sense alone",
    "M2": "M2: all senses",
    "M3": "M3: all senses",
    "M4": "M4: verb's sense",
    "M5": "M5: verb's sense",
    "B1": "B1: no senses",
    "B2": "B2: no senses",
    "human": "inter-annotator agreement",
}
FIXED = ("human", "gold", "most-frequent-sense", "one-per-instance")  # rows that no corpus changes
SYMBOLS = {"word_g2_threshold": "p1", "collocation_g2_threshold": "p2", "edge_threshold": "p3"}


def number(value: str | float, digits: int = 3, sign: str = "") -> str:
    """As the papers write them: no leading zero."""
    return re.sub(r"\b0(?=\.)", "", f"{float(value):{sign}z.{digits}f}").replace("-", "−")


def estimate(row: Row | None, column: str = "value", digits: int = 3, sign: str = "") -> str:
    """A value with its interval."""
    if row is None:
        return ""
    low, high = (number(row[end], max(digits - (column == "value"), 1)) for end in ("low", "high"))
    return f"{number(row[column], digits, sign)} [{low}, {high}]"


def p_value(row: Row) -> str:
    return "< .001" if float(row["p"]) < 0.001 else number(row["p"])


def published(row: Row | None) -> str:
    return row["published"].removeprefix("0") if row else ""


def label(row: Row) -> str:
    setting = read_setting(row["setting"]) if row["experiment"] != "beyond" else {}
    shapes = {"activation": "{}%", "top": "top {}", "linkage": "{}", "distance": "{}"}
    order = [key for key in (*shapes, *SYMBOLS) if key in setting]
    order += [key for key in setting if key not in order]
    parts = [shapes.get(key, f"{SYMBOLS.get(key, key)}={{}}").format(setting[key]) for key in order]
    return f"{MODELS.get(row['model'], row['model'])} {', '.join(parts)}".strip()


def scale_of(experiment: str) -> str:
    """The ratings that the experiment's paper correlates with."""
    return "spearman_individual" if experiment in TITLES and not experiment.startswith("reddy") else "spearman_mean"


def experiment_tables(scores: Sequence[Row]) -> dict[str, Table]:
    """By experiment. If one has both phrases and senses, the latter's name ends in `-senses`."""
    groups: dict[str, list[Row]] = {}
    phrases = {row["experiment"] for row in scores if row["metric"] in SCALES}
    for row in scores:
        groups.setdefault(
            row["experiment"] + "-senses" * (row["metric"] not in SCALES and row["experiment"] in phrases), []
        ).append(row)
    tables = {}
    for name, rows in groups.items():
        datasets = dict.fromkeys(row["dataset"] for row in rows)
        title = f"{TITLES.get(rows[0]['experiment'], name)}, on {', '.join(datasets)}"
        build = _matrix_table if len(datasets) > 1 else _wide_table if name == "reddy-table3" else _long_table
        tables[name] = _without_empty_columns((build if rows[0]["metric"] in SCALES else _sense_table)(title, rows))
    return tables


def verdict_table(claims: Sequence[Row]) -> Table:
    rows = [
        [
            f"{claim['claim']} ({claim['place']})",
            claim["verdict"] + (" (model-labelled data)" if is_model_labelled(claim) else ""),
            estimate(claim, "effect", sign="+"),
            p_value(claim),
            f"{claim['agreeing']} of {claim['comparisons']}",
            number(claim["weakest"], sign="+"),
            number(claim["paper_effect"], sign="+") + (f", p {claim['paper_p']}" if claim["paper_p"] else ""),
        ]
        for claim in claims
    ]
    caption = (
        "Each claim's mean difference with its 95% interval, how many comparisons agree, and the least favourable."
    )
    return Table(caption, ["Claim", "Verdict", "Our effect", "p", "Agree", "Weakest", "Paper's effect"], rows, labels=2)


def verdict_summary(claims: Sequence[Row]) -> list[str]:
    """A sentence for each paper."""
    sentences = []
    for paper in dict.fromkeys(claim["place"].split()[0] for claim in claims):
        counts = Counter(claim["verdict"] for claim in claims if claim["place"].startswith(paper))
        verdicts = {"reproduced": REPRODUCED, f"in the {UNCERTAIN}": UNCERTAIN, "not reproduced": UNREPRODUCED}
        parts = ", ".join(f"{counts[verdict]} {words}" for words, verdict in verdicts.items())
        sentences.append(f"{paper} et al., {counts.total()} claims: {parts}.")
    return sentences


def is_model_labelled(row: Row) -> bool:
    return row["dataset"].startswith("model-labelled")


def _coverage(rows: Sequence[Row]) -> str:
    return f"{min(float(row['coverage']) for row in rows):.0%}"


def _grouped(rows: Sequence[Row], keys: Sequence[str], by: str) -> list[dict[str, Row]]:
    """One group for each value of the columns `keys`, with its rows under their value of `by`."""
    groups: dict[tuple[str, ...], dict[str, Row]] = {}
    for row in rows:
        groups.setdefault(tuple(row[key] for key in keys), {})[row[by]] = row
    return list(groups.values())


def _wide_table(title: str, rows: Sequence[Row]) -> Table:
    """A column for each composition, as in Reddy et al. A model without composition stands in the first."""
    rows = [row for row in rows if row["metric"] == "spearman_mean"]
    columns = list(dict.fromkeys(row["composition"] for row in rows if row["composition"] != "none")) or ["none"]
    body = []
    for group in _grouped(rows, ("model", "setting"), "composition"):
        found = list(group.values())
        cells = [group.get(name, group.get("none") if i == 0 else None) for i, name in enumerate(columns)]
        name = label(found[0]) + (" (no composition)" if "none" in group else "")
        body.append([name, *(text for row in cells for text in (estimate(row), published(row))), _coverage(found)])
    header = ["Model", *(text for name in columns for text in (name.upper(), "Paper")), "Coverage"]
    return Table(f"{title}: Spearman's ρ against mean ratings, with 95% intervals.", header, body)


def _matrix_table(title: str, rows: Sequence[Row]) -> Table:
    """A column for each dataset. On the development sets, the rows are ranked by their mean."""
    scale, datasets = scale_of(rows[0]["experiment"]), list(dict.fromkeys(row["dataset"] for row in rows))
    ranked = {*datasets} <= DEVELOPMENT_PAIRS.keys()
    rows = [row for row in rows if row["metric"] == scale and not (ranked and row["model"] == "human")]
    body = []
    for group in _grouped(rows, ("model", "setting", "composition"), "dataset"):
        first, pairs = next(iter(group.values())), [DEVELOPMENT_PAIRS.get(name, 1) for name in group]
        mean = fmean([float(row["value"]) for row in group.values()], pairs)
        cells = [estimate(group.get(dataset)) for dataset in datasets]
        body.append(
            (
                -mean if ranked else first["model"] == "human",
                [label(first), _composition(first), *cells, number(mean, 4) * ranked],
            )
        )
    caption = f"{title}: Spearman's ρ against {SCALES[scale]}, with 95% intervals."
    return Table(
        caption,
        ["Model", "Composition", *datasets, "Mean by pairs"],
        [row for _, row in sorted(body, key=itemgetter(0))],
        2,
    )


def _composition(row: Row) -> str:
    return "" if row["composition"] == "none" else row["composition"].upper()


def _long_table(title: str, rows: Sequence[Row]) -> Table:
    scale = scale_of(rows[0]["experiment"])
    other = next(metric for metric in SCALES if metric != scale)
    body = []
    for group in _grouped(rows, ("model", "setting", "composition"), "metric"):
        first, own = next(iter(group.values())), group.get(scale)
        body.append(
            [
                label(first),
                _composition(first),
                estimate(own),
                published(own),
                estimate(group.get(other)),
                _coverage([first]),
            ]
        )
    header = ["Model", "Composition", SCALES[scale].capitalize(), "Paper", SCALES[other].capitalize(), "Coverage"]
    return Table(f"{title}: Spearman's ρ, with 95% intervals.", header, body, labels=2)


def _sense_table(title: str, rows: Sequence[Row]) -> Table:
    body = [
        [
            label(group["v_measure"]),
            *(estimate(group["v_measure"]), published(group["v_measure"])),
            *(estimate(group["clusters"], digits=2), published(group["clusters"])),
            *(estimate(group["paired_f"]), estimate(group["supervised_recall"])),
            _coverage([group["v_measure"]]) * any(float(row["coverage"]) < 1 for row in rows),
        ]
        for group in _grouped(rows, ("model", "setting"), "metric")
    ]
    header = ["Model", "V-measure", "Paper", "Clusters", "Paper", "Paired F", "Supervised recall", "Coverage"]
    return Table(f"{title}: induced senses against human labels, with 95% intervals over words.", header, body)


def _without_empty_columns(table: Table) -> Table:
    kept = [i for i in range(len(table.header)) if any(row[i] for row in table.rows)]
    rows = [[row[i] for i in kept] for row in table.rows]
    return Table(table.caption, [table.header[i] for i in kept], rows, sum(i < table.labels for i in kept))
