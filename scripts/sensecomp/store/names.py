"""The columns of the result tables, and how their cells are spelt."""

import re
from collections.abc import Mapping
from typing import Any

MODEL = ("experiment", "dataset", "model", "setting", "composition")
SCORES = (*MODEL, "metric", "value", "low", "high", "published", "coverage")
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
COMPARISONS = ("id", "experiment", "dataset", "metric", "higher", "lower", *_TEST)
CONTRASTS = ("dataset", "metric", "ours", "experiment", "model", "setting", "composition", *_TEST[:-1])
VARIANT = ("variant", "group", "words")
REPRODUCED, UNCERTAIN, UNREPRODUCED = "reproduced", "same direction but within noise", "not reproduced"


def setting_name(setting: Mapping[str, Any]) -> str:
    def spelt(value: Any) -> str:
        text = "+".join(map(spelt, value)) if isinstance(value, list) else "null" if value is None else str(value)
        return text.replace(",", ";")

    return ",".join(f"{key}={spelt(value)}" for key, value in sorted(setting.items()))


def has_class(word: str) -> bool:
    return len(word) > 2 and word[-2] == "-" and word[-1] in "nvjrx"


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
    return " ".join(row[column] for column in MODEL[2:] if row[column] not in ("", "none"))


def score_key(row: Mapping[str, str]) -> tuple[str, ...]:
    return tuple(row[column] for column in (*MODEL, "metric"))
