"""The columns of the result tables, and how their cells are spelt."""

import re
from collections.abc import Mapping
from typing import Any, TypedDict

MODEL = ("experiment", "dataset", "model", "setting", "composition")
SCORE_KEY = (*MODEL, "metric")
SCORES = (*SCORE_KEY, "value", "low", "high", "published", "coverage")
UNSCORED = (*MODEL, "status")
PREDICTIONS = (*MODEL, "phrase1", "phrase2", "similarity", "status")
_TEST = ("effect", "low", "high", "p", "verdict")
CLAIMS = (
    "id",
    "claim",
    "place",
    "experiment",
    "dataset",
    "metric",
    *_TEST,
    "agreeing",
    "comparisons",
    "weakest",
    "paper_effect",
    "paper_p",
)
UNTESTED = ("id", "claim", "place", "reason")
COMPARISONS = ("id", "experiment", "dataset", "metric", "higher", "lower", *_TEST)
CONTRASTS = ("dataset", "metric", "ours", "experiment", "model", "setting", "composition", *_TEST[:-1])
VARIANT = ("variant", "group", "words")
VARIANT_VERDICTS = (*VARIANT, "id", *_TEST, "agreeing", "comparisons", "weakest")

MEAN, INDIVIDUAL = "spearman_mean", "spearman_individual"  # the metrics of phrases; all others are of senses
HUMAN, GOLD, ONE_SENSE, SINGLETONS = "human", "gold", "most-frequent-sense", "one-per-instance"
FIXED = (HUMAN, GOLD, ONE_SENSE, SINGLETONS)  # the rows that scoring adds, which no corpus changes
REPRODUCED, UNCERTAIN, UNREPRODUCED = "reproduced", "same direction but within noise", "not reproduced"
UNTESTABLE = "can't be tested"


class Experiment(TypedDict):
    """An item of a manifest's `roles`. One of phrases and one of senses may share a name."""

    experiment: str
    senses: bool
    role: str | None  # one of resources/roles.yaml
    contrast: list[str]  # its models that contrasts.tsv tests against every other


def setting_name(setting: Mapping[str, Any]) -> str:
    def spelt(value: Any) -> str:
        if isinstance(value, list):
            return "+".join(map(spelt, value))
        return "null" if value is None else str(value).replace(",", ";")

    return ",".join(f"{key}={spelt(value)}" for key, value in sorted(setting.items()))


def has_class(word: str) -> bool:
    return len(word) > 2 and word[-2] == "-" and word[-1] in "nvjrx"


def lower_case(phrase: str) -> str:
    """But the letter in `class A drug` becomes `a-n`, so as not to pass for the article of `Plant A Tree`."""
    is_title = not any(word[0].islower() for word in phrase.split())
    letter = r"(?<=\w\s)A(?=\W*$)" if is_title else r"(?<=\w\s)A(?![\w'’-])"
    return " ".join(re.sub(letter, "a-n ", " ".join(phrase.split())).lower().split())


def with_classes(phrase: str, classes: str) -> str:
    """A phrase as written, with the classes that a table gives it: `red cars [jn]`."""
    return f"{phrase} [{classes}]" if classes and not all(map(has_class, phrase.split())) else phrase


def split_classes(phrase: str) -> tuple[str, str]:
    """The reverse of `with_classes`."""
    match = re.fullmatch(r"(.+) \[([nvjrx]+)\]", phrase)
    return (match[1], match[2]) if match else (phrase, "")


def plain(phrase: str) -> str:
    """A phrase without its classes."""
    return " ".join(word[:-2] if has_class(word) else word for word in split_classes(phrase)[0].split())


def read_setting(name: str) -> dict[str, str]:
    return dict(pair.split("=", 1) for pair in name.split(",") if pair)


def row_name(row: Mapping[str, str]) -> str:
    """A model with its setting and composition, such as `dynamic activation=2 mult`."""
    return " ".join(row[column] for column in ("model", "setting", "composition") if row[column] not in ("", "none"))
