"""Split a whitespace chunk by a spaCy tokeniser's rules. Importing spaCy itself would double the time of a query."""

import re
from collections.abc import Mapping
from functools import cache
from itertools import pairwise
from typing import TypedDict

compiled = cache(re.compile)  # on first use: the patterns are long, and a plain word needs none


class TokeniserRules(TypedDict):
    """A spaCy tokeniser's rules, as they are stored in JSON."""

    special: dict[str, list[str]]  # a chunk, such as `can't`: its tokens
    patterns: dict[str, str]  # a matcher, such as `prefix_search`: its regular expression


class Affixes:
    def __init__(self, special: Mapping[str, list[str]], patterns: Mapping[str, str]) -> None:
        self.special, self.patterns = special, patterns

    def __call__(self, chunk: str) -> list[str]:
        if chunk.isascii() and chunk.isalpha():
            return self.special.get(chunk, [chunk])
        forms = self._split(chunk, self.special)
        return self._rejoin(forms) if len(forms) > 1 else forms

    def _pattern(self, name: str) -> re.Pattern[str]:
        return compiled(self.patterns.get(name, "(?!)"))  # a pattern that never matches

    def _length(self, name: str, text: str) -> int:
        """Of the prefix or the suffix that the pattern finds; 0 if none."""
        found = self._pattern(name).search(text)
        return len(found[0]) if found else 0

    def _split(self, rest: str, special: Mapping[str, list[str]]) -> list[str]:
        """Peel prefixes and suffixes until what is left is special or has none, and cut that at its infixes."""
        before: list[str] = []
        after: list[str] = []
        while rest and rest not in special and not self._pattern("token_match").match(rest):
            start = self._length("prefix_search", rest)
            end = len(rest) - self._length("suffix_search", rest[start:])
            if start and rest[start:] in special:
                end = len(rest)
            elif end < len(rest) and rest[:end] in special:
                start = 0
            if end - start == len(rest):
                break
            before.append(rest[:start])
            after.append(rest[end:])
            rest = rest[start:end]
        middle = special[rest] if rest in special else self._at_infixes(rest)
        return [form for form in (*before, *middle, *reversed(after)) if form]

    def _at_infixes(self, text: str) -> list[str]:
        if text.isalpha() or any(self._pattern(name).match(text) for name in ("token_match", "url_match")):
            return [text]
        infixes = self._pattern("infix_finditer").finditer(text)
        cuts = [0, *(cut for infix in infixes if infix.start() for cut in infix.span()), len(text)]
        return [text[start:end] for start, end in pairwise(cuts)]

    def _rejoin(self, forms: list[str]) -> list[str]:
        """Mend the special cases that were cut apart, such as the `e.g.` of `so,e.g.`; the longest first."""
        spans = [
            (start, end)
            for start in range(len(forms))
            for end in range(start + 2, min(start + 10, len(forms)) + 1)
            if (text := "".join(forms[start:end])) in self.special and self._split(text, {}) == forms[start:end]
        ]
        pieces, seen = [[form] for form in forms], set[int]()
        for start, end in sorted(spans, key=lambda span: span[0] - span[1]):
            if not {start, end - 1} & seen:
                pieces[start] = self.special["".join(forms[start:end])]
                for joined in range(start + 1, end):  # emptied and not removed, so that other spans keep their places
                    pieces[joined] = []
            seen.update(range(start, end))
        return [form for piece in pieces for form in piece]
