"""The columns of the result tables, and how their cells are spelt."""

from collections.abc import Mapping
from typing import Any

MODEL = ("experiment", "dataset", "model", "setting", "composition")
SCORES = (*MODEL, "metric", "value", "low", "high", "published", "coverage")
PREDICTIONS = (*MODEL, "phrase1", "phrase2", "similarity", "status")


def setting_name(setting: Mapping[str, Any]) -> str:
    return ",".join(f"{key}={value}" for key, value in sorted(setting.items()))


def plain(phrase: str) -> str:
    """A phrase of `lemma-class` words without the classes."""
    return " ".join(word[:-2] for word in phrase.split())
