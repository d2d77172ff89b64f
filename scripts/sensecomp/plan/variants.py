"""The config run again with some keys changed: for a `sweep`, and for the target `robustness`."""

from sensecomp.config.check import Config, value_at, varied
from sensecomp.config.grids import combinations, listed
from sensecomp.errors import InputError
from sensecomp.files.packaged import packaged
from sensecomp.plan.choices import Row
from sensecomp.plan.models import Models, role_of
from sensecomp.plan.senses import score_rows


def sweep_choice(models: Models, layout: Config) -> str:
    """At each point of the grid, those models of the phrase experiments that the grid changes."""
    grid = combinations(models.config["sweep"])
    targets = [target for target in models.targets if target not in models.config["baselines"]]
    variants = [Models(models.choices, varied(models.config, point), targets) for point in grid]
    points, scores = [], []
    for name, dataset in models.tasks:
        changed = [
            model
            for model in models.models_of(name)
            if any(_identity(variant, model, dataset) != _identity(models, model, dataset) for variant in variants)
        ]
        if changed:
            for point, variant in zip(grid, variants):
                points.append({"point": {key: value_at(variant.config, key) for key in point}, "models": changed})
                scores.append(variant.scores(name, dataset))
    if not points:
        raise InputError("Config key sweep: its values change no model of `experiments`. Sweep a key that one uses.")
    return models.choices.add(
        "sweep",
        {"keys": list(models.config["sweep"]), "points": points, "layout": layout},
        ["report_sweep"],
        "report",
        rows={"scores": scores},
    )


def _identity(models: Models, name: str, dataset: str) -> tuple:
    """Differs whenever the model's scores may."""
    model = models.models[name]
    return models.corpus, models.dataset(dataset), models.selection(model), models.recipe(model), models.bootstrap


def robustness_choice(models: Models, claims: list[Config]) -> str:
    """Each variant repeats what the claims rest on, and those on a sample of the corpus also the `sampled` roles."""
    groups = {"default": {"default": {}}, **packaged("resources/targets/robustness.yaml")}
    rows: dict[str, list[Row]] = {"corpora": [], "scores": [], "sense_scores": []}
    variants = []
    for group, members in groups.items():
        for name, changes in members.items():
            config = _claimed(varied(models.config, changes), sampled=group in ("default", "samples"))
            variant = Models(models.choices, config, ["all"])
            for kind, found in {"corpora": [variant.corpus], **score_rows(variant)}.items():
                rows[kind] += [{"variant": name, **row} for row in found]
            variants.append({"variant": name, "group": group})
    settings = {"variants": variants, "claims": claims}
    return models.choices.add(
        "robustness", settings, ["evaluate_variants"], rows=rows | {"diagnoses": _diagnoses(models)}
    )


def _claimed(config: Config, sampled: bool) -> Config:
    claimed: dict[str, set[str]] = {}  # by role, the models that its claims compare
    for claim in packaged("resources/claims.yaml"):
        claimed.setdefault(claim["experiment"], set()).update(
            name for side in ("higher", "lower") for name in listed(claim[side].get("model", []))
        )
    for experiment in config["sense_experiments"].values():
        if compared := claimed.get(experiment.get("role")):
            experiment["models"] = {name: model for name, model in experiment["models"].items() if name in compared}
    for kind in ("experiments", "sense_experiments"):
        config[kind] = {
            name: experiment
            for name, experiment in config[kind].items()
            if experiment.get("role") in claimed or (sampled and role_of(experiment).get("sampled"))
        }
    return config


def _diagnoses(models: Models) -> list[Row]:
    """For each experiment with `diagnose`, if it has that model and the model has senses."""
    rows = []
    for name, dataset in models.tasks:
        asked = models.experiments[name].get("diagnose")
        model = models.models_of(name).get(asked["model"], {}) if asked else {}
        if model.get("inducer"):
            settings, size = {"dataset": dataset, **asked, **models.bootstrap}, models.size_in(model["space"])
            diagnosis = models.choices.add(asked["model"], settings, ["evaluate_diagnose"], size=size)
            rows.append(models.scores(name, dataset) | models.selection(model) | {"diagnosis": diagnosis})
    return rows
