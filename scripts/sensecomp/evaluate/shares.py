"""How sure a sense's share in a group of documents is. Uses cluster in documents, so those are what is resampled."""

import numpy as np
from scipy import sparse

RESAMPLES = 2000


def by_document(documents: np.ndarray, labels: np.ndarray, senses: int) -> tuple[np.ndarray, sparse.csr_array]:
    """The documents that have a use with a sense, and their counts: (those documents, senses)."""
    found, rows = np.unique(documents[labels >= 0], return_inverse=True)
    return found, sparse.csr_array((np.ones(len(rows), int), (rows, labels[labels >= 0])), (len(found), senses))


def share_intervals(counts: np.ndarray, sizes: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """95% intervals, (2, senses), from each document's `counts` of some senses and its number of uses, `sizes`.

    This is the Bayesian bootstrap, which gives each document a random weight. A plain one has no width where there is
    one document or no use of a sense, so two half documents are added: one all of the sense, and one without it. They
    have the size of the average use's document. With one use in each document, that makes it Jeffreys' interval.
    """
    kinds, repeats = np.unique(np.column_stack([counts, sizes]), axis=0, return_counts=True)
    totals = rng.gamma(repeats, size=(RESAMPLES, len(kinds))) @ kinds  # like documents' weights add up to a gamma
    with_it, without = rng.gamma(0.5, size=(2, RESAMPLES, 1)) * (sizes @ sizes / sizes.sum())
    low, high = np.quantile((totals[:, :-1] + with_it) / (totals[:, -1:] + with_it + without), [0.025, 0.975], axis=0)
    shares = counts.sum(axis=0) / sizes.sum()
    return np.array([np.minimum(low, shares), np.maximum(high, shares)])
