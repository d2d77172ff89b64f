"""The steps from the annotated corpus to the scores of phrase experiments."""

from pathlib import Path

from sensecomp.errors import InputError
from sensecomp.locate import workflow_root
from sensecomp.plan.code import methods
from sensecomp.plan.config import Config, combinations, listed, packaged
from sensecomp.plan.corpus import plan_corpus, plan_fetch
from sensecomp.plan.store import Step, Store


class Models:
    """Each method adds a step, and those it needs, to the store. Asking twice gives the same step."""

    def __init__(self, store: Store, config: Config) -> None:
        self.store, self.config = store, config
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
            return self.store.add("read_ratings", entry, source=plan_fetch(self.store, entry["source"]))
        return self.store.add("read_ratings", {"format": "table", "name": name}, files=[file])

    def space(self, name: str) -> Step:
        params = self.config["spaces"][name]
        return self.store.add("space", params, corpus=self.corpus)

    def relations(self) -> Step:
        return self.store.add("relations", self.config["relations"], corpus=self.corpus)

    def inventory(self, model: Config) -> Step:
        inducer, space = self.config["inducers"][model["inducer"]], self.space(model["space"])
        params, file = {**inducer, "seed": self.config["seed"]}, methods("induce")[inducer["method"]].file
        return self.store.add("inventory", params, methods=[file], space=space)

    def batches(self, inventory: Step, benchmark: Step) -> list[Step]:
        count = self.config["batches"]
        return [
            self.store.add(
                "induce",
                {"batch": batch, "batches": count, "lookup": self.lookup},
                inventory=inventory,
                benchmark=benchmark,
                space=inventory.upstream["space"],
                corpus=self.corpus,
            )
            for batch in range(count)
        ]

    def selection(self, model: Config, benchmark: Step) -> Step:
        selector, space = methods("select")[model["selector"]], self.space(model["space"])
        inventory = self.inventory(model) if model.get("inducer") else None
        settings = combinations(dict(sorted(model.get("settings", {}).items())))
        return self.store.add(
            "select",
            {
                "selector": model["selector"],
                "settings": settings,
                "words": model.get("words", "all"),
                "lookup": self.lookup,
            },
            methods=[selector.file],
            after=self.batches(inventory, benchmark) if inventory else (),
            corpus=self.corpus,
            space=space,
            benchmark=benchmark,
            inventory=inventory,
            relations=self.relations() if "relations" in selector.takes else None,
        )

    def predictions(self, name: str) -> Step:
        experiment = self.config["experiments"][name]
        benchmark = self.benchmark(experiment["dataset"])
        models = {model: self.config["models"][model] for model in experiment["models"]}
        rows = [[model, listed(choices["composition"])] for model, choices in models.items()]
        return self.store.add(
            "compose",
            {"experiment": name, "dataset": experiment["dataset"], "models": rows},
            methods=[methods("compose")[c].file for _, compositions in rows for c in compositions if c != "none"],
            benchmark=benchmark,
            selections=[self.selection(model, benchmark) for model in models.values()],
        )

    def scores(self, name: str) -> Step:
        predictions = self.predictions(name)
        return self.store.add(
            "score", self.bootstrap, predictions=predictions, benchmark=predictions.upstream["benchmark"]
        )
