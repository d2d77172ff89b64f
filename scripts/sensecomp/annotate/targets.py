"""Find the word that a user asks about in a sentence of theirs."""

import re
import unicodedata
from collections.abc import Sequence

from sensecomp.annotate.phrases import PhraseReader
from sensecomp.errors import InputError
from sensecomp.store.names import has_class, plain

MOST_PARTS = 6  # tokens of one word, as in `jack-of-all-trades`


def find_target(reader: PhraseReader, asked: str, sentence: str, names: Sequence[str], forms: Sequence[str]) -> range:
    """The tokens of its first occurrence: several, if the tokeniser cuts it as it does `e-mail`.

    `names` has each token's `lemma-class`, and `forms` its lower-cased spelling.
    """
    if not isinstance(asked, str):
        raise InputError(f"{asked!r} is not text. Give a word.")
    asked = unicodedata.normalize("NFC", " ".join(asked.lower().split()))
    typed = plain(asked)
    fits = [i for i, (name, form) in enumerate(zip(names, forms)) if typed in (name[:-2], form)]
    if not fits and (tokens := _respelt(typed, sentence.lower(), names, forms) or _inflected(reader, asked, names)):
        return tokens
    if not fits and typed:
        lemmas = _lemmas(reader, asked if has_class(asked) else typed)
        fits = [i for i, form in enumerate(forms) if lemmas & _lemmas(reader, form)]
    if not fits:
        raise InputError(f"the sentence doesn't have the word {typed}")
    place = next((i for i in fits if names[i] == asked), fits[0])
    return range(place, place + 1)


def _lemmas(reader: PhraseReader, form: str) -> set[str]:
    return {plain(form), *(reading.name[:-2] for reading in reader.readings(form))}


def _inflected(reader: PhraseReader, asked: str, names: Sequence[str]) -> range | None:
    """Several words side by side, any of which may be inflected: `gave up`."""
    parts = [_lemmas(reader, part) for part in asked.split()]
    spans = (range(start, start + len(parts)) for start in range(len(names) - len(parts) + 1) if len(parts) > 1)
    return next((span for span in spans if all(names[i][:-2] in part for i, part in zip(span, parts))), None)


def _respelt(typed: str, sentence: str, names: Sequence[str], forms: Sequence[str]) -> range | None:
    """Tokens with the same letters, of which the last may be inflected."""
    letters, parts = _letters(typed), re.findall(r"\w+", typed)
    for start in range(len(forms)):
        for end in range(start + 1, min(start + MOST_PARTS, len(forms)) + 1):
            before = "".join(forms[start : end - 1])
            if letters not in (_letters(before + forms[end - 1]), _letters(before + names[end - 1][:-2])):
                continue
            # `car pet` is not `carpet`: tokens that spaces divide count only if the word is typed in as many parts.
            unspaced = r"[^\w\s]*".join(map(re.escape, forms[start:end]))
            if len(parts) == end - start or re.search(unspaced, sentence):
                return range(start, end)
    return None


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text))
