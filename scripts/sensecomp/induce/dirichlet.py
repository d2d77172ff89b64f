"""A Dirichlet-process mixture of Gaussians over Kartsaklis et al.'s context vectors. It finds how many senses."""

import warnings

import numpy as np
from scipy import sparse
from sklearn.decomposition import PCA
from sklearn.exceptions import ConvergenceWarning
from sklearn.mixture import BayesianGaussianMixture
from sklearn.pipeline import make_pipeline

from sensecomp.corpus.occurrences import Occurrences
from sensecomp.count.space import Space
from sensecomp.induce.hierarchical import context_centroids, context_shares, mix
from sensecomp.induce.senses import Clustering, Senses, draw_sample
from sensecomp.numeric.similarity import unit

PIECE = 5000  # context vectors held at once


def induce(
    word: int,
    space: Space,
    rng: np.random.Generator,
    *,
    components: int,
    max_senses: int,
    min_contexts: int,
    max_contexts: int | None,
) -> Clustering:
    """The vectors are standardised, as correlation sees them, and reduced to their first principal `components`.

    The process is truncated at `max_senses`. A sense is a Gaussian that is the likeliest for `min_contexts` contexts.
    The mixture's posterior has not been calibrated, so it is not given as a chance.
    """

    def vectors(some: Occurrences) -> np.ndarray:
        return unit(mix(context_shares(some, word, space), space.vectors), "correlation")

    occurrences = space.corpus.occurrences(word)
    filled = np.diff(context_shares(occurrences, word, space).indptr) > 0
    rows = vectors(occurrences[draw_sample(filled, max_contexts, rng)])
    seed, kept = int(rng.integers(2**32)), np.zeros(0, int)
    if len(rows) >= 2 * min_contexts and np.ptp(rows, axis=0).any():
        mixture = BayesianGaussianMixture(
            n_components=min(max_senses, len(rows)),
            weight_concentration_prior_type="dirichlet_process",
            random_state=seed,
        )
        model = make_pipeline(PCA(min(components, *rows.shape), svd_solver="randomized", random_state=seed), mixture)
        with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
            kept = np.flatnonzero(np.bincount(model.fit_predict(rows)) >= min_contexts)

    def assign(new: Occurrences) -> np.ndarray:
        if len(kept) < 2:
            return np.zeros(len(new), int)
        return np.concatenate([model.predict_proba(vectors(p))[:, kept].argmax(axis=1) for p in new.pieces(PIECE)])

    def senses() -> Senses:
        if not filled.any():
            return Senses.of(occurrences, assign(occurrences), space)
        labels = np.where(filled, assign(occurrences), -1)
        return Senses(labels, sparse.csr_array(context_centroids(word, labels, space)), "correlation")

    return Clustering(assign, senses)
