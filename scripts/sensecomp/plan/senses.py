"""The choices that score and show the induced senses themselves."""

from sensecomp.benchmarks.catalogue import find_sense_benchmark
from sensecomp.config.check import inducer_grid
from sensecomp.config.grids import listed
from sensecomp.plan.choices import Row, Rows
from sensecomp.plan.corpus import numbered, source_row
from sensecomp.plan.models import Models, target_of


def score_rows(models: Models) -> dict[str, list[Row]]:
    """Of every experiment that was asked for."""
    return {
        "scores": [models.scores(name, dataset) for name, dataset in models.tasks],
        "sense_scores": [_sense_scores(models, name) for name in models.sense_experiments],
    }


def _sense_scores(models: Models, name: str) -> Row:
    choices, config, experiment = models.choices, models.config, models.sense_experiments[name]
    dataset, batches = experiment["dataset"], config["batches"]
    entry = find_sense_benchmark(dataset, config["evaluate"]["seed"])
    instances = choices.add(
        dataset,
        {"format": entry.format, "options": entry.options},
        ["benchmarks_instances"],
        "annotate",
        rows={"sources": [source_row(choices, source) for source in entry.sources]},
        size=models.size,
    )
    named, assignments = [], []
    for row, model in experiment["models"].items():
        inducers = inducer_grid(row, model, config)
        method = config["inducers"][model["inducer"]]["method"]
        grid = choices.add(
            method,
            {
                "inducers": list(map(models.inducer_settings, inducers.values())),
                "batches": batches,
                "lookup": models.lookup,
            },
            ["induce_assign"],
            rows={"encoders": models.encoders(list(inducers.values()))},
            methods=[models.methods["induce"][inducer["method"]] for inducer in inducers.values()],
            size=models.size_in(model["space"], list(inducers.values())),
        )
        named.append({"name": row, "settings": list(inducers)})
        space = models.space(model["space"])
        assignments += [{"model": row, "space": space, "grid": grid, **batch} for batch in numbered("batch", batches)]
    settings = {"experiment": name, "dataset": dataset, "models": named, "bootstrap": models.bootstrap}
    scored = choices.add(name, settings, ["evaluate_senses"], rows={"assignments": assignments}, size=models.resampling)
    return models.corpus | {"instances": instances, "sense_experiment": scored, "target": target_of(experiment)}


def description_rows(models: Models) -> list[Row]:
    """For each benchmark, each inducer that a model uses on it. `name` is the inducer's in the config."""
    rows = []
    for experiment, dataset in models.tasks:
        for model in models.models_of(experiment).values():
            if model.get("inducer"):
                description = models.choices.add(
                    "described", {}, ["induce_describe"], size=models.size_in(model["space"])
                )
                row = {"name": model["inducer"], "dataset": models.dataset(dataset), "description": description}
                if (row := models.corpus | models.senses(model) | row) not in rows:
                    rows.append(row)
    return rows


def example_rows(models: Models) -> Rows:
    """Each worked example is shown as long as its model still uses the paper's method."""
    config, examples, rows = models.config, models.config["examples"], {}
    model = config["models"][examples["word_model"]]
    inducer = config["inducers"].get(model.get("inducer"), {})
    if examples["word"] and inducer.get("method") == "hierarchical":
        word, size = examples["word"].lower(), models.size_in(model["space"], [inducer])
        example = models.choices.add(word, {"word": word}, ["evaluate_sense_example"], size=size)
        rows["sense_example"] = [models.corpus | models.senses(model) | {"example": example}]
    model = config["models"][examples["compound_model"]]
    if examples["compound"] and model["selector"] == "dynamic":
        text, size = examples["compound"].lower(), models.size_in(model["space"])
        settings = {"text": text, "activations": listed(model["settings"]["activation"])}
        example = models.choices.add(text, settings, ["evaluate_activation_example"], size=size)
        row = {"space": models.space(model["space"]), "relations": models.relations(model), "example": example}
        rows["activation_example"] = [models.corpus | row]
    return rows
