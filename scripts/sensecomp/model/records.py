"""A model's choices, as plain data that passes from the config to the jobs and into a run's manifest."""

from typing import Any, TypedDict

Setting = dict[str, Any]  # a method's keyword arguments, which only it knows
Inducer = Setting  # with its `method` and its `seed`


class Plugin(TypedDict):
    file: str
    parameters: Setting


Method = str | Plugin  # one of ours goes by its module's name


class Composition(TypedDict):
    name: str
    method: Method | None
    setting: Setting


class Selector(TypedDict):
    method: Method
    settings: list[Setting]
    words: str  # whose sense is selected: all, verbs or nouns


class Recipe(TypedDict):
    """A model of the config. Each of its selector's settings, with each composition, is a row of results."""

    selector: Selector
    compositions: list[Composition]


class Lookup(TypedDict):
    """How a benchmark's words are found in the corpus: the arguments of `Vocabulary.resolve`."""

    min_count: int
    spellings: dict[str, str]


UNCOMPOSED: Composition = {"name": "none", "method": None, "setting": {}}
