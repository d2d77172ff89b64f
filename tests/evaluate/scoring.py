"""Small tables of scores."""

import numpy as np
import pandas as pd

from sensecomp.benchmarks.ratings import Rating
from sensecomp.evaluate.phrases import score_predictions
from sensecomp.evaluate.tables import read_table
from sensecomp.files.packaged import packaged
from sensecomp.store.names import MODEL
from workflow import ROOT

CLAIMS = [claim | {"role": claim["experiment"]} for claim in packaged("resources/claims.yaml")]


def scored(similarities, grid, statuses="ok", resamples=20):
    """`grid` has each pair's ratings, by rater."""
    ratings = [Rating(f"p{i}-n", "q-n", f"r{k}", float(x)) for i, row in enumerate(grid) for k, x in enumerate(row)]
    predictions = pd.DataFrame(
        dict.fromkeys(MODEL, "m") | {"similarity": list(map(str, similarities)), "status": statuses}
    )
    return score_predictions(predictions, ratings, resamples=resamples, seed=0)


def papers_scores():
    """The published figures, as scores that no resample moves."""
    table = read_table(ROOT / "resources/published.tsv")
    values = table["published"].astype(float)
    return table.assign(value=values, status="ok", resampled=[np.full(3, value) for value in values])
