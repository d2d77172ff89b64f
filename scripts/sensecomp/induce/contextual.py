"""Senses from a pretrained encoder, which reads a varied sample of a word's uses and teaches cheaper vectors."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

import numpy as np
from scipy.cluster.hierarchy import cut_tree, fcluster, linkage
from scipy.spatial.distance import pdist, squareform
from scipy.special import softmax

from sensecomp.corpus.occurrences import Occurrences, either_side
from sensecomp.corpus.text import Line
from sensecomp.count.space import Space
from sensecomp.induce.embedded import PIECE, Contexts
from sensecomp.induce.encoder import encode
from sensecomp.induce.kmeans import centroids_of, without_gaps
from sensecomp.induce.sample import fair_sample, ranks_within, stability
from sensecomp.induce.senses import Clustering, Senses
from sensecomp.numeric.similarity import unit
from sensecomp.store.names import plain

NEEDS = {"environment": "contextual.yaml", "memory_mb": 1500}

POOL = 2500  # uses from which the sample is chosen
NEIGHBOURS, PER_STRATUM = 10, 5
PER_COMPOUND = 3  # uses in the sample, which is too few for `poverty line` to make a cluster
CLUSTERS, SMALLEST = 14, 4  # before any merging
CHEAP_WEIGHT = 0.25  # in two clusters' likeness. Those that differ only in grammar have one topic.
LEAST_WITHIN = 0.2
DOUBT = 2  # over the number of rows, it is added to the last merge's likeness: few rows differ by chance
SMALL, LEARNABLE = 10, 0.13  # a small sense that the cheap vectors can't learn is mostly a quirk of grammar
# Set so that the chances are calibrated: the factors on the encoder's cosines, and on the taught scores
SHARPNESS, TAUGHT_SHARPNESS = 11, 6
PRIOR_WEIGHT = 0.25  # the power of a sense's share
RESAMPLES = 20  # for stability. A sense of ten rows is found in some and lost in others.


def induce(
    word: int,
    space: Space,
    rng: np.random.Generator,
    *,
    model: str,
    revision: str | None = None,
    window: int,
    split_below: float,
    merge_above: float,
    min_contexts: int,
    max_contexts: int | None,
    exactly: int | None = None,
) -> Clustering:
    """The encoder reads `max_contexts` uses, each with `window` tokens either side. See also `cluster`."""
    occurrences = space.corpus.occurrences(word)
    pool = fair_sample(occurrences, max(POOL, max_contexts) if max_contexts else None, rng)
    contexts = Contexts(word, space, window=30, position_weight=1, most=None, sample=pool)
    beside = occurrences[pool].neighbours(either_side(1))
    beside[beside >= space.corpus.vocabulary.content_words] = -1
    chosen, weights = varied_sample(unit(contexts.rows).astype(np.float32), beside, max_contexts or len(pool), rng)
    read = pool.copy()
    read[pool] = chosen

    lines = list(occurrences[read].lines())
    spelling = _spelling(plain(space.corpus.vocabulary.name(word)), lines)
    targets, others = encode([line._replace(match=spelling) for line in lines], model, revision, window)
    centre = others.mean(axis=0)  # what all tokens have in common would make every cosine high
    rows, cheap = unit(targets - centre), unit(contexts.rows[chosen])
    if len(rows) < min_contexts and not exactly:
        exactly = 1
    find = partial(cluster, split_below=split_below, merge_above=merge_above, exactly=exactly)
    labels = find(rows, cheap)
    shares = np.bincount(labels, weights) / weights.sum()
    kept = {"centroids": centroids_of(rows, labels), "shares": shares, "centre": centre, "spelling": np.array(spelling)}

    def all_senses() -> Senses:
        every, typicality = np.ones((len(occurrences), 1)), np.zeros(len(occurrences))
        if labels.max():
            slopes = teach(cheap, labels)
            scores = np.vstack([unit(contexts(piece)) @ slopes for piece in occurrences.pieces(PIECE)])
            every = softmax(TAUGHT_SHARPNESS * scores + np.log(shares), axis=1)
            typicality = every.max(axis=1)
            every[read] = (_chances(rows, kept) + np.eye(len(shares))[labels]) / 2  # so that each keeps its label
        typicality[read] = 2 + (rows * kept["centroids"][labels]).sum(axis=1)  # these are the surest examples
        stable = stability(labels, lambda some: find(rows[some], cheap[some]), rng, RESAMPLES)
        return Senses.of_chances(occurrences, every, space, typicality=typicality, stability=stable, kept=kept)

    of_new = partial(chances, word=word, space=space, kept=kept, model=model, revision=revision, window=window)
    return Clustering.of_chances(of_new, all_senses)


def chances(
    new: Occurrences,
    word: int,
    space: Space,
    kept: dict[str, np.ndarray],
    *,
    model: str,
    revision: str | None = None,
    window: int,
) -> np.ndarray:
    if len(kept["shares"]) == 1:
        return np.ones((len(new), 1))
    lines = (line._replace(match=str(kept["spelling"])) for line in new.lines())
    return _chances(unit(encode(lines, model, revision, window)[0] - kept["centre"]), kept)


def varied_sample(
    rows: np.ndarray, beside: np.ndarray, size: int, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    """A mask of `size` rows, and how many each stands for. Each group of like rows gives as many, however rare.

    `beside` is (rows, 2): the content word on either side, or -1. Rows that repeat one too often are taken last.
    """
    if len(rows) <= size:
        return np.ones(len(rows), bool), np.ones(len(rows))
    nearest = np.argpartition(-(rows @ rows.T), min(NEIGHBOURS, len(rows) - 1))[:, :NEIGHBOURS]
    smooth = unit(rows[nearest].sum(axis=1))  # or each odd use would be a group
    tree = linkage(squareform(np.maximum(1 - smooth @ smooth.T, 0), checks=False), "average")
    strata, order = fcluster(tree, max(size // PER_STRATUM, 1), "maxclust"), rng.permutation(len(rows))
    order = order[np.argsort(ranks_within(strata[order]), kind="stable")]
    repeats = np.any([(side >= 0) & (ranks_within(side) >= PER_COMPOUND) for side in beside[order].T], axis=0)
    chosen = np.zeros(len(rows), bool)
    chosen[order[np.argsort(repeats, kind="stable")[:size]]] = True
    return chosen, np.bincount(strata)[strata[chosen]] / np.bincount(strata[chosen])[strata[chosen]]


def cluster(
    rows: np.ndarray, cheap: np.ndarray, split_below: float, merge_above: float, exactly: int | None = None
) -> np.ndarray:
    """Many small clusters of the encoder's rows, merged by average linkage while their likeness is over `merge_above`.

    Whether there are several senses at all is a stricter question. The last merge's likeness, which notices a rare
    sense, and the rows' mean cosine, which varies less with the sample, must on average be under `split_below`.
    """
    if len(rows) < 2:
        return np.zeros(len(rows), int)
    tree = linkage(rows, "ward")
    labels = fcluster(tree, max(min(CLUSTERS, len(rows) // SMALLEST), 1), "maxclust") - 1
    for _ in range(2):
        labels = among(np.bincount(labels) >= SMALLEST, rows, labels)
    if exactly and exactly > labels.max() + 1:
        return fcluster(tree, exactly, "maxclust") - 1

    topics = centroids_of(cheap, labels)
    alike = (1 - CHEAP_WEIGHT) * likeness(rows, labels) + CHEAP_WEIGHT * topics @ topics.T
    distances = np.maximum(1 - alike, 1e-6) * (1 - np.eye(len(alike)))
    tree = linkage(squareform(distances[labels][:, labels], checks=False), "average")
    if exactly:
        return cut_tree(tree, exactly)[:, 0]
    last_merge, mean_cosine = 1 - tree[-1, 2] + DOUBT / len(rows), 1 - pdist(rows, "cosine").mean()
    if (last_merge + mean_cosine) / 2 >= split_below:
        return np.zeros(len(rows), int)
    labels = fcluster(tree, 1 - merge_above, "distance") - 1
    return among((np.bincount(labels) > SMALL) | (learnable(cheap, labels) > LEARNABLE), rows, labels)


def among(stays: np.ndarray, rows: np.ndarray, labels: np.ndarray) -> np.ndarray:
    """Each row goes to the nearest of the clusters that stay. The largest always does."""
    stays[np.bincount(labels).argmax()] = True
    return without_gaps((rows @ centroids_of(rows, labels)[stays].T).argmax(axis=1))


def likeness(rows: np.ndarray, labels: np.ndarray) -> np.ndarray:
    """The mean cosine between two clusters, over the geometric mean of those within them.

    Unlike the cosine of their centroids, it is no lower for small clusters.
    """
    sizes = np.bincount(labels)
    sums = (labels == np.arange(len(sizes))[:, None]) @ rows
    within = ((sums**2).sum(axis=1) - sizes) / np.maximum(sizes * (sizes - 1), 1)
    scaled = sums / (sizes * np.sqrt(np.maximum(within, LEAST_WITHIN)))[:, None]
    return scaled @ scaled.T


def teach(rows: np.ndarray, labels: np.ndarray) -> np.ndarray:
    """Ridge regression from context vectors to the encoder's senses: (dimensions, senses)."""
    members = np.eye(labels.max() + 1)[labels]
    return rows.T @ np.linalg.solve(rows @ rows.T + np.eye(len(rows)), members - members.mean(axis=0))


def learnable(rows: np.ndarray, labels: np.ndarray) -> np.ndarray:
    """For each cluster, the score that `teach` gives its members when each is left out, as a share of the ideal."""
    members = np.eye(labels.max() + 1)[labels]
    ideal, inverse = members - members.mean(axis=0), np.linalg.inv(rows @ rows.T + np.eye(len(rows)))
    left_out = ideal - inverse @ ideal / inverse.diagonal()[:, None]
    return (left_out * members).sum(axis=0) / np.maximum((ideal * members).sum(axis=0), 1)


def _chances(rows: np.ndarray, kept: dict[str, np.ndarray]) -> np.ndarray:
    return softmax(SHARPNESS * rows @ kept["centroids"].T + PRIOR_WEIGHT * np.log(kept["shares"]), axis=1)


def _spelling(lemma: str, lines: Sequence[Line]) -> str:
    """The lemma in its commonest case. It replaces every form, or plurals and tenses would come out as senses."""
    forms = Counter(line.match for line in lines if line.match.lower() == lemma)
    return max(forms, key=forms.__getitem__, default=lemma)
