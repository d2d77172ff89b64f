"""The steps of a `sweep:`, a grid over any keys of the config."""

from sensecomp.errors import InputError
from sensecomp.plan.config import combinations, value_at, varied
from sensecomp.plan.models import Models
from sensecomp.plan.store import Step


def plan_sweep(models: Models) -> Step | None:
    """Score, at each point of the grid, those models of the phrase experiments that the grid changes."""
    config, store = models.config, models.store
    if not config["sweep"]:
        return None
    points = combinations(config["sweep"])
    variants = [Models(store, varied(config, point)) for point in points]
    rows, scores = [], []
    for name, dataset in models.tasks():
        changed = [
            model
            for model in models.models_of(config["experiments"][name])
            if len({_key(variant, dataset, model) for variant in [models, *variants]}) > 1
        ]
        for point, variant in zip(points, variants) if changed else ():
            rows.append({"point": {key: value_at(variant.config, key) for key in point}, "models": changed})
            scores.append(variant.scores(name, dataset))
    if not rows:
        raise InputError("Config key sweep: its values change no model of `experiments`. Sweep a key that one uses.")
    return store.add("sweep", {"rows": rows}, scores=scores)


def _key(models: Models, dataset: str, name: str) -> str:
    """Differs whenever the model's scores may."""
    model = models.config["models"][name]
    return f"{models.selection(model, dataset).key} {models.compositions(model)} {models.bootstrap}"
