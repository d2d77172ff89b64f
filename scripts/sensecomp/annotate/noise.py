"""The kinds of noise in the built-in corpora, and a tally of what taking them out costs."""

import hashlib
import re
from collections.abc import Sequence
from functools import partial

from sensecomp.annotate.read.characters import plain_characters
from sensecomp.annotate.read.documents import Document, Tally

NAMESPACE = re.compile(r"(?:Category|Wikipedia|MediaWiki|Help|File|User|Template|Module|Portal|Talk):\S")
_NAME = r"(?:Ma?c|[MD]r\.? )?[A-Z][A-Z'’.-]+"
_SPEAKER = rf"{_NAME}(?:,? (?:{_NAME}|\d+|\([^()\n]{{1,30}}\))){{0,6}}"

# name: (pattern, replacement)
PATTERNS = {
    "markup": (r"</?[a-zA-Z][^<>\n]{0,200}>", " "),
    "placeholders": (r"formula_\d+|codice_\d+", " "),
    "link_labels": (r"Click\s+here\s+for\s+(?:additional\s+data\s+)?file|Additional\s+(?:data\s+)?[Ff]ile\s+\d+", " "),
    "speaker_labels": (
        rf"\n[^\S\n]*(?:(?:{_SPEAKER}|Prime Minister|Journalist) ?[:;]|(?:PRIME MINISTER|JOURNALIST|HOST)(?= *\n))"
        rf"|[.?!]\s?{_SPEAKER}:",
        lambda match: match[0][0].strip() + "\n",
    ),
    "broken_apostrophes": (r"';(?<=\w';)", "'"),
    "broken_lines": (r"([\w,])[^\S\n]*\n\s*(?=[a-z])", r"\1 "),
    "split_clitics": (r" ?' (s|t|ll|re|ve)\b", r"'\1"),
    "slash_tags": (r"/[^\s/]+(?!\S)", ""),
    "underscore_tags": (r"_[^\s_]+(?!\S)", ""),
}
COSTS_WORDS = {"placeholders", "link_labels", "speaker_labels"}  # the others only mend the text


class Cleaner:
    """Cleans the documents of one source, and counts the cases and the words lost to each cause."""

    def __init__(self, noise: Sequence[str], tally: Tally) -> None:
        self.noise, self.tally = noise, tally
        self._seen: set[bytes] = set()

    def __call__(self, document: Document) -> list[str]:
        """The document's paragraphs with single spaces between words, or none if it is dropped."""
        if "non_articles" in self.noise and NAMESPACE.match(document.title):
            return self.drop("non_articles", document.text)
        text = plain_characters(f"\n{document.text}\n")
        for name in self.noise:
            if name in PATTERNS:
                text = re.sub(PATTERNS[name][0], partial(self._replace, name), text)
        paragraphs = [" ".join(words) for line in text.split("\n") if (words := line.split())]
        if not paragraphs:
            return self.drop("empty", "")
        if "duplicates" in self.noise:
            digest = hashlib.sha1(" ".join(paragraphs).encode()).digest()
            if digest in self._seen:
                return self.drop("duplicates", text)
            self._seen.add(digest)
        return paragraphs

    def drop(self, cause: str, text: str) -> list[str]:
        self.tally.add(cause, text)
        return []

    def _replace(self, name: str, match: re.Match[str]) -> str:
        self.drop(name, match[0].lstrip(".?!") if name in COSTS_WORDS else "")
        replacement = PATTERNS[name][1]
        return replacement(match) if callable(replacement) else match.expand(str(replacement))
