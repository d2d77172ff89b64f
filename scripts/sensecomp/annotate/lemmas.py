"""From a form and its tag to a word, as the teacher would have it."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from os.path import commonprefix
from typing import NamedTuple

LONGEST_SUFFIX = 7


class Example(NamedTuple):
    form: str  # lower-cased
    tag: int
    word: str


@dataclass
class Lemmatiser:
    """Each list has an entry for each tag. A word is the form less some letters, plus an ending such as `y-n`."""

    irregular: list[dict[str, str]]  # form: word, where the rules would miss
    rules: list[dict[str, tuple[int, str]]]  # suffix: (letters to cut, ending); the longest that matches wins

    def word(self, form: str, tag: int) -> str:
        """The word for a lower-cased form."""
        if word := self.irregular[tag].get(form):
            return word
        rules = self.rules[tag]
        for start in range(max(len(form) - LONGEST_SUFFIX, 1), len(form)):
            if rule := rules.get(form[start:]):
                return form[: len(form) - rule[0]] + rule[1]
        return form + rules[""][1]

    @classmethod
    def learn(cls, examples: Iterable[Example], tags: int) -> "Lemmatiser":
        """Learn from examples that differ in form or tag. It then gives each of those its word."""
        examples = list(examples)
        votes: list[defaultdict[str, Counter]] = [defaultdict(Counter) for _ in range(tags)]
        for form, tag, word in examples:
            stem = len(commonprefix([form, word[:-2]]))  # noqa: RUF071 (letters, not paths)
            votes[tag][""][0, word[-2:]] += 1
            if word.endswith("-x"):  # closed classes are listed, not ruled
                continue
            for start in range(max(len(form) - LONGEST_SUFFIX, 1), min(stem + 1, len(form))):
                votes[tag][form[start:]][len(form) - stem, word[stem:]] += 1
        model = cls([{} for _ in range(tags)], [{} for _ in range(tags)])
        for tag, suffixes in enumerate(votes):
            best = {suffix: counts.most_common(1)[0][0] for suffix, counts in suffixes.items()}
            for suffix, rule in best.items():  # keep only what a shorter suffix doesn't already say
                shorter = next((best[suffix[i:]] for i in range(1, len(suffix) + 1) if suffix[i:] in best), None)
                if rule != shorter:
                    model.rules[tag][suffix] = rule
        for form, tag, word in examples:
            if model.word(form, tag) != word:
                model.irregular[tag][form] = word
        return model
