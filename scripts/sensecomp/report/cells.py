"""Numbers as the cells of the report's tables."""

import re

import pandas as pd

NO_SCORE = "no score"


def number(value: float, digits: int = 3, sign: str = "") -> str:
    """As the papers write them: no leading zero."""
    return re.sub(r"\b0(?=\.)", "", f"{value:{sign}z.{digits}f}").replace("-", "−")


def signed(value: float) -> str:
    return number(value, sign="+")


def percent(share: float) -> str:
    """Only none is 0%, and only all is 100%."""
    if 0 < share < 0.01:
        return "< 1%"
    return "> 99%" if 0.99 < share < 1 else f"{share:.0%}"


def p_value(p: float) -> str:
    return "< .001" if p < 0.001 else number(p)


def estimates(scores: pd.DataFrame, digits: int = 3) -> pd.Series:
    """Each value, with its interval to one digit less."""
    cells = [
        f"{number(row.value, digits)} [{number(row.low, digits - 1)}, {number(row.high, digits - 1)}]"
        for row in scores.itertuples()
    ]
    return pd.Series(cells, scores.index, str).mask(scores["value"].isna(), NO_SCORE)


def effects(tests: pd.DataFrame) -> pd.Series:
    """Each difference, with its interval."""
    cells = [f"{signed(row.effect)} [{number(row.low)}, {number(row.high)}]" for row in tests.itertuples()]
    return pd.Series(cells, tests.index, str)


def spread(rows: pd.DataFrame, down: list[str], across: str, cell: str) -> pd.DataFrame:
    """A pivot table of text, whose rows and columns are in order of appearance."""
    table = rows.drop_duplicates([*down, across]).pivot(index=down, columns=across, values=cell)
    return table.reindex(index=rows.set_index(down).index.unique(), columns=rows[across].unique()).fillna("")
