"""Compare a run's scores with the reference's."""

from collections.abc import Sequence

from sensecomp.report.scores import SCALES, Row
from sensecomp.store.names import row_name, score_key

# Another type of CPU rounds spaCy's arithmetic differently, which changes a few tags and so the samples of contexts.
# Models with induced senses feel that most.
TOLERANCE, SENSES_TOLERANCE = 0.03, 0.12
CLUSTERS_TOLERANCE = 0.15  # as a share of the number of clusters
SEEDED = ("multi", "guided", "M1", "M2", "M3", "M4", "M5", "word2vec")


def is_seeded(row: Row) -> bool:
    """Whether a score of the built-in experiments rests on induced senses, or on word2vec's random draws."""
    return row["metric"] not in SCALES or row["model"] in SEEDED or "sense" in row["model"]


def compare(scores: Sequence[Row], reference: Sequence[Row]) -> str:
    """A sentence on whether they match. `reference` is empty unless the run has the default config."""
    if not reference:
        return "Only a run with the default config is compared with the reference scores."
    theirs = {score_key(row): float(row["value"]) for row in reference}
    gaps, outside = [], []
    for row in scores:
        expected = theirs.get(score_key(row), float("nan"))
        gaps.append(abs(float(row["value"]) - expected))
        allowed = SENSES_TOLERANCE if is_seeded(row) else TOLERANCE
        if not gaps[-1] <= (CLUSTERS_TOLERANCE * expected if row["metric"] == "clusters" else allowed):
            outside.append(f"{row['experiment']} {row_name(row)} {row['metric']}")
    tolerance = f"the tolerance ({TOLERANCE}; {SENSES_TOLERANCE} with senses; {CLUSTERS_TOLERANCE:.0%} of clusters)"
    if outside:
        return f"{len(outside)} of {len(gaps)} scores miss the reference by over {tolerance}, such as {outside[0]}."
    return f"All {len(gaps)} scores match the reference" + (
        f" within {tolerance}." if any(gaps) else f" exactly, and so are within {tolerance}."
    )
