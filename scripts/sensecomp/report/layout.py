"""What the report knows of experiments and models: resources/roles.yaml and report.yaml, which explain the keys."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Self, TypedDict

import pandas as pd

from sensecomp.evaluate.tables import of_senses
from sensecomp.store.names import INDIVIDUAL, MEAN, Experiment, read_setting

SCALES = {MEAN: "mean ratings", INDIVIDUAL: "individual ratings"}


class Role(NamedTuple):
    target: str | None = None
    baselines: bool = False
    sampled: bool = False
    title: str = ""
    scale: str = MEAN
    wide: bool = False
    frozen: bool = False
    ablation: bool = False
    good_senses: bool = False
    prefix: str = ""
    activated: Sequence[str] = ()
    chosen: Mapping[str, float] = {}


class Setting(TypedDict):
    key: str
    shown: str


class Headline(TypedDict):
    dataset: str
    model: str
    metric: str
    record: str


class TaggerCheck(TypedDict):
    group: str
    fast: str
    spacy: str
    seeds: list[str]


class SizePanel(TypedDict):
    dataset: str
    metric: str
    rows: list[str]


@dataclass(frozen=True)
class Layout:
    roles: pd.DataFrame  # a row for each of the run's experiments, with the fields of `Experiment` and `Role`
    labels: dict[str, str]
    settings: list[Setting]
    tests: list[Headline]
    baselines: list[str]
    not_against: list[str]
    development: list[str]
    seeded: list[str]
    tagger_check: TaggerCheck
    size_groups: list[str]
    size_panels: list[SizePanel]

    @classmethod
    def of(cls, experiments: Sequence[Experiment], roles: Mapping[str, Any], report: Mapping[str, Any]) -> Self:
        """`roles` and `report` are the content of the two files."""
        table = pd.DataFrame(experiments, columns=list(Experiment.__annotations__)).fillna({"role": ""})
        played = pd.DataFrame([Role(**roles.get(role, {})) for role in table["role"]], columns=Role._fields)
        table = table.join(played.drop(columns=["target", "baselines", "sampled"]))
        flags = dict.fromkeys(("senses", "wide", "frozen", "ablation", "good_senses"), bool)  # no rows can't show it
        return cls(table.astype(flags), **report)

    def shown(self, table: pd.DataFrame) -> pd.DataFrame:
        """A table of scores or contrasts, with the fields of each row's `Role`, and its `label`."""
        rows = table.assign(senses=of_senses(table)).merge(self.roles, "left", on=["experiment", "senses"])
        settings = rows["setting"].mask(rows["frozen"], "")
        return rows.assign(label=list(map(self._label, rows["model"], settings)))

    def _label(self, model: str, setting: str) -> str:
        values = read_setting(setting)
        parts = [known["shown"].format(values.pop(known["key"])) for known in self.settings if known["key"] in values]
        parts += [f"{key}={value}" for key, value in values.items()]
        return f"{self.labels.get(model, model)} {', '.join(parts)}".strip()
