"""Selectional fit: how well a word suits its partners in a phrase, judged by the corpus's triples.

As a selector it is a baseline that composes nothing: a pair's score is the poorer fit of its two phrases.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from sensecomp.count.relations import Relations
from sensecomp.count.space import Space
from sensecomp.count.triples import Triples
from sensecomp.select.phrase import Phrase, Selection
from sensecomp.select.soft import cues, likeness

OBJECT, SUBJECT, MODIFIER = ("object", "passive_subject"), ("subject",), ("modifier",)
NEIGHBOURS = 100  # of a partner, whose triples are pooled with its own
SHARPNESS = 3  # the power of the cosine by which one word stands in for another
LATER = 0.25  # the weight of a word's other partners, against its first
UNSEEN = 0.1  # the fit of a word that was never seen with anything like its partner
PRIOR = 5  # chance partners that every word is given, so that a rare one has a middling fit


class Partner(NamedTuple):
    position: int
    relations: tuple[str, ...]  # as their head sees them
    is_head: bool

    def names(self, as_head: bool) -> list[str]:
        return [name if as_head else f"{name}_of" for name in self.relations]


def select(phrase: Phrase, space: Space, relations: Relations) -> Selection:
    selection = Selection({i: space.vector(phrase.words[i]) for i in phrase.targets})
    selection.fit = min((fit(phrase, i, space, relations.triples) for i in phrase.targets), default=0.5)
    if not any(partners(phrase.classes, i) for i in phrase.targets):
        selection.notes.append("no subject or object")
    return selection


def partners(classes: str, i: int) -> list[Partner]:
    """A verb's object, then its subject; an adjective's noun; a noun's adjective, then its verb."""
    links: list[tuple[int, int, tuple[str, ...]]] = []  # each a head, its dependent and their relations
    for at, word_class in enumerate(classes):
        following = classes[at + 1 :]
        if word_class == "j" and following.lstrip("j").startswith("n"):
            links.append((len(classes) - len(following.lstrip("j").lstrip("n")) - 1, at, MODIFIER))
        elif word_class == "v":
            links += [(at, noun, OBJECT) for noun in cues(classes, at) if noun > at]
            links += [(at, noun, SUBJECT) for noun in cues(classes[: at + 1], at)]
    links.sort(key=lambda link: link[2] != MODIFIER)
    return [Partner(head + other - i, names, head != i) for head, other, names in links if i in (head, other)]


def fit(phrase: Phrase, i: int, space: Space, triples: Triples) -> float:
    """From 0 to 1, and a half by chance or without evidence. Its odds are the product of two ratios to chance:

    how often the word occurs with words like its partner, and how like its partner are the words that it occurs with.
    """
    word, odds = phrase.words[i], []
    for partner in partners(phrase.classes, i):
        ratios = expected(phrase, i, partner, space, triples)
        usual = UNSEEN + ratios[word] if word < len(ratios) and ratios.any() else 1
        odds.append(usual * _resemblance(word, phrase.words[partner.position], partner, space, triples))
    mean = np.exp(np.average(np.log(odds), weights=[1, *[LATER] * (len(odds) - 1)])) if odds else 1
    return float(mean / (1 + mean))


def expected(phrase: Phrase, i: int, partner: Partner, space: Space, triples: Triples) -> np.ndarray:
    """For each common word of its class, how much likelier it is in the i-th word's place than anywhere."""
    return _expected(phrase.words[partner.position], phrase.classes[i], partner, space, triples)


@lru_cache(maxsize=64)
def _expected(cue: int, word_class: str, partner: Partner, space: Space, triples: Triples) -> np.ndarray:
    size, classes = triples.counts.shape[0], space.corpus.vocabulary.classes
    alike = _alike(cue, space, size)
    pool = np.argsort(-alike, kind="stable")[:NEIGHBOURS]
    counts = triples.matrix(*partner.names(partner.is_head), words=pool)
    members = classes[:size] == word_class.encode()
    there, anywhere = alike[pool] / (counts.sum(axis=1) + 1) @ counts[:, :size] * members, triples.totals[:size] + 1
    return there / max(there.sum(), 1e-30) / (anywhere / max(anywhere @ members, 1))


def _resemblance(word: int, cue: int, partner: Partner, space: Space, triples: Triples) -> float:
    """After Erk (2007). Counts go by their square roots, so that one common partner doesn't decide."""
    size, classes = triples.counts.shape[0], space.corpus.vocabulary.classes
    alike = _alike(cue, space, size)
    members = classes[: len(alike)] == classes[cue]
    anywhere = np.sqrt(triples.totals[: len(alike)]) * members
    if word >= size or not anywhere @ alike:
        return 1
    counts = triples.matrix(*partner.names(not partner.is_head), words=np.array([word]))
    seen = np.sqrt(counts[:, : len(alike)].toarray()[0]) * members
    return float((seen @ alike / np.average(alike, weights=anywhere) + PRIOR) / (seen.sum() + PRIOR))


def _alike(word: int, space: Space, size: int) -> np.ndarray:
    """How far each common word can stand in for it. One of another class can't."""
    cosines, classes = likeness(word, space)[:-1][:size], space.corpus.vocabulary.classes
    return cosines.astype(float) ** SHARPNESS * (classes[: len(cosines)] == classes[word])
