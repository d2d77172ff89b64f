"""From a phrase as people write it, such as `filed long nails`, to its words in the corpus."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from itertools import compress
from math import log
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from sensecomp.corpus import Corpus
from sensecomp.corpus.vocabulary import CLASSES
from sensecomp.errors import InputError
from sensecomp.store.names import has_class

if TYPE_CHECKING:
    from sensecomp.annotate.tagger import Tagger

LONGEST = 100  # words in a phrase
MOST = 20_000  # of a word's occurrences that are looked at
LEMMA = {"n": 0.7, "v": 0.3}  # about how often a word has the form of its lemma, if not always
INFLECTED = {"n": 0.25, "v": 0.25, "j": 0.02, "r": 0.02, "x": 0.25}  # and any one other form
# How readily one class follows another in a short phrase, or ends it ($), if not rarely
FOLLOWS = {"nn": 0.3, "nv": 0.5, "n$": 1, "vn": 0.7, "vj": 0.3, "vr": 0.2, "v$": 0.5, "jn": 1, "jj": 0.1, "j$": 0.2}
FOLLOWS |= {"nj": 0.05, "nr": 0.1, "rv": 0.4, "rj": 0.4, "r$": 0.2}
RARELY = 0.02
USUAL = 0.6, 50  # a pattern of classes that this share of a benchmark's phrases have is this much likelier


class PhraseReader:
    """A few words give a tagger little to go on, so the corpus decides between their readings.

    `face difficulty` is a verb and its object because the verb, and not the noun, is what precedes that word there.
    """

    def __init__(self, corpus: Corpus, tagger: Path) -> None:
        self.corpus, self.vocabulary, self._tagger = corpus, corpus.vocabulary, tagger
        self.readings, self._next = cache(self._readings), cache(self._find_next)

    @cached_property
    def tagger(self) -> "Tagger":
        from sensecomp.annotate.tagger import Tagger

        return Tagger.load(self._tagger)

    def __call__(self, text: str, function_words: bool = False, usual: str = "") -> list[str]:
        """Its content words, or all its words if it has none, as `lemma-class`. Those typed so stay as they are."""
        chunks = unicodedata.normalize("NFC", text).lower().split()
        if len(chunks) > LONGEST or len(text) > 50 * LONGEST:
            raise InputError(f"The phrase '{text[:40]}…' is longer than the limit of {LONGEST} words. Shorten it.")
        if all(map(has_class, chunks)):
            return chunks
        forms = [form for chunk in chunks for form in ([chunk] if has_class(chunk) else self._forms(chunk))]
        options = list(map(self.readings, forms))
        kept = [function_words or has_class(form) or not self._is_function_word(form) for form in forms]
        if len(forms) == 2 and sum(kept) == 1:  # perhaps a compound, such as `tin can` or `down payment`
            i = kept.index(False)
            nominal = [{f"{form}-n": 1.0} if j == i else options[j] for j, form in enumerate(forms)]
            if self._is_compound(nominal, forms[i]):
                options, kept = nominal, [True, True]
        return self._likeliest(list(compress(options, kept)) or options, usual) if options else []

    def together(self, texts: Iterable[str]) -> dict[str, list[str]]:
        """A benchmark's phrases. If most of one length have one pattern, the others are read again in its light."""
        read = {text: self(text) for text in texts}
        patterns = Counter("".join(name[-1] for name in names) for names in read.values())
        lengths = Counter(map(len, read.values()))
        usual = {len(p): p for p, count in patterns.items() if count >= max(USUAL[0] * lengths[len(p)], 10)}
        return {text: self(text, usual=usual[len(n)]) if len(n) in usual else n for text, n in read.items()}

    def _forms(self, chunk: str) -> list[str]:
        """A hyphenated word that the corpus has stays whole."""
        if "-" in chunk and any(self.vocabulary.count(f"{chunk}-{c}") > 4 for c in CLASSES):
            return [chunk]
        return [form for form in self.tagger.split(chunk) if any(map(str.isalnum, form))]

    def _is_function_word(self, form: str) -> bool:
        options = self.readings(form)
        weights = {name: self.vocabulary.count(name) * share for name, share in options.items()}
        closed = (name for name in options if (self.vocabulary.find(name) or 0) >= self.vocabulary.content_words)
        return sum(map(weights.__getitem__, closed)) > 0.8 * sum(weights.values())

    def _readings(self, form: str) -> dict[str, float]:
        """The corpus's words that a form may be, each with p(form | word); or else the likeliest guess."""
        if has_class(form):
            return {form: 1}
        names = [*(f"{form}-{word_class}" for word_class in CLASSES), *self.tagger.words_for(form)]
        present = {
            name: LEMMA.get(name[-1], 1) if name[:-2] == form else INFLECTED[name[-1]]
            for name in filter(self.vocabulary.count, names)
        }
        return present or {f"{form}-n": 1.0}

    def _is_compound(self, options: Sequence[dict[str, float]], form: str) -> bool:
        """The two must occur together more often than the tagger's slips on the function word explain."""
        firsts, seconds = ([name for name in readings if name[-1] in "nj"] for readings in options)
        together = sum((self._next(a) == self.vocabulary.find(b)).sum() for a in firsts for b in seconds)
        slips = sum(map(self.vocabulary.count, self.readings(form))) / 10**5
        return together > max(2, slips)

    def _likeliest(self, options: Sequence[dict[str, float]], usual: str) -> list[str]:
        """Viterbi's path: a word counts by its frequency, and a step by its classes and its two words' association."""
        paths: list[tuple[float, list[str]]] = [(0, [])]
        for i, readings in enumerate(options):
            decided = len(paths) == len(readings) == 1
            paths = [
                max(
                    (score + log(weight * (self._step(path[-1], name) if path and not decided else 1)), [*path, name])
                    for score, path in paths
                )
                for name, share in readings.items()
                for weight in [share * (self.vocabulary.count(name) or 1) * USUAL[1] ** (usual[i : i + 1] == name[-1])]
            ]
        return max(
            (score + log(FOLLOWS.get(f"{path[-1][-1]}$", RARELY) * (len(path) > 1) or 1), path) for score, path in paths
        )[1]

    def _step(self, first: str, second: str) -> float:
        following = self._next(first)
        expected = len(following) * self.vocabulary.count(second) / self._content_total
        association = ((following == self.vocabulary.find(second)).sum() + 1) / (expected + 1)
        return FOLLOWS.get(first[-1] + second[-1], RARELY) * association

    @cached_property
    def _content_total(self) -> int:
        return int(self.vocabulary.counts[: self.vocabulary.content_words].sum())

    def _find_next(self, name: str) -> np.ndarray:
        """The content word after each occurrence, if one follows within three words of its sentence."""
        if (word := self.vocabulary.find(name)) is None:
            return np.zeros(0, np.int32)
        near = self.corpus.occurrences(word).evenly(MOST).neighbours(np.arange(1, 4))
        content = (near >= 0) & (near < self.vocabulary.content_words)
        return near[np.arange(len(near)), content.argmax(axis=1)][content.any(axis=1)]
