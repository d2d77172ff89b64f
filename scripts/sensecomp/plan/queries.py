"""What a run keeps for its queries: every model and inducer of the config, and its benchmarks."""

from collections.abc import Sequence

from sensecomp.config.check import Config
from sensecomp.plan.choices import Row, Rows
from sensecomp.plan.corpus import documents_choice
from sensecomp.plan.models import Models
from sensecomp.store.code import inducer_digest


def for_queries(models: Models, described: Sequence[Row]) -> tuple[Config, Rows]:
    """The manifest's entries, with values in place of paths, and the rows of those paths."""
    config, defaults = models.config, models.config["defaults"]
    with_senses = {name: model for name, model in models.models.items() if model.get("inducer")}
    if defaults["phrases"].split(" ")[0] in models.models:
        users = [{"inducer": name, "space": config["inducer_space"]} for name in config["inducers"]]
    else:
        users, defaults = [], config["papers_defaults"]
    users += [model for experiment in models.sense_experiments.values() for model in experiment["models"].values()]
    inducers = {model["inducer"]: model for model in [*users, *with_senses.values()]}  # each in its last user's space
    inventories: Config = {}
    for name, model in (inducers | with_senses).items():
        inducer = config["inducers"][model["inducer"]]
        code = inducer_digest(models.methods["induce"][inducer["method"]].file, inducer)
        inventories[name] = {"row": models.senses(model), "inducer": models.inducer_settings(inducer), "code": code}
    entries: Config = {}
    for name, model in models.models.items():
        parts = {"space": models.space(model["space"]), "relations": models.relations(model)}
        entries[name] = {**models.recipe(model), **parts, "has_senses": name in with_senses}
    spaces = {models.space(model["space"]) for model in [*models.models.values(), *inducers.values()]}
    spaces |= {inventory["row"]["space"] for inventory in inventories.values()}
    documents = documents_choice(models.choices, config["corpus"], models.corpus["text"])
    rows: Rows = {
        "corpus": [models.corpus],
        "documents": [{"text": models.corpus["text"], "documents": documents}],
        "spaces": [models.corpus | {"space": space} for space in sorted(spaces)],
        "relations": [models.corpus | {"relations": models.relations()}],
        "senses": [row | batch for row in described for batch in models.choices[row["inducer"]].rows["batches"]],
        "ratings": [{"name": dataset, "dataset": models.dataset(dataset)} for _, dataset in models.tasks],
    }
    return {"defaults": defaults, "lookup": models.lookup, "models": entries, "inventories": inventories}, rows
