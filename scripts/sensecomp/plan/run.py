"""Everything that a config asks for."""

from collections.abc import Collection
from typing import NamedTuple

from sensecomp.config.check import Config, check_config, full_config, with_defaults
from sensecomp.files.locate import LIBRARY, workflow_root
from sensecomp.files.packaged import packaged
from sensecomp.files.plain import read_tsv
from sensecomp.plan.choices import Choices, Rows
from sensecomp.plan.corpus import source_row
from sensecomp.plan.models import Models
from sensecomp.plan.queries import for_queries
from sensecomp.plan.senses import description_rows, example_rows, score_rows
from sensecomp.plan.variants import robustness_choice, sweep_choice
from sensecomp.store.names import Experiment


class Plan(NamedTuple):
    choices: Choices
    used: list[str]  # the values that the run itself uses
    own: dict[str, str]  # the choices behind the run's own files: tables, report, and perhaps sweep and robustness
    targets: dict[str, Rows]  # what each target lists


def plan_run(given: Config, targets: Collection[str] = ("all",)) -> Plan:
    """`targets` are those of `OPT_IN` that are part of the run, and `all` unless it has only ever had `papers`."""
    config, choices = full_config(given), Choices()
    models = Models(choices, config, targets)
    scored, roles = score_rows(models), _roles(models)
    rows = {"predictions": list(scored["scores"]), "descriptions": description_rows(models), **example_rows(models)}
    for target in ("tune", "ablation", "good_senses", "contextual"):
        if target in targets:
            alone: Config = config | {"experiments": {}, "sense_experiments": {}, "benchmarks": {}}
            extended = check_config(with_defaults(packaged(f"resources/targets/{target}.yaml"), alone))
            added = Models(choices, extended, [target])
            scored = {kind: scored[kind] + more for kind, more in score_rows(added).items()}
            roles += _roles(added)

    claims = _by_name(packaged("resources/claims.yaml"), roles)
    layout = {"experiments": roles, **{name: packaged(f"resources/{name}.yaml") for name in ("roles", "report")}}
    own = {}
    if config["sweep"]:
        own["sweep"] = sweep_choice(models, layout)
    if "robustness" in targets:
        own["robustness"] = robustness_choice(models, claims)

    computed = sorted(choices)  # unlike an inducer that only queries will use
    queries, parts = for_queries(models, rows["descriptions"])
    about = {"opted_in": sorted(set(targets)), "config": {key: config[key] for key in config if key != "mirror"}}
    manifest = {**about, "roles": roles, **queries, "choices": sorted(choices)}
    published = _by_name(read_tsv(workflow_root() / "resources/published.tsv"), roles)
    settings = {"manifest": manifest, "published": published, "claims": claims}
    own["tables"] = choices.add("tables", settings, ["report_collect"], rows={**scored, **rows, **parts})

    reference = workflow_root() / "results/reference/scores.tsv"
    comparable = _science(config) == _science(full_config({})) and reference.exists()
    settings = {"tables": own["tables"], "layout": layout, "reference": read_tsv(reference) if comparable else []}
    templates = sorted((LIBRARY / "report/templates").iterdir())
    own["report"] = choices.add("report", settings, ["report_write"], "report", reads=templates)

    used = sorted(choices)
    listing = _listing(models, scored, [*computed, *own.values()])
    # `prune` must leave a prefetched model for the job that it was fetched for.
    return Plan(choices, sorted({*used, models.pretrained()["pretrained"]}), own, listing)


def _listing(models: Models, scored: Rows, used: list[str]) -> dict[str, Rows]:
    choices, listing = models.choices, dict[str, Rows]()
    for target in ("papers", *models.targets):
        listing[target] = {kind: [row for row in scored[kind] if row["target"] == target] for kind in scored}
    for name in models.config["baselines"].keys() & models.targets:
        vectors = [row | more for row in scored["scores"] for more in choices[row["experiment"]].rows.get(name, ())]
        listing[name] = {"vectors": vectors}
    sources = [row for value in used for kind in ("source", "sources") for row in choices[value].rows.get(kind, ())]
    environments = {choices[value].environment: {"environment": value} for value in used}
    encoders = [row for value in used for row in choices[value].rows.get("encoders", ())]
    listing["core_prefetch"] = {"sources": sources, "encoders": encoders, "environments": list(environments.values())}
    word2vec = {"environment": models.baseline("word2vec")["word2vec"]}
    listing["prefetch"] = {"models": [models.pretrained()], "environments": [word2vec]}
    for name, source in packaged("resources/sources.yaml").items():
        listing[source["archive"]] = {"source": [source_row(choices, name)]}
    return listing


def _roles(models: Models) -> list[Experiment]:
    return [
        Experiment(experiment=name, senses=senses, role=e.get("role"), contrast=e.get("contrast", []))
        for senses, experiments in ((False, models.experiments), (True, models.sense_experiments))
        for name, e in experiments.items()
    ]


def _by_name(ledger: list[Config], roles: list[Experiment]) -> list[Config]:
    """The claims and the published figures go by role, and the run's tables by the experiment's own name."""
    named = {role["role"]: role["experiment"] for role in roles}
    return [row | {"role": row["experiment"], "experiment": named.get(row["experiment"], "")} for row in ledger]


def _science(config: Config) -> Config:
    """The part of a config that can change a score."""
    left_out = ("name", "mirror", "batches", "examples", "sweep", "defaults", "papers_defaults")
    kept = {key: value for key, value in config.items() if key not in left_out}
    return kept | {"annotate": config["annotate"] | {"shard_megabytes": None}}
