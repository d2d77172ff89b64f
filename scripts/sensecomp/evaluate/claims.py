"""Judge the papers' claims by paired bootstrap tests."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import Any

import numpy as np

from sensecomp.evaluate.bootstrap import interval
from sensecomp.store.names import REPRODUCED, UNCERTAIN, UNREPRODUCED, read_setting, row_name

Row = Mapping[str, str]


def comparisons(claim: Mapping[str, Any], rows: Sequence[Row]) -> Iterator[tuple[int, int]]:
    """The numbers of the rows (higher, lower) that a claim of resources/claims.yaml compares."""

    def matching(side: Mapping[str, Any]) -> list[int]:
        wanted = {"experiment": claim["experiment"], "metric": claim["metric"], **side}
        allowed = {column: value if isinstance(value, list) else [value] for column, value in wanted.items()}
        return [i for i, row in enumerate(rows) if all(row[column] in allowed[column] for column in allowed)]

    for a, b in product(matching(claim["higher"]), matching(claim["lower"])):
        if a != b and all(rows[a][column] == rows[b][column] for column in claim.get("same", ())):
            key = claim.get("smaller")
            values = [read_setting(rows[i]["setting"]).get(key, "nan") for i in (a, b)] if key else ["0", "1"]
            if float(values[0]) < float(values[1]):
                yield a, b


def paired_test(differences: np.ndarray) -> dict[str, Any]:
    """From a difference in the sample and in each resample: its interval, two-sided p-value and verdict."""
    effect, low, high = interval(differences)
    tail = min((differences[1:] <= 0).sum(), (differences[1:] >= 0).sum())
    verdict = REPRODUCED if effect > 0 and low > 0 else UNCERTAIN if effect > 0 else UNREPRODUCED
    numbers = {"effect": effect, "low": low, "high": high, "p": min(2 * (tail + 1) / len(differences), 1)}
    return {**{name: f"{value:.6f}" for name, value in numbers.items()}, "verdict": verdict}


def judge(
    claims: Sequence[Mapping[str, Any]], rows: Sequence[Row], values: Sequence[np.ndarray]
) -> tuple[list[dict[str, Any]], list[dict[str, Any]]]:
    """The rows of claims.tsv and comparisons.tsv. A claim none of whose comparisons were run is left out."""
    verdicts, tests = [], []
    for claim in claims:
        pairs = list(comparisons(claim, rows))
        if not pairs:
            continue
        differences = np.array([values[a] - values[b] for a, b in pairs]).round(12)
        about = {**claim, "dataset": rows[pairs[0][0]]["dataset"]}
        tests += [
            {**about, "higher": row_name(rows[a]), "lower": row_name(rows[b]), **paired_test(difference)}
            for (a, b), difference in zip(pairs, differences)
        ]
        counts = {"agreeing": int((differences[:, 0] > 0).sum()), "comparisons": len(pairs)}
        weakest = {"weakest": f"{differences[:, 0].min():.6f}"}
        verdicts.append({**about, **paired_test(differences.mean(axis=0)), **counts, **weakest})
    return verdicts, tests


def contrasts(rows: Sequence[Row], values: Sequence[np.ndarray]) -> list[dict[str, Any]]:
    """The rows of contrasts.tsv: each of our own models less every other on the same dataset."""
    return [
        {**other, "ours": ours["model"], **paired_test((values[a] - values[b]).round(12))}
        for (a, ours), (b, other) in product(enumerate(rows), repeat=2)
        if ours["experiment"] == "beyond" and ours["model"].startswith("best") and a != b
        if ours["metric"] in ("spearman_individual", "v_measure") and len(values[a]) == len(values[b])
        if (ours["dataset"], ours["metric"]) == (other["dataset"], other["metric"])
    ]
