"""The steps of the target `robustness`."""

from sensecomp.files.packaged import packaged
from sensecomp.plan.config import Config, listed, varied
from sensecomp.plan.models import Models
from sensecomp.plan.senses import plan_scores
from sensecomp.plan.store import Step


def plan_robustness(models: Models) -> Step:
    """Each variant repeats the experiments that the claims rest on. The samples repeat `beyond` too."""
    claims, variants, scores, corpora = packaged("resources/claims.yaml"), [], [], []
    claimed = {claim["experiment"] for claim in claims}
    groups = {"default": {"default": {}}, **packaged("resources/targets/robustness.yaml")}
    for group, name, changes in ((kind, *variant) for kind in groups for variant in groups[kind].items()):
        config = _only(
            varied(models.config, changes), claimed | ({"beyond"} if group in ("default", "samples") else set())
        )
        variant = Models(models.store, config)
        scores += (steps := plan_scores(variant))
        corpora.append(variant.corpus)
        variants.append({"variant": name, "group": group, "steps": len(steps)})
    return models.store.add("judge_variants", {"variants": variants, "claims": claims}, scores=scores, corpora=corpora)


def plan_diagnosis(models: Models) -> list[Step]:
    """For each of Kartsaklis et al.'s phrase experiments, if M1 is in it with senses."""
    m1 = models.config["models"]["M1"]
    return [
        models.store.add(
            "diagnose",
            {"dataset": dataset, **models.bootstrap},
            benchmark=models.benchmark(dataset),
            predictions=models.predictions(name, dataset),
            selection=models.selection(m1, dataset),
            inventory=models.inventory(m1),
            space=models.space(m1["space"]),
            corpus=models.corpus,
        )
        for name, experiment in models.config["experiments"].items()
        if name.startswith("kartsaklis") and "M1" in models.models_of(experiment) and m1.get("inducer")
        for dataset in listed(experiment["dataset"])
    ]


def _only(config: Config, experiments: set[str]) -> Config:
    """No claim rests on the graph's row of Table 1."""
    for experiment in config["sense_experiments"].values():
        experiment["models"].pop("graph", None)
    kinds = ("experiments", "sense_experiments")
    return config | {kind: {name: e for name, e in config[kind].items() if name in experiments} for kind in kinds}
