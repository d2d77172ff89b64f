"""The steps from the annotated corpus to the scores of phrase experiments."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from sensecomp.errors import InputError
from sensecomp.files.locate import workflow_root
from sensecomp.files.packaged import packaged
from sensecomp.plan.code import Method
from sensecomp.plan.config import Config, combinations, listed
from sensecomp.plan.corpus import plan_corpus, plan_fetch
from sensecomp.plan.plugins import all_methods
from sensecomp.plan.store import Step, Store


class Models:
    """Each method adds a step, and those it needs, to the store. Asking twice gives the same step."""

    def __init__(self, store: Store, config: Config) -> None:
        self.store, self.config, self.methods = store, config, all_methods(config)
        self.corpus, self.tagger = plan_corpus(store, config)
        self.lookup = {"min_count": config["evaluate"]["min_count"], "spellings": packaged("resources/spellings.yaml")}
        self.bootstrap = {key: config["evaluate"][key] for key in ("resamples", "seed")}

    def benchmark(self, name: str) -> Step:
        if name in self.config["benchmarks"]:
            file = Path(self.config["benchmarks"][name]["path"]).expanduser().resolve()
            if not file.is_file():
                raise InputError(f"Config key benchmarks.{name}.path: there is no file {file}. Correct it.")
        elif "path" in (entry := packaged("resources/benchmarks.yaml")[name]):
            file = workflow_root() / "resources" / entry["path"]
        else:
            without = list(map(self.benchmark, entry.get("without", ())))
            return self.store.add(
                "read_ratings", entry, source=plan_fetch(self.store, entry["source"]), without=without
            )
        return self.store.add("read_ratings", {"format": "table", "name": name}, files=[file])

    def space(self, name: str) -> Step:
        params = self.config["spaces"][name]
        parts = [self.space(part) for part in params.get("blend", ())]
        params = {"weights": list(params["blend"].values())} if parts else params
        return self.store.add("space", params, corpus=self.corpus, parts=parts)

    def relations(self) -> Step:
        return self.store.add("relations", self.config["relations"], corpus=self.corpus)

    def inducer(self, settings: Config) -> tuple[Config, Method]:
        """An inducer's settings as a job takes them, and its method."""
        method = self.methods["induce"][settings["method"]]
        return {**settings, "method": method.spec, "seed": self.config["seed"]}, method

    def inventory(self, model: Config) -> Step:
        params, method = self.inducer(self.config["inducers"][model["inducer"]])
        return self.store.add("inventory", params, methods=[method.file], space=self.space(model["space"]))

    def phrases(self, dataset: str) -> Step:
        benchmark = self.benchmark(dataset)
        return self.store.add("read_phrases", self.lookup, benchmark=benchmark, corpus=self.corpus, tagger=self.tagger)

    def batches(self, model: Config, dataset: str) -> list[Step]:
        count, (_, method) = self.config["batches"], self.inducer(self.config["inducers"][model["inducer"]])
        return [
            self.store.add(
                "induce",
                {"batch": batch, "batches": count},
                methods=[method.file],
                packages=[method.packages],
                inventory=self.inventory(model),
                phrases=self.phrases(dataset),
                space=self.space(model["space"]),
                corpus=self.corpus,
            )
            for batch in range(count)
        ]

    def parts(self, model: Config) -> dict[str, Any]:
        """What the model's selector reads."""
        return {
            "space": self.space(model["space"]),
            "inventory": self.inventory(model) if model.get("inducer") else None,
            "relations": self.relations() if "relations" in self.methods["select"][model["selector"]].takes else None,
        }

    def selector(self, model: Config) -> Config:
        method = self.methods["select"][model["selector"]]
        return {"selector": method.spec, "settings": _settings(model, method), "words": model.get("words", "all")}

    def compositions(self, model: Config) -> list[list[Any]]:
        """The fields of each of its `Composition`s."""
        found = ((name, self.methods["compose"].get(name)) for name in listed(model["composition"]))
        return [
            [name, method and method.spec, setting]
            for name, method in found
            for setting in (_settings(model, method) if method else [{}])
        ]

    def selection(self, model: Config, dataset: str) -> Step:
        method = self.methods["select"][model["selector"]]
        return self.store.add(
            "select",
            self.selector(model),
            methods=[method.file],
            packages=[method.packages],
            after=self.batches(model, dataset) if model.get("inducer") else (),
            corpus=self.corpus,
            phrases=self.phrases(dataset),
            **self.parts(model),
        )

    def models_of(self, experiment: Config) -> dict[str, Config]:
        return {name: self.config["models"][name] for name in experiment.get("models") or self.config["models"]}

    def tasks(self) -> list[tuple[str, str]]:
        """Each experiment with each of its datasets."""
        return [(name, dataset) for name, e in self.config["experiments"].items() for dataset in listed(e["dataset"])]

    def baseline(self, name: str, dataset: str) -> Step:
        params = self.config["baselines"][name]
        if name == "transformer":
            return self.store.add("encode", params, benchmark=self.benchmark(dataset))
        vectors = self.store.add("train_word2vec", {**params, "seed": self.config["seed"]}, corpus=self.corpus)
        return self.store.add("add_word2vec", {}, vectors=vectors, phrases=self.phrases(dataset))

    def predictions(self, name: str, dataset: str, baselines: Sequence[str] = ()) -> Step:
        experiment = self.config["experiments"][name]
        models = self.models_of(experiment)
        rows = [[model, self.compositions(choices)] for model, choices in models.items()]
        rows += [[baseline, [["none", None, {}]]] for baseline in baselines]
        optional = "models" not in experiment or isinstance(experiment["dataset"], list)
        names = {name for model in models.values() for name in listed(model["composition"])}
        used = [method for name, method in self.methods["compose"].items() if name in names]
        return self.store.add(
            "compose",
            {"experiment": name, "dataset": dataset, "models": rows, "if_they_apply": optional},
            methods=[method.file for method in used],
            packages=[method.packages for method in used],
            benchmark=self.benchmark(dataset),
            selections=[self.selection(model, dataset) for model in models.values()]
            + [self.baseline(baseline, dataset) for baseline in baselines],
        )

    def scores(self, name: str, dataset: str, baselines: Sequence[str] = ()) -> Step:
        predictions = self.predictions(name, dataset, baselines)
        return self.store.add(
            "score", self.bootstrap, predictions=predictions, benchmark=predictions.upstream["benchmark"]
        )


def _settings(model: Config, method: Method) -> list[Config]:
    """Every combination of those of the model's settings that the method takes."""
    return combinations(
        {key: value for key, value in sorted(model.get("settings", {}).items()) if key in method.settings}
    )
