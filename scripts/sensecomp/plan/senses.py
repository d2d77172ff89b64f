"""The steps that score and show the induced senses themselves."""

from collections.abc import Sequence

from sensecomp.files.packaged import packaged
from sensecomp.plan.config import inducer_grid, listed
from sensecomp.plan.corpus import plan_fetch
from sensecomp.plan.models import Models
from sensecomp.plan.store import Step


def plan_sense_scores(models: Models, name: str) -> Step:
    store, config = models.store, models.config
    experiment = config["sense_experiments"][name]
    entry = packaged("resources/sense_benchmarks.yaml")[experiment["dataset"]]
    options = {"classes": entry["classes"], **({"seed": config["evaluate"]["seed"]} if entry.get("folds") else {})}
    instances = store.add(
        "read_instances",
        {"format": entry["format"], "options": options},
        sources=[plan_fetch(store, source) for source in entry["sources"]],
        tagger=models.tagger,
        corpus=models.corpus,
    )
    rows, assignments = [], []
    for row, model in experiment["models"].items():
        grid = inducer_grid(row, model, config)
        inducers, methods = map(list, zip(*map(models.inducer, grid.values())))
        rows.append([row, list(grid)])
        assignments += [
            store.add(
                "assign",
                {"inducers": inducers, "batch": batch, "batches": config["batches"], "lookup": models.lookup},
                methods=[method.file for method in methods],
                packages=[method.packages for method in methods],
                instances=instances,
                space=models.space(model["space"]),
                corpus=models.corpus,
            )
            for batch in range(config["batches"])
        ]
    params = {"experiment": name, "dataset": experiment["dataset"], "models": rows, "bootstrap": models.bootstrap}
    return store.add("score_senses", params, instances=instances, assignments=assignments)


def plan_scores(models: Models, baselines: Sequence[str] = ()) -> list[Step]:
    """Of every experiment in the config. The `baselines` join `beyond`."""
    scores = [models.scores(name, dataset, baselines if name == "beyond" else ()) for name, dataset in models.tasks()]
    return scores + [plan_sense_scores(models, name) for name in models.config["sense_experiments"]]


def plan_descriptions(models: Models) -> list[tuple[str, Step]]:
    """For each inducer that the experiments use, its name and the step that describes its senses."""
    used: dict[tuple[str, str], dict[str, None]] = {}
    for name, dataset in models.tasks():
        for model in models.models_of(models.config["experiments"][name]).values():
            if model.get("inducer"):
                used.setdefault((model["inducer"], model["space"]), {})[dataset] = None
    steps = []
    for (inducer, space), datasets in used.items():
        model = {"inducer": inducer, "space": space}
        step = models.store.add(
            "describe",
            {},
            after=[batch for dataset in datasets for batch in models.batches(model, dataset)],
            inventory=models.inventory(model),
            phrases=list(map(models.phrases, datasets)),
            space=models.space(space),
            corpus=models.corpus,
        )
        steps.append((inducer, step))
    return steps


def plan_examples(models: Models) -> dict[str, Step]:
    """Each worked example is shown under its paper's model, as long as that still uses the paper's method."""
    config, steps = models.config, {}
    examples, m1, dynamic = config["examples"], config["models"]["M1"], config["models"]["dynamic"]
    if examples["word"] and m1.get("inducer") and config["inducers"][m1["inducer"]]["method"] == "hierarchical":
        steps["sense_example"] = models.store.add(
            "sense_example",
            {"word": examples["word"].lower()},
            inventory=models.inventory(m1),
            space=models.space(m1["space"]),
            corpus=models.corpus,
        )
    if examples["compound"] and dynamic["selector"] == "dynamic":
        steps["activation_example"] = models.store.add(
            "activation_example",
            {"text": examples["compound"].lower(), "activations": listed(dynamic["settings"]["activation"])},
            relations=models.relations(),
            space=models.space(dynamic["space"]),
            corpus=models.corpus,
        )
    return steps
