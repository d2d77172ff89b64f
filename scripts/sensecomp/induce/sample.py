"""Which of a word's uses to cluster, and how far the clusters depend on that choice."""

from collections.abc import Callable

import numpy as np

from sensecomp.corpus.occurrences import Occurrences, either_side

COMMON_SHARE, COMMON_USES = 0.03, 12  # a word with less than this that is no name is itself a name, as London is
REPEATED = 5  # uses with the same words this far either side count once
DOCUMENT_SHARE = 0.02  # of a sample, the most that one document gives
ENOUGH = 100  # uses, below which a sample would lose more than it gained by being fair
READ = 24  # uses of a cluster whose spelling is looked up, which is slow


def names_apart(occurrences: Occurrences) -> np.ndarray | None:
    """A mask of the uses that are names; None for a word that is nearly always one, and so keeps them all."""
    names = occurrences.are_names()
    needed = max(COMMON_SHARE * len(names), min(COMMON_USES, len(names) / 2))
    return names if np.count_nonzero(~names) >= needed else None


def fair_sample(occurrences: Occurrences, most: int | None, rng: np.random.Generator) -> np.ndarray:
    """A mask of at most `most` random uses: no names, no repeats, and few from any one document.

    Where there are few documents, each may give twice its even share, so that a corpus can be a single book.
    """
    names, order = names_apart(occurrences), rng.permutation(len(occurrences))
    if names is not None:
        order = order[~names[order]]
    order = order[np.sort(np.unique(fingerprints(occurrences)[order], return_index=True)[1])]
    ranks = ranks_within(occurrences.documents()[order])
    sizes = np.cumsum(np.bincount(ranks))  # of the sample, if each document gives at most 1, 2, ...
    caps, capped = np.arange(1, len(sizes) + 1), np.minimum(sizes, most or len(order))
    fair = caps[caps <= max(DOCUMENT_SHARE, 2 / sizes[0]) * capped].max(initial=1)
    enough = caps[capped >= min(ENOUGH, capped[-1], len(order) / 2)].min()
    sample = np.zeros(len(occurrences), bool)
    sample[order[ranks < max(fair, enough)][:most]] = True
    return sample


def even_sample(occurrences: Occurrences, most: int | None, rng: np.random.Generator) -> np.ndarray:
    """A fair sample in which every document has the same chance, so that a sense of passing mentions is not drowned."""
    sample = fair_sample(occurrences, None, rng)
    documents = occurrences.documents()[sample]
    ranks = np.argsort(np.argsort(rng.exponential(np.bincount(documents)[documents]), kind="stable"))
    sample[sample] = ranks < (most or len(ranks))
    return sample


def missed_names(uses: Occurrences, labels: np.ndarray) -> np.ndarray:
    """A mask of the names that the tagger missed and that have made a cluster, such as a footballer called Banks.

    Most of that cluster's uses have a capital, and few of the largest one's: in German, every noun has one.
    """
    if labels.max() == 0:
        return np.zeros(len(labels), bool)
    order, read = np.random.default_rng(0).permutation(len(labels)), np.zeros(len(labels), bool)
    read[order] = ranks_within(labels[order]) < READ
    capitals = np.bincount(labels[read], [line.match[:1].isupper() for line in uses[read].lines()])
    shares = capitals / np.bincount(labels[read])
    return (shares > 0.5)[labels] & (shares[np.bincount(labels).argmax()] < 0.25)


def fingerprints(occurrences: Occurrences) -> np.ndarray:
    """A number for each use, which those with the same words around them share."""
    offsets = either_side(REPEATED)
    multipliers = np.random.default_rng(0).integers(2**63, size=len(offsets))
    return np.concatenate([piece.neighbours(offsets) @ multipliers for piece in occurrences.pieces()])


def stability(
    labels: np.ndarray, cluster: Callable[[np.ndarray], np.ndarray], rng: np.random.Generator, resamples: int = 5
) -> np.ndarray:
    """Hennig (2007): each cluster's mean Jaccard overlap with its best match, when two thirds are clustered again.

    `cluster` takes the indices of some of the rows that `labels` are of, and gives their new labels.
    """
    overlaps = np.zeros((resamples, labels.max() + 1))
    for overlap in overlaps:
        some = np.sort(rng.permutation(len(labels))[: -(-2 * len(labels) // 3)])
        old, new = labels[some], cluster(some)
        both = (old == np.arange(len(overlap))[:, None]).astype(float) @ (new[:, None] == np.arange(new.max() + 1))
        either = both.sum(axis=1, keepdims=True) + both.sum(axis=0) - both
        overlap[:] = (both / np.maximum(either, 1)).max(axis=1, initial=0)
    return overlaps.mean(axis=0)


def ranks_within(groups: np.ndarray) -> np.ndarray:
    """For each item, how many of its group come before it."""
    order = np.argsort(groups, kind="stable")
    ranks = np.empty(len(groups), int)
    ranks[order] = np.arange(len(groups)) - np.searchsorted(groups[order], groups[order])
    return ranks
