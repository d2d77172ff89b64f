"""Many small clusters, merged until only distinct senses are left. Most words are left with one."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

import numpy as np
from scipy import sparse

from sensecomp.corpus.occurrences import Occurrences, Window, group_sums
from sensecomp.count.space import Space
from sensecomp.induce.cues import Cues, association, bases, evened, log_ratios, positional, sense_chances, weighted
from sensecomp.induce.kmeans import centroids_of, clusters_for, spread_kmeans, without_gaps
from sensecomp.induce.sample import even_sample, missed_names, stability
from sensecomp.induce.senses import Clustering, Senses
from sensecomp.numeric.similarity import cosine, unit

CENTRING = 0.3  # the share of their mean that is taken from the vectors; all of it would leave the main sense as noise
BROAD = 80, 100  # the first dimensions of each view, which compare clusters: later ones tell apart one sense's topics
PLACED_SHARE, MARGIN, GAP = 0.4, 0.08, 0.5  # see `Sample.compare`
FEW_DOCUMENTS, SMALL_SHARE = 0.6, 0.012  # see `merges`
FLUKE = 0.35  # a cluster with less stability is no sense, and its uses go to the others
PIECE = 20_000


def induce(
    word: int,
    space: Space,
    rng: np.random.Generator,
    *,
    clusters: int,
    split_below: float,
    merge_above: float,
    senses: int,
    window: int,
    position_weight: float,
    min_contexts: int,
    max_contexts: int | None,
    exactly: int | None = None,
) -> Clustering:
    """A cluster for every `min_contexts` contexts, up to `clusters`. The most alike then merge, two at a time.

    A word has one sense unless the last two are less alike than `split_below`. Otherwise, the merging stops at
    `merge_above`, or goes on until no more than `senses` are left.
    """

    def cluster(some: np.ndarray) -> np.ndarray:
        count = max(clusters_for(len(some), min_contexts, clusters), min(exactly or 1, len(some)))
        small = spread_kmeans(sample.rows[some], count, rng)
        steps = merges(*sample.compare(some, small, rng))
        if exactly:
            return steps[-min(exactly, len(steps))].groups[small]
        if len(steps) == 1 or steps[-2].likeness >= split_below:
            return np.zeros(len(some), int)
        return next(step for step in steps[-senses:] if step.likeness <= merge_above).groups[small]

    uses = space.corpus.occurrences(word)
    chosen = even_sample(uses, max_contexts, rng)
    sample = Sample(uses[chosen], word, space, window, position_weight)
    labels = cluster(np.arange(len(sample.rows)))
    if space.corpus.detailed and (names := missed_names(uses[chosen], labels)).any():
        chosen[chosen] = ~names
        sample = Sample(uses[chosen], word, space, window, position_weight)
        labels = cluster(np.arange(len(sample.rows)))
    steady = stability(labels, cluster, rng)
    if not exactly and not (real := steady >= min(FLUKE, steady.max())).all():
        nearest = (sample.rows @ centroids_of(sample.rows, labels)[real].T).argmax(axis=1)
        labels, steady = np.where(real[labels], np.cumsum(real)[labels] - 1, nearest), steady[real]
    kept = sample.classifier(labels)
    of_uses = partial(chances, word=word, space=space, kept=kept, window=window)

    def all_senses() -> Senses:
        every = of_uses(uses)
        typicality = every.max(axis=1) - 2  # any use of the sample is a better example
        typicality[chosen] = sample.typicality(labels, every[chosen].argmax(axis=1))
        return Senses.of_chances(uses, every, space, typicality=typicality, stability=steady, kept=kept)

    return Clustering.of_chances(of_uses, all_senses)


def chances(new: Occurrences, word: int, space: Space, kept: Mapping[str, np.ndarray], *, window: int) -> np.ndarray:
    """(new, senses). A cue votes for each sense by its cosine with that sense's centroid."""
    if len(kept["shares"]) == 1:
        return np.ones((len(new), 1))
    weights = [kept["topic_weights"], kept["placed_weights"]]
    votes = [basis.directions @ kept[view].T for basis, view in zip(bases(space), ("topic", "placed"))]
    pieces = (Cues.of(piece, space, Window(window, "document")) for piece in new.pieces(PIECE))
    return np.vstack([sense_chances(cues, weights, votes, kept["ratios"], kept["shares"]) for cues in pieces])


