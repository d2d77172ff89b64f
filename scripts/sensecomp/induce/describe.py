"""What a word's senses look like: their sizes, their top words and some of their sentences."""

from typing import TypedDict

import numpy as np
from scipy import sparse

from sensecomp.corpus import Corpus
from sensecomp.corpus.occurrences import commonest
from sensecomp.induce.features import signed_g2
from sensecomp.induce.senses import Senses, seeded

READABLE = range(40, 240)  # characters in an example sentence


class DescribedSense(TypedDict):
    size: int
    words: list[str]  # the most distinctive
    examples: list[str]


class Described(TypedDict):
    word: str
    contexts: int
    count: int  # of its senses, not all of which may be described
    senses: list[DescribedSense]


def sense_counts(word: int, labels: np.ndarray, corpus: Corpus) -> sparse.csr_array:
    """How often each content word but the target is in the sentences of each sense: (senses, content words)."""
    columns = commonest(corpus.vocabulary.content_words)
    columns[word : word + 1] = -1
    counts = corpus.occurrences(word).group_totals(labels, lambda piece: piece.contexts(columns))
    counts.sort_indices()
    return counts


def tf_icf(counts: sparse.csr_array) -> sparse.csr_array:
    """Kartsaklis et al., Table 2: a word's count in a cluster times log(clusters / clusters that hold it)."""
    scores = counts.copy()
    scores.data *= np.log(counts.shape[0] / np.bincount(counts.indices)[counts.indices])
    return scores


def distinctiveness(counts: sparse.csr_array, corpus: Corpus) -> sparse.csr_array:
    """The G² of each word in a sense against the other senses, or against the corpus if the sense is nearly all.

    TF-ICF is zero for any word that all senses have, which in a large corpus leaves only rare words.
    """
    scores, sizes = counts.copy(), counts.sum(axis=1)
    size = np.repeat(sizes, np.diff(counts.indptr))
    overall, dominant = corpus.vocabulary.counts[: counts.shape[1]], size > 0.95 * sizes.sum()
    elsewhere = np.where(
        dominant, overall[counts.indices], np.bincount(counts.indices, counts.data)[counts.indices] - counts.data
    )
    rest = np.where(dominant, overall.sum(), sizes.sum() - size)
    scores.data = signed_g2(counts.data, size - counts.data, elsewhere, rest - elsewhere)
    return scores


def top_words(scores: sparse.csr_array, sense: int, corpus: Corpus, count: int) -> list[str]:
    row = slice(*scores.indptr[sense : sense + 2])
    words, values = scores.indices[row], scores.data[row]
    return [corpus.vocabulary.name(words[i]) for i in np.argsort(-values, kind="stable")[:count] if values[i] > 0]


def describe(word: int, senses: Senses, corpus: Corpus, most: int = 10, sentences: int = 2) -> Described:
    """The `most` largest senses. Their sentences are drawn at random, those of a readable length first."""
    name, occurrences = corpus.vocabulary.name(word), corpus.occurrences(word)
    scores, rng = distinctiveness(sense_counts(word, senses.labels, corpus), corpus), seeded(0, name)
    shown: list[DescribedSense] = []
    for sense, size in enumerate(senses.sizes[:most].tolist()):
        drawn = rng.permutation(np.flatnonzero(senses.labels == sense))[: 2 * sentences]
        examples = sorted(dict.fromkeys(map(occurrences.spell, drawn)), key=lambda text: len(text) not in READABLE)
        shown.append({"size": size, "words": top_words(scores, sense, corpus, 10), "examples": examples[:sentences]})
    return {"word": name, "contexts": int(senses.sizes.sum()), "count": len(senses.sizes), "senses": shown}
