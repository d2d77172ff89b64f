"""Compare a run's scores with the reference's."""

from collections.abc import Collection

import numpy as np
import pandas as pd

from sensecomp.evaluate.tables import of_senses
from sensecomp.store.names import SCORE_KEY, row_name

# Another type of CPU rounds spaCy's arithmetic differently, which changes a few tags and so the samples of contexts.
# Models with induced senses feel that most.
TOLERANCE, SENSES_TOLERANCE = 0.03, 0.12
CLUSTERS_TOLERANCE = 0.15  # as a share of the number of clusters


def compare(scores: pd.DataFrame, reference: pd.DataFrame, seeded: Collection[str]) -> str:
    """A sentence on whether they match. `reference` is empty unless the run has the default config.

    `seeded` has the models of phrases that rest on random draws.
    """
    if reference.empty:
        return "Only a run with the default config is compared with the reference scores."
    rows = scores.merge(reference, "left", on=list(SCORE_KEY), suffixes=("", "_expected"))
    expected = rows["value_expected"].astype(float)
    gaps = (rows["value"] - expected).abs()
    allowed = np.select(
        [rows["metric"] == "clusters", of_senses(rows) | rows["model"].isin(seeded)],
        [CLUSTERS_TOLERANCE * expected, SENSES_TOLERANCE],
        TOLERANCE,
    )
    outside = rows[~(gaps <= allowed)]  # with the rows that the reference lacks
    tolerance = f"the tolerance ({TOLERANCE}; {SENSES_TOLERANCE} with senses; {CLUSTERS_TOLERANCE:.0%} of clusters)"
    if not outside.empty:
        first = outside.iloc[0]
        example = f"{first['experiment']} {row_name(first)} {first['metric']}"
        return f"{len(outside)} of {len(rows)} scores miss the reference by over {tolerance}, such as {example}."
    if gaps.any():
        return f"All {len(rows)} scores match the reference within {tolerance}."
    return f"All {len(rows)} scores match the reference exactly, and so are within {tolerance}."
