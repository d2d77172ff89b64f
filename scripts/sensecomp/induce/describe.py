"""What a word's senses look like: their sizes, their top and nearest words, and their most typical sentences."""

from typing import TypedDict

import numpy as np
from scipy import sparse

from sensecomp.corpus import Corpus
from sensecomp.corpus.occurrences import Occurrences, commonest
from sensecomp.corpus.text import Line
from sensecomp.count.space import Space
from sensecomp.induce.features import signed_g2
from sensecomp.induce.sample import fingerprints
from sensecomp.induce.senses import Senses

READABLE = (7, 24)  # the fewest and the most words in a good example
EITHER_SIDE = 160  # characters, beyond which a longer one is cut
CANDIDATES = 5000  # uses of a sense, among which its examples are sought
FEW_DOCUMENTS = 20


class DescribedSense(TypedDict):
    size: int
    documents: int
    stability: float | None
    words: list[str]  # the most distinctive
    examples: list[str]  # with the word in square brackets
    lines: list[Line]  # the same. A run in format 1 can't mark the word, and has all of each in `left`.


class Described(TypedDict):
    word: str
    contexts: int
    names: int | None  # the uses that are set apart as names, if any can be
    count: int  # of its senses, not all of which may be described
    senses: list[DescribedSense]


def sense_counts(word: int, labels: np.ndarray, corpus: Corpus) -> sparse.csr_array:
    """How often each content word but the target is in the sentences of each sense: (senses, content words)."""
    columns = _other_words(word, corpus)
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


def nearest_words(word: int, senses: Senses, space: Space, most: int = 10, count: int = 8) -> list[list[str]]:
    """For each of the `most` largest senses, the other words of its class that are nearest to its prototype."""
    vocabulary, cosines = space.corpus.vocabulary, space.cosines(senses.largest(most))
    if word < len(vocabulary):  # a target of several words has no class
        cosines *= vocabulary.classes[: cosines.shape[1]] == vocabulary.classes[word]
    cosines[:, word : word + 1] = 0
    return [[vocabulary.name(i) for i in np.argsort(-row, kind="stable")[:count] if row[i] > 0] for row in cosines]


def describe(
    word: int, senses: Senses, corpus: Corpus, most: int = 10, sentences: int = 2, kept: np.ndarray | None = None
) -> Described:
    """The `most` largest senses. Their top words are of all uses, and the rest only of those in the mask `kept`."""
    occurrences, kept = corpus.occurrences(word), np.ones(len(senses.labels), bool) if kept is None else kept
    documents, columns = occurrences.documents(), _other_words(word, corpus)
    weights = _by_document(senses.labels, documents, fingerprints(occurrences))
    counts = occurrences.group_totals(senses.labels, lambda piece: piece.contexts(columns).minimum(1), weights)
    counts.sort_indices()
    scores = distinctiveness(counts, corpus)
    shown: list[DescribedSense] = []
    for sense in range(min(most, len(senses.sizes))):
        members = kept & (senses.labels == sense)
        typicality = None if senses.typicality is None else senses.typicality[members]
        lines = _examples(occurrences[members], typicality, scores[[sense]], sentences, corpus) if sentences else []
        shown.append(
            {
                "size": int(members.sum()),
                "documents": len(np.unique(documents[members])),
                "stability": None if senses.stability is None else round(float(senses.stability[sense]), 2),
                "words": top_words(scores, sense, corpus, 10),
                "examples": [f"{left}[{match}]{right}" if match else left for left, match, right in lines],
                "lines": lines,
            }
        )
    return {
        "word": corpus.vocabulary.name(word),
        "contexts": int((senses.labels[kept] >= 0).sum()),
        "names": None if senses.names is None else int(senses.names[kept].sum()),
        "count": len(senses.sizes),
        "senses": shown,
    }


def _other_words(word: int, corpus: Corpus) -> np.ndarray:
    columns = commonest(corpus.vocabulary.content_words)
    columns[word : word + 1] = -1
    return columns


def _by_document(labels: np.ndarray, documents: np.ndarray, prints: np.ndarray) -> np.ndarray:
    """Weights by which a repeated sentence counts once, and so do all of one document's uses of a sense.

    In a sense that has few documents they count for more, or a stray sentence would weigh as much as a book.
    """
    weights = 1 / _group_sizes(prints + labels)
    for sense in range(labels.max() + 1):
        members = labels == sense
        groups = np.unique(documents[members], return_inverse=True)[1]
        uses = np.bincount(groups, weights[members])
        most = max(1, min(uses.sum() / 4, FEW_DOCUMENTS) - len(uses) + 1)
        weights[members] *= np.minimum(1, most / uses)[groups]
    return weights


def _group_sizes(keys: np.ndarray) -> np.ndarray:
    _, groups, sizes = np.unique(keys, return_inverse=True, return_counts=True)
    return sizes[groups]


def _examples(
    uses: Occurrences, typicality: np.ndarray | None, scores: sparse.csr_array, count: int, corpus: Corpus
) -> list[Line]:
    """The most typical of a readable length, unlike each other, and from different documents where there are any.

    If the inducer doesn't say what is typical, it is to have the sense's distinctive words, whose `scores` are given.
    """
    spread = uses.spread(CANDIDATES)
    uses = uses[spread]
    words = uses.contexts(commonest(scores.shape[1])).minimum(1)
    if typicality is None:
        typicality = words @ np.log1p(scores.toarray()[0].clip(0)) / (words.sum(axis=1) + 5)
    else:
        typicality = typicality[spread]
    lengths = np.concatenate([np.diff(text.bounds(at, "sentence"), axis=0)[0] for text, at in uses.parts])
    unreadable, documents = (lengths < READABLE[0]) | (lengths > READABLE[1]), uses.documents()
    alike, seen, lines = np.zeros(len(uses), bool), np.zeros(len(uses), bool), list[Line]()
    while len(lines) < count and not alike.all():
        best = np.lexsort((-typicality, seen, unreadable, alike))[0]
        alike |= 2 * (words @ words[[best]].toarray()[0]) > np.minimum(words.sum(axis=1), words[[best]].sum())
        alike[best] = True
        seen |= documents == documents[best]
        one = uses[np.arange(len(uses)) == best]
        lines.append(_shortened(*next(one.lines())) if corpus.detailed else Line(one.spell(0), "", ""))
    return list(dict.fromkeys(lines))


def _shortened(left: str, match: str, right: str) -> Line:
    left = left if len(left) <= EITHER_SIDE else "… " + left[-EITHER_SIDE:].partition(" ")[2]
    right = right if len(right) <= EITHER_SIDE else right[:EITHER_SIDE].rpartition(" ")[0] + " …"
    return Line(left.lstrip(), match, right)
