"""The result tables as data frames.

A table of scores that is still to be tested has the column `resampled`: an array of the row's value in the sample
itself, and then in each bootstrap resample. Its `status` is `ok`, or says why the row has no score, and NaN for
all of those.
"""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import numpy as np
import pandas as pd

from sensecomp.files.plain import write_tsv
from sensecomp.store.names import INDIVIDUAL, MEAN, SCORE_KEY, SCORES, UNSCORED

# The columns that are read as numbers. `published` is text, so that it keeps the paper's digits.
DECIMALS = {"value": 6, "effect": 6, "low": 6, "high": 6, "p": 6, "weakest": 6, "coverage": 4}


def read_table(path: Path) -> pd.DataFrame:
    """A blank cell is NaN in a column of numbers, and "" in the others."""
    table = pd.read_csv(path, sep="\t", dtype=str, keep_default_na=False)
    return table.assign(**{name: table[name].replace("", np.nan).astype(float) for name in DECIMALS if name in table})


def write_table(path: Path, columns: Sequence[str], table: pd.DataFrame) -> None:
    write_tsv(path, columns, as_written(table.reindex(columns=columns)).to_dict("records"))


def as_written(table: pd.DataFrame) -> pd.DataFrame:
    """With its numbers as text."""
    numbers = {
        name: table[name].map(f"{{:.{digits}f}}".format, na_action="ignore")
        for name, digits in DECIMALS.items()
        if name in table
    }
    return table.assign(**numbers).astype(object).fillna("")


def save_scores(scores: pd.DataFrame, out: Path) -> None:
    write_table(out / "scores.tsv", [*SCORES, "status"], scores)
    np.save(out / "resamples.npy", np.array(scores["resampled"].tolist()))


def load_scores(folders: Iterable[Path]) -> pd.DataFrame:
    """All that `save_scores` wrote in these folders, as one table."""
    tables = [read_table(f / "scores.tsv").assign(resampled=list(np.load(f / "resamples.npy"))) for f in folders]
    return pd.concat(tables, ignore_index=True) if tables else pd.DataFrame(columns=[*SCORES, "status", "resampled"])


def with_published(scores: pd.DataFrame, published: Sequence[Mapping[str, str]]) -> pd.DataFrame:
    """`published` has the rows of resources/published.tsv, under the run's own names of its experiments."""
    theirs = pd.DataFrame(published, columns=[*SCORE_KEY, "published"])
    return scores.drop(columns="published").merge(theirs, "left", on=list(SCORE_KEY)).fillna({"published": ""})


def unscored(scores: pd.DataFrame) -> pd.DataFrame:
    """The rows of unscored.tsv: each model that has no score, and why."""
    return scores.loc[scores["status"] != "ok", list(UNSCORED)].drop_duplicates()


def of_senses(table: pd.DataFrame) -> pd.Series:
    """Which rows belong to sense experiments."""
    return ~table["metric"].isin([MEAN, INDIVIDUAL])
