"""The steps of a `sweep:`, a grid over any keys of the config."""

import copy
from typing import Any

from sensecomp.errors import InputError
from sensecomp.plan.config import Config, check_config, combinations
from sensecomp.plan.models import Models
from sensecomp.plan.store import Step


def plan_sweep(models: Models) -> Step | None:
    """Score, at each point of the grid, those models of the phrase experiments that the grid changes."""
    config, store = models.config, models.store
    if not config["sweep"]:
        return None
    points = combinations(config["sweep"])
    variants = [Models(store, _varied(config, point)) for point in points]
    rows, scores = [], []
    for name, experiment in config["experiments"].items():
        changed = [
            model for model in experiment["models"] if len({_key(v, name, model) for v in [models, *variants]}) > 1
        ]
        for point, variant in zip(points, variants) if changed else ():
            rows.append({"point": {key: _value(variant.config, key) for key in point}, "models": changed})
            scores.append(variant.scores(name))
    if not rows:
        raise InputError("Config key sweep: its values change no model of `experiments`. Sweep a key that one uses.")
    return store.add("sweep", {"rows": rows}, scores=scores)


def _key(models: Models, experiment: str, name: str) -> str:
    """Differs whenever the model's scores may."""
    model, dataset = models.config["models"][name], models.config["experiments"][experiment]["dataset"]
    return f"{models.selection(model, models.benchmark(dataset)).key} {model['composition']} {models.bootstrap}"


def _value(config: Any, key: str) -> Any:
    for part in key.split("."):
        if not isinstance(config, dict) or part not in config:
            raise InputError(
                f"Config key sweep: the config has no {key}. Write a path such as spaces.reddy.dimensions."
            )
        config = config[part]
    return config


def _varied(config: Config, point: dict[str, Any]) -> Config:
    varied = copy.deepcopy(config)
    for key, value in point.items():
        _value(config, key)
        parent, _, last = key.rpartition(".")
        (_value(varied, parent) if parent else varied)[last] = value
    return check_config(varied)
