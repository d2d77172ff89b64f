"""Whether a model has seen enough of a benchmark to be given a score.

A pair that lacks a word is still compared, by what is left of it or as 0. Where many are, a correlation measures only
which words the corpus has, and its interval can exclude zero all the same.
"""

from math import ceil

import pandas as pd

from sensecomp.benchmarks.ratings import FEWEST_PAIRS

# The notes that say that a similarity is not that of the phrases as given. Others, such as a rare word, only weaken it.
LACKING = r"(?:^|; )(?:missing word|left out|zero vector)"
LEAST_WHOLE = 0.5  # the share of the items that must have none of those notes
# An unknown word pulls its pair's similarity towards 0 whatever its rating, so fewer of these may be borne.
UNKNOWN = r"(?:^|; )(?:missing word|zero vector)"
LEAST_KNOWN = 0.8
LEAST_COVERAGE = 0.1  # the share that must have no note at all


def coverage(statuses: pd.Series) -> float:
    return (statuses == "ok").mean()


def score_status(statuses: pd.Series, items: str, fewest: int = FEWEST_PAIRS) -> str:
    """From the status of each item, `ok` or why there is no score. `items` says what they are, in the plural."""
    total = len(statuses)
    for notes, least in ((UNKNOWN, LEAST_KNOWN), (LACKING, LEAST_WHOLE)):
        lacking, needed = statuses.str.contains(notes).sum(), max(ceil(least * total), fewest)
        if total - lacking < needed:
            return f"{lacking:,} of {total:,} {items} lack a word or a vector, and a score needs {needed:,} that don't"
    if coverage(statuses) < LEAST_COVERAGE:
        return f"over {1 - LEAST_COVERAGE:.0%} of the {items} rest on a rare word or a fallback"
    return "ok"