class Sample:
    """The uses that are clustered. A cue counts by its association with the target among them."""

    def __init__(self, uses: Occurrences, word: int, space: Space, window: int, position_weight: float) -> None:
        self._uses, self._space, self._position_weight = uses, space, position_weight
        self._cues = cues = Cues.of(uses, space, Window(window, "document"))
        self._documents = without_gaps(uses.documents())
        topic, placed = self._bases = bases(space)
        damping = np.where(np.isin(np.arange(len(topic.damping)), word), 0, topic.damping)  # no cue to itself
        associated = association(cues.wide, topic)
        self._weights = [evened(damping * associated, cues.wide), evened(association(cues.placed, placed), cues.placed)]
        self._telling = damping * associated**2
        self._views = self._vectors(cues)
        self.rows = self._joined([unit(view - CENTRING * view.mean(axis=0)) for view in self._views])

    def compare(self, some: np.ndarray, labels: np.ndarray, rng: np.random.Generator) -> tuple[np.ndarray, ...]:
        """Of the clusters of `some` rows: how alike each two are, their sizes, and how many documents back each.

        They have a cosine by their topics, and one by their next words. Either may show two senses, so the lower one
        counts, plus MARGIN. But a small corpus's next words are mostly noise. So that counts only as far as random
        clusters agree on their next words, and for the rest a mean of the two does.

        A document counts by the root of its uses, so that a long one can't make a sense, yet one book can have some.
        """
        documents, count = self._documents[some], labels.max() + 1
        say = np.bincount(documents)[documents] ** -0.5
        words = group_sums(self._cues.wide[some], labels, count, say).astype(np.float32)
        likeness = _cosines(weighted(words, self._telling) @ self._bases[0].directions[:, : BROAD[0]])
        if (block := positional(self._space)) and count > 1:
            sums = (group_sums(self._cues.placed[some], each, count, say) for each in (labels, rng.permutation(labels)))
            placed, by_chance = (_cosines(block.weigh(counts).toarray()[:, : BROAD[1]]) for counts in sums)
            placed = np.maximum(placed, likeness - GAP)  # or any two turns of phrase in one topic would be senses
            trust = max(by_chance[np.triu_indices(count, 1)].mean(), 0)
            mean = (1 - PLACED_SHARE) * likeness + PLACED_SHARE * placed
            likeness = trust * (np.minimum(likeness, placed) + MARGIN) + (1 - trust) * mean
        uses = sparse.csr_array((np.ones(len(labels)), (labels, documents)))
        return likeness, np.bincount(labels), uses.sqrt().sum(axis=1)

    def classifier(self, labels: np.ndarray) -> dict[str, np.ndarray]:
        """All that `chances` needs."""
        topic, placed = (centroids_of(view, labels) for view in self._views)
        kept = {"topic": topic, "placed": placed, "shares": np.bincount(labels) / len(labels)}
        kept |= {"topic_weights": self._weights[0], "placed_weights": self._position_weight * self._weights[1]}
        kept = {name: array.astype(np.float32) for name, array in kept.items()}
        return kept | {"ratios": log_ratios(self._cues, labels).astype(np.float16)}

    def typicality(self, labels: np.ndarray, senses: np.ndarray) -> np.ndarray:
        """The cosine of each use's own sentence, which is all that a reader is shown, with its one of `senses`."""
        sentences = self._joined(self._vectors(Cues.of(self._uses, self._space, Window())))
        return (sentences * centroids_of(self.rows, labels)[senses]).sum(axis=1)

    def _vectors(self, cues: Cues) -> list[np.ndarray]:
        parts = zip(cues.views(), self._weights, self._bases)
        return [unit(weighted(counts, weights) @ basis.directions) for counts, weights, basis in parts]

    def _joined(self, views: list[np.ndarray]) -> np.ndarray:
        return unit(np.hstack([views[0], self._position_weight * views[1]])).astype(np.float32)


def _cosines(rows: np.ndarray) -> np.ndarray:
    return cosine(rows, rows)


class Step(NamedTuple):
    groups: np.ndarray  # the group of each cluster
    likeness: float  # of the two groups that merge next


def merges(likeness: np.ndarray, sizes: np.ndarray, documents: np.ndarray) -> list[Step]:
    """Average linkage, from a group for each cluster down to one.

    A small group looks unlike the rest by chance, so it must be the more distinct to stay apart: a pair's likeness is
    raised by FEW_DOCUMENTS / √documents + SMALL_SHARE / √(its share of them), for the one with fewer.
    """
    groups, steps = np.arange(len(sizes)), []
    while groups.max() > 0:
        members, totals = (groups == np.arange(groups.max() + 1)[:, None]) * sizes, np.bincount(groups, sizes)
        doubt = (FEW_DOCUMENTS + SMALL_SHARE * documents.sum() ** 0.5) / np.bincount(groups, documents) ** 0.5
        pairs = members @ likeness @ members.T / np.outer(totals, totals) + np.maximum.outer(doubt, doubt)
        np.fill_diagonal(pairs, -np.inf)
        first, second = np.unravel_index(pairs.argmax(), pairs.shape)
        steps.append(Step(groups, pairs.max()))
        groups = without_gaps(np.where(groups == second, first, groups))
    return [*steps, Step(groups, -np.inf)]
