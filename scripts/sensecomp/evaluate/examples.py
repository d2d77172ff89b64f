"""What the worked examples store for the report, whose environment can't import the code that makes them."""

from typing import NotRequired, TypedDict


class ExampleSense(TypedDict):
    size: int
    words: list[str]


class SenseExample(TypedDict):
    word: str
    senses: list[ExampleSense]  # none if the corpus lacks the word
    trees: dict[str, list[list[float]]]  # SciPy's linkage matrix under each linkage; none if the word is too rare
    distance: str


class Activated(TypedDict):
    share: float  # of the exemplars, in percent
    cosine: float


class ActivationExample(TypedDict):
    compound: str
    occurrences: int  # if there are none, the keys below are absent
    before: NotRequired[float]
    after: NotRequired[list[Activated]]
    collocations: NotRequired[list[str]]
    similar: NotRequired[list[str]]
    exemplars: NotRequired[list[str]]
