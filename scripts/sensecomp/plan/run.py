"""Everything that a config asks for."""

from collections.abc import Callable, Collection
from typing import Any

from sensecomp.files.locate import LIBRARY, workflow_root
from sensecomp.files.packaged import packaged
from sensecomp.files.plain import read_tsv
from sensecomp.plan.config import Config, check_config, full_config, with_defaults
from sensecomp.plan.corpus import plan_fetch
from sensecomp.plan.models import Models
from sensecomp.plan.robustness import plan_diagnosis, plan_robustness
from sensecomp.plan.senses import plan_descriptions, plan_examples, plan_scores
from sensecomp.plan.store import FORMAT, Step, Store
from sensecomp.plan.sweep import plan_sweep

OPT_IN = ("reddy_tuning", "tune", "ablation", "word2vec", "transformer", "robustness")
BEYOND = "all"  # among a run's targets, unless it has only ever been asked for `papers`


def plan_run(given: Config, targets: Collection[str] = (BEYOND,)) -> Store:
    """`targets` are those of `OPT_IN` that are part of the run, and perhaps `BEYOND`."""
    config, store, root = full_config(given), Store(), workflow_root()
    models = Models(store, _for_targets(config, targets))
    scores = plan_scores(models, [name for name in config["baselines"] if name in targets])
    predictions = [step.upstream["predictions"][0] for step in scores if step.rule == "score"]
    for target in (target for target in ("tune", "ablation") if target in targets):
        added = packaged(f"resources/targets/{target}.yaml")
        alone: Config = config | {"experiments": {}, "sense_experiments": {}, "benchmarks": {}}
        scores += plan_scores(Models(store, check_config(with_defaults(added, alone))))
    diagnoses = plan_diagnosis(models) if "robustness" in targets else []
    described, examples = plan_descriptions(models), plan_examples(models)

    shown = {"corpus": models.corpus, "tagger": models.tagger, **examples}
    if sweep := plan_sweep(Models(store, models.config | {"models": config["models"]})):
        shown["sweep"] = sweep
    if "robustness" in targets:
        shown["robustness"] = plan_robustness(models)
    asked: list[Step] = []  # what the command line and the API read

    def pointer(step: Step | None) -> str | None:
        asked.extend([step] if step else [])
        return _from_run(step) if step else None

    queries = _for_queries(models, pointer)
    steps = _ancestry([*scores, *shown.values(), *(step for _, step in described), *asked, *diagnoses])
    manifest = {
        "format": FORMAT,
        "roles": [
            {
                "experiment": name,
                "senses": kind != "experiments",
                "role": e.get("role"),
                "contrast": e.get("contrast", []),
            }
            for source in (
                models.config,
                *(packaged(f"resources/targets/{t}.yaml") for t in ("tune", "ablation") if t in targets),
            )
            for kind in ("experiments", "sense_experiments")
            for name, e in source[kind].items()
        ],
        "opted_in": sorted(set(targets)),
        "config": {key: value for key, value in config.items() if key != "mirror"},
        **{name: _from_run(step) for name, step in shown.items()},
        "senses": [[inducer, _from_run(step)] for inducer, step in described],
        **queries,
        "steps": [_from_run(step) for step in steps],
    }
    ledger = {"published": read_tsv(root / "resources/published.tsv"), "claims": packaged("resources/claims.yaml")}
    collected = store.add(
        "collect",
        {"manifest": manifest, **ledger},
        scores=scores,
        predictions=predictions,
        corpus=models.corpus,
        tagger=models.tagger,
        sweep=sweep,
        robustness=shown.get("robustness"),
        diagnoses=diagnoses,
        asked=list({step.key: step for step in asked}.values()),
    )
    reference = root / "results/reference/scores.tsv"
    is_default = _science(config) == _science(full_config({}))
    store.add(
        "write_report",
        {"run": collected.key, "reference": read_tsv(reference) if is_default and reference.exists() else []},
        methods=sorted((LIBRARY / "report/templates").iterdir()),
        shown=[*shown.values(), *(step for _, step in described)],
    )
    for name, source in packaged("resources/sources.yaml").items():
        store.add("pack", {"archive": source["archive"]}, source=plan_fetch(store, name))
    store.add(
        "bench",
        {},
        methods=sorted((LIBRARY / "bench").glob("*.py")),
        texts=models.corpus.upstream["texts"],
        tagger=models.tagger,
        corpus=models.corpus,
        kartsaklis=models.space("kartsaklis"),
    )
    return store


def needed(store: Store) -> list[Step]:
    """The steps of the run itself. The store also knows those of opt-in targets."""
    return _ancestry([store.find("collect"), store.find("write_report")])


def _for_targets(config: Config, targets: Collection[str]) -> Config:
    """Less the experiments that the targets leave out, and for `papers` alone, our own models."""
    left_out = {
        name for name, target in (("reddy-tuning", "reddy_tuning"), ("beyond", BEYOND)) if target not in targets
    }
    kinds = ("experiments", "sense_experiments")
    kept = {kind: {name: e for name, e in config[kind].items() if name not in left_out} for kind in kinds}
    ours = config["experiments"].get("beyond", {}).get("models", ()) if "beyond" in left_out else ()
    used = {name for experiment in kept["experiments"].values() for name in experiment.get("models", ())}
    return config | kept | {"models": {n: m for n, m in config["models"].items() if n in used or n not in ours}}


def _for_queries(models: Models, pointer: Callable[[Step | None], str | None]) -> dict[str, Any]:
    """Every model, inducer and benchmark of the config, as `sensecomp.query` finds them in the manifest."""
    config = models.config
    named = {name: model for name, model in config["models"].items() if model.get("inducer")}
    rows = [row for experiment in config["sense_experiments"].values() for row in experiment["models"].values()]
    default = config["models"].get(config["defaults"]["phrases"].split(" ")[0])  # its space serves an unused inducer
    spaces = dict.fromkeys(config["inducers"], default["space"]) if default else {}
    spaces |= {model["inducer"]: model["space"] for model in [*rows, *named.values()]}
    inducers = {name: {"inducer": name, "space": space} for name, space in spaces.items()}
    return {
        "lookup": models.lookup,
        "models": {
            name: {
                **models.selector(model),
                "compositions": models.compositions(model),
                **{part: pointer(step) for part, step in models.parts(model).items()},
            }
            for name, model in config["models"].items()
        },
        "inventories": {
            name: {"space": pointer(models.space(model["space"])), "inventory": pointer(models.inventory(model))}
            for name, model in (inducers | named).items()
        },
        "benchmarks": {dataset: pointer(models.benchmark(dataset)) for _, dataset in models.tasks()},
    }


def _science(config: Config) -> dict[str, Any]:
    """The part of a config that can change a score."""
    kept = {
        key: value
        for key, value in config.items()
        if key not in ("name", "mirror", "batches", "examples", "sweep", "defaults")
    }
    return kept | {"annotate": config["annotate"] | {"shard_megabytes": None}}


def _from_run(step: Step) -> str:
    """The step's folder, seen from results/<name>/."""
    return "../" + step.path.removeprefix("results/")


def _ancestry(steps: list[Step]) -> list[Step]:
    """The steps and all that they need, each after its needs."""
    found: dict[str, Step] = {}

    def visit(step: Step) -> None:
        if step.path not in found:
            for earlier in (earlier for group in step.upstream.values() for earlier in group):
                visit(earlier)
            found[step.path] = step

    for step in steps:
        visit(step)
    return list(found.values())
