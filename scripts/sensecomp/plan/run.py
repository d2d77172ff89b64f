"""Everything that a config asks for."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from sensecomp.config.check import Config, check_config, full_config, with_defaults
from sensecomp.files.locate import LIBRARY, workflow_root
from sensecomp.files.packaged import packaged
from sensecomp.files.plain import read_tsv
from sensecomp.plan.choices import NONE, Choices, Row, Rows
from sensecomp.plan.corpus import source_row
from sensecomp.plan.models import Models, role_of
from sensecomp.plan.senses import description_rows, example_rows, score_rows
from sensecomp.plan.variants import robustness_choice, sweep_choice
from sensecomp.store.code import inducer_digest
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
    scored = score_rows(models)
    rows = {**scored, "predictions": scored["scores"], "descriptions": description_rows(models), **example_rows(models)}
    listing, roles = _by_target(models, scored), list(_roles(models))
    for target in ("tune", "ablation"):
        if target in targets:
            alone: Config = config | {"experiments": {}, "sense_experiments": {}, "benchmarks": {}}
            added = Models(
                choices, check_config(with_defaults(packaged(f"resources/targets/{target}.yaml"), alone)), ()
            )
            listing[target] = score_rows(added)
            rows |= {kind: [*rows[kind], *listing[target][kind]] for kind in scored}
            roles += _roles(added)

    # The ledgers go by role, and the run's tables by the experiment's own name.
    named = {role["role"]: role["experiment"] for role in roles}
    ledgers = packaged("resources/claims.yaml"), read_tsv(workflow_root() / "resources/published.tsv")
    claims, published = (
        [row | {"role": row["experiment"], "experiment": named.get(row["experiment"], "")} for row in ledger]
        for ledger in ledgers
    )
    layout = {
        "experiments": roles,
        "roles": packaged("resources/roles.yaml"),
        "report": packaged("resources/report.yaml"),
    }
    own = {}
    if config["sweep"]:
        own["sweep"] = sweep_choice(models, layout)
    if "robustness" in targets:
        own["robustness"] = robustness_choice(models, claims)

    queries, parts = _for_queries(models)
    about = {"opted_in": sorted(set(targets)), "config": {key: config[key] for key in config if key != "mirror"}}
    manifest = {**about, "roles": roles, **queries, "choices": sorted(choices)}
    settings = {"manifest": manifest, "published": published, "claims": claims}
    own["tables"] = choices.add("tables", settings, ["report_collect"], rows={**rows, **parts})

    reference = workflow_root() / "results/reference/scores.tsv"
    comparable = _science(config) == _science(full_config({})) and reference.exists()
    settings = {"tables": own["tables"], "layout": layout, "reference": read_tsv(reference) if comparable else []}
    templates = sorted((LIBRARY / "report/templates").iterdir())
    own["report"] = choices.add("report", settings, ["report_write"], "report", reads=templates)

    used = sorted(choices)
    sources = [row for value in used for kind in ("source", "sources") for row in choices[value].rows.get(kind, ())]
    environments = {choices[value].environment: {"environment": value} for value in used}
    listing["core_prefetch"] = {"sources": sources, "environments": list(environments.values())}
    pretrained = models.pretrained()
    listing["prefetch"] = {
        "models": [pretrained],
        "environments": [{"environment": models.baseline("word2vec")["word2vec"]}],
    }
    used = sorted({*used, pretrained["pretrained"]})  # so that `prune` leaves it for the job that it was fetched for
    for name, source in packaged("resources/sources.yaml").items():
        listing[source["archive"]] = {"source": [source_row(choices, name)]}
    return Plan(choices, used, own, listing)


def _by_target(models: Models, scored: Rows) -> dict[str, Rows]:
    """The scores of the config's experiments, under the target that their role names, or else `papers`."""
    experiments = {
        "scores": [models.experiments[name] for name, _ in models.tasks],
        "sense_scores": list(models.sense_experiments.values()),
    }
    found: dict[str, dict[str, list[Row]]] = {target: {} for target in ("papers", *models.targets)}
    for kind, rows in scored.items():
        for experiment, row in zip(experiments[kind], rows, strict=True):
            found[role_of(experiment).get("target", "papers")].setdefault(kind, []).append(row)
            if kind == "scores":
                for baseline in models.config["baselines"].keys() & found.keys():
                    vectors = models.choices[row["experiment"]].rows.get(baseline, ())
                    found[baseline].setdefault("vectors", []).extend(row | more for more in vectors)
    return dict(found)


def _roles(models: Models) -> Iterator[Experiment]:
    for senses, experiments in ((False, models.experiments), (True, models.sense_experiments)):
        for name, experiment in experiments.items():
            yield Experiment(
                experiment=name, senses=senses, role=experiment.get("role"), contrast=experiment.get("contrast", [])
            )


def _for_queries(models: Models) -> tuple[Config, Rows]:
    """The manifest's entries for every model and inducer, with values in place of paths, and those paths' rows."""
    config, defaults = models.config, models.config["defaults"]
    with_senses = {name: model for name, model in models.models.items() if model.get("inducer")}
    spaces = {}  # of each inducer: the last that it is used with, or else the default model's
    if default := models.models.get(defaults["phrases"].split(" ")[0]):
        spaces = dict.fromkeys(config["inducers"], default["space"])
    else:
        defaults = config["papers_defaults"]
    users = [model for experiment in models.sense_experiments.values() for model in experiment["models"].values()]
    spaces |= {model["inducer"]: model["space"] for model in [*users, *with_senses.values()]}
    inventories: Config = {}
    for name, model in (
        {name: {"inducer": name, "space": space} for name, space in spaces.items()} | with_senses
    ).items():
        inducer = config["inducers"][model["inducer"]]
        code = inducer_digest(models.methods["induce"][inducer["method"]].file)
        inventories[name] = {"row": models.senses(model), "inducer": models.inducer_settings(inducer), "code": code}
    entries: Config = {
        name: {
            **models.recipe(model),
            "space": models.space(model["space"]),
            "relations": models.relations(model),
            "has_senses": name in with_senses,
        }
        for name, model in models.models.items()
    }
    used = {entry["space"] for entry in entries.values()} | {entry["row"]["space"] for entry in inventories.values()}
    relations = {entry["relations"] for entry in entries.values()} - {NONE}
    described = description_rows(models)
    rows: Rows = {
        "corpus": [models.corpus],
        "spaces": [models.corpus | {"space": space} for space in sorted(used)],
        "relations": [models.corpus | {"relations": value} for value in relations],
        "senses": [row | batch for row in described for batch in models.choices[row["inducer"]].rows["batches"]],
        "ratings": [{"name": dataset, "dataset": models.dataset(dataset)} for _, dataset in models.tasks],
    }
    return {"defaults": defaults, "lookup": models.lookup, "models": entries, "inventories": inventories}, rows


def _science(config: Config) -> Config:
    """The part of a config that can change a score."""
    left_out = ("name", "mirror", "batches", "examples", "sweep", "defaults", "papers_defaults")
    kept = {key: value for key, value in config.items() if key not in left_out}
    return kept | {"annotate": config["annotate"] | {"shard_megabytes": None}}
