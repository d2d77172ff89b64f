"""Everything that a config asks for."""

from collections.abc import Collection
from typing import Any

from sensecomp.files import read_tsv
from sensecomp.locate import LIBRARY, workflow_root
from sensecomp.plan.config import Config, check_config, packaged, with_defaults
from sensecomp.plan.corpus import plan_fetch
from sensecomp.plan.models import Models
from sensecomp.plan.senses import plan_descriptions, plan_examples, plan_sense_scores
from sensecomp.plan.store import FORMAT, Step, Store
from sensecomp.plan.sweep import plan_sweep

OPT_IN = {"reddy-tuning": "reddy_tuning"}  # experiment: the target that runs it


def plan_run(given: Config, targets: Collection[str] = ()) -> Store:
    """An opt-in experiment is part of the run if its target is among `targets`."""
    defaults, store, root = packaged("config/config.yaml"), Store(), workflow_root()
    config = check_config(with_defaults(given, defaults))
    models = Models(store, config)
    scores = [models.scores(name) for name in config["experiments"]]
    for name in config["sense_experiments"]:
        step = plan_sense_scores(models, name)
        if name not in OPT_IN or OPT_IN[name] in targets:
            scores.append(step)
    predictions = [models.predictions(name) for name in config["experiments"]]
    described, examples = plan_descriptions(models), plan_examples(models)

    shown = {"corpus": models.corpus, "tagger": models.tagger, **examples}
    if sweep := plan_sweep(models):
        shown["sweep"] = sweep
    steps = _ancestry([*scores, *shown.values(), *(step for _, step in described)])
    manifest = {
        "format": FORMAT,
        "opted_in": sorted(set(targets)),
        "config": {key: value for key, value in config.items() if key != "mirror"},
        **{name: _from_run(step) for name, step in shown.items()},
        "senses": [[inducer, _from_run(step)] for inducer, step in described],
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
    )
    reference = root / "results/reference/scores.tsv"
    is_default = _science(config) == _science(check_config(defaults))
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


def _science(config: Config) -> dict[str, Any]:
    """The part of a config that can change a score."""
    kept = {
        key: value for key, value in config.items() if key not in ("name", "mirror", "batches", "examples", "sweep")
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
