"""Words that the end of a line broke in two."""

import re
from collections.abc import Container
from functools import cache

from spellchecker import SpellChecker

from sensecomp.annotate.read.documents import Tally

SOFT_HYPHEN = "\xad"
HYPHENS = "-‐‑"
# Besides hyphens: the marks that OCR and Fraktur use, which always mean that the word goes on.
MARKS = f"{HYPHENS}{SOFT_HYPHEN}¬⸗"
BREAK = re.compile(rf"([{MARKS}])(?<=[^\W\d_].)(?:[^\S\n]*\n\s*| )(?=([^\W\d_]+))")
LAST_LETTERS = re.compile(r"[^\W\d_]+$")
WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)?")
CONJUNCTIONS = {"and", "or", "versus", "und", "oder", "en", "och", "og"}  # as in `pre- and post-war`
LINKS = {*CONJUNCTIONS, "nor", "to", "vs"}


def join_broken_words(text: str, tally: Tally) -> str:
    """`govern-|ment` loses its hyphen and `well-|known` keeps it.

    The text's own spelling elsewhere decides. Failing that, the hyphen stays between two words that don't make one.
    Text that is pasted from a PDF has a space for the line's end. So has a dash, so there only known words are joined.
    """
    if not BREAK.search(text):
        return text

    @cache
    def own_words() -> set[str]:
        return set(WORD.findall(" ".join(set(text.lower().split()))))

    def mend(match: re.Match[str]) -> str:
        before = LAST_LETTERS.findall(text[max(match.start() - 40, 0) : match.start()])[0]
        if "\n" not in match[0] and not _is_one_word(before, match[2], own_words()):
            return match[0]
        joint = _joint(before, match[2], own_words()) if match[1] in HYPHENS else ""
        if "\n" in match[0].replace("\n", "", 1) and joint:  # a blank line follows, and so it ends the paragraph
            return match[0]
        tally.add("broken_words")
        return joint

    return BREAK.sub(mend, text)


def _is_one_word(before: str, after: str, own: Container[str]) -> bool:
    word = (before + after).lower()
    return len(before) > 1 and after.islower() and after not in LINKS and (word in own or word in _english())


def _joint(before: str, after: str, own: Container[str]) -> str:
    first, second = before.lower(), after.lower()
    is_one_case = (before[1:] + after).islower() or (before + after).isupper()
    if f"{first}-{second}" in own:
        return "-"
    if is_one_case and (first + second in own or first + second in _english()):
        return ""
    if second in CONJUNCTIONS:
        return "- "
    return "-" if not is_one_case or len(first) == 1 or (first in _english() and second in _english()) else ""


@cache
def _english() -> SpellChecker:
    return SpellChecker("en")
