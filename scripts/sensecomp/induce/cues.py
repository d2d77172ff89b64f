"""The words around a use as cues to its sense: what each weighs, where they point, and how surely."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from scipy import sparse

from sensecomp.corpus.occurrences import Occurrences, Window, commonest, group_sums
from sensecomp.count.block import Block
from sensecomp.count.space import Space
from sensecomp.errors import InputError
from sensecomp.numeric.similarity import unit

NEAR, NEAR_WEIGHT = Window(4), 1.5  # these words count this much more
TOPIC_DIMENSIONS, POSITION_DIMENSIONS = 150, 100  # the first of the space's
COMMON = 1e-3  # a word with this share of the corpus counts half
FLOOR = 0.1  # the weight of a cue that has no association with the target
SHARPNESS, DOUBT, MANY, PRIOR = 7, 3, 30, 0.2  # see `sense_chances`
SMOOTHING = 4  # see `log_ratios`
TRUST = (0.25, 0.6)  # in the counts of a topic word and of a next word: under 1, since cues are not independent


class Cues(NamedTuple):
    """Counts, with a row for each use."""

    wide: sparse.csr_array  # of the content words in a window
    near: sparse.csr_array  # of those in NEAR
    placed: sparse.csr_array  # of the next words by position, with no columns if the space has no positions

    @classmethod
    def of(cls, uses: Occurrences, space: Space, window: Window) -> "Cues":
        words, block = commonest(len(space.vectors)), positional(space)
        placed = block.counts(uses) if block else sparse.csr_array((len(uses), 0))
        return cls(*(c.astype(np.float32) for c in (uses.contexts(words, window), uses.contexts(words, NEAR), placed)))

    def views(self) -> list[sparse.csr_array]:
        """The topic, and the next words."""
        return [self.wide + NEAR_WEIGHT * self.near, self.placed]

    def present(self) -> sparse.csr_array:
        """1 for each cue that a use has: (uses, the cues of both views)."""
        return sparse.hstack([self.wide.minimum(1), self.placed], format="csr")


class Basis(NamedTuple):
    """What a space knows of the cues of one view."""

    directions: np.ndarray  # (cues, dimensions), of length 1
    shares: np.ndarray  # (cues,) of the corpus
    damping: np.ndarray  # (cues,) from 0 to 1


def positional(space: Space) -> Block | None:
    return next((block for block in space.blocks if len(block.offsets)), None)


@lru_cache(maxsize=2)
def bases(space: Space) -> list[Basis]:
    if not all(block.reduction for block in space.blocks):
        raise InputError("The inducer `distinct` needs a space with `svd`. Choose one, such as dense.")
    counts, projection, frequencies = space.corpus.vocabulary.counts, np.zeros((0, 0)), np.zeros(0)
    if (block := positional(space)) and block.reduction:
        projection, frequencies = block.reduction.projection, block.frequencies
    words = counts[: len(space.vectors)]
    topic = unit(space.vectors[:, :TOPIC_DIMENSIONS]).astype(np.float32)
    placed = unit(projection[:, :POSITION_DIMENSIONS]).astype(np.float32)
    return [
        Basis(topic, words / words.sum(), COMMON / (COMMON + words / counts.sum())),
        Basis(placed, frequencies / frequencies.sum(), np.ones(len(frequencies))),
    ]


def association(counts: sparse.csr_array, basis: Basis) -> np.ndarray:
    """Each cue's positive PMI with the target, smoothed by adding 1 to the counts seen and expected."""
    seen = counts.sum(axis=0)
    return FLOOR + np.log(np.maximum((seen + 1) / (seen.sum() * basis.shares + 1), 1))


def evened(weights: np.ndarray, counts: sparse.csr_array) -> np.ndarray:
    """Scaled so that the counted cues' mean square is 1, whatever the corpus."""
    return weights / np.sqrt((counts @ weights**2).sum() / max(counts.sum(), 1) or 1)


def weighted(counts: sparse.csr_array, weights: np.ndarray) -> sparse.csr_array:
    data = counts.data * weights.astype(np.float32)[counts.indices]
    return sparse.csr_array((data, counts.indices, counts.indptr), counts.shape)


def log_ratios(cues: Cues, labels: np.ndarray) -> np.ndarray:
    """Naive Bayes: how much likelier each cue is in each sense than in all of them, as (both views' cues, senses).

    One is taken from each count, so that a use can't vouch for itself. SMOOTHING uses are spread over the senses.
    """
    counts = (group_sums(cues.present(), labels, labels.max() + 1).toarray().T - 1).clip(0)
    shares = np.bincount(labels) / len(labels)
    ratios = (counts / shares + SMOOTHING) / (counts.sum(axis=1, keepdims=True) + SMOOTHING)
    return np.repeat(TRUST, [cues.wide.shape[1], cues.placed.shape[1]])[:, None] * np.log(ratios)


def sense_chances(
    cues: Cues, weights: Sequence[np.ndarray], votes: Sequence[np.ndarray], ratios: np.ndarray, shares: np.ndarray
) -> np.ndarray:
    """(uses, senses). For each view, `weights` is (cues,) and `votes` is (cues, senses).

    The cues' weighted votes are divided by the length of their weights, so that cues which agree add to the
    confidence. DOUBT adds to that length, so that a few weak ones leave the chances near the senses' shares.
    A cue that was seen with the target also adds its `log_ratios`. MANY cues repeat each other, so count less.
    """
    views = [weighted(view, weight) for view, weight in zip(cues.views(), weights)]
    lengths = np.sqrt(DOUBT + sum((view * view).sum(axis=1) for view in views))
    scores = SHARPNESS * sum(view @ vote for view, vote in zip(views, votes)) / lengths[:, None]
    present = cues.present()
    scores += present @ ratios.astype(np.float32)
    scores /= np.sqrt(1 + present.sum(axis=1) / MANY)[:, None]
    odds = np.exp(scores - scores.max(axis=1, keepdims=True)) * shares**PRIOR
    return odds / odds.sum(axis=1, keepdims=True)
