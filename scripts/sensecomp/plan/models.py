"""The choices that make a config's models and phrase experiments."""

from collections.abc import Collection, Sequence
from pathlib import Path

from sensecomp.benchmarks.catalogue import find_benchmark
from sensecomp.config.check import Config
from sensecomp.config.grids import combinations, listed
from sensecomp.config.methods import Definition, all_methods
from sensecomp.count.grammar import find_grammars
from sensecomp.files.packaged import packaged
from sensecomp.model.records import UNCOMPOSED, Composition, Inducer, Lookup, Recipe, Setting
from sensecomp.plan.choices import NONE, Choices, Row, Size
from sensecomp.plan.corpus import corpus_row, numbered, source_row
from sensecomp.store.code import model_files

BUSIEST = 450  # occurrences of a very frequent content word in a megabyte of text
BASELINE: Recipe = {"selector": {"method": "", "settings": [{}], "words": "all"}, "compositions": [UNCOMPOSED]}


def role_of(experiment: Config) -> Config:
    return packaged("resources/roles.yaml").get(experiment.get("role"), {})


def target_of(experiment: Config) -> str:
    return role_of(experiment).get("target", "papers")


class Models:
    """Each method adds a choice, and gives its value or its row. Asking twice gives the same."""

    def __init__(self, choices: Choices, config: Config, targets: Collection[str]) -> None:
        self.choices, self.config, self.targets, self.methods = choices, config, targets, all_methods(config)
        self.corpus = corpus_row(choices, config)
        self.size = choices[self.corpus["corpus"]].size
        self.lookup = Lookup(min_count=config["evaluate"]["min_count"], spellings=packaged("resources/spellings.yaml"))
        self.grammars = find_grammars(config["relations"]["grammar"])
        self.bootstrap = {key: config["evaluate"][key] for key in ("resamples", "seed")}
        self.resampling = Size(memory_mb=0.004 * self.bootstrap["resamples"])
        self.experiments, self.sense_experiments = self._asked_for("experiments"), self._asked_for("sense_experiments")
        # A model goes with the experiments that name it, so that `papers` needs none of our own spaces.
        named = {model for experiment in config["experiments"].values() for model in experiment.get("models", ())}
        used = {model for experiment in self.experiments.values() for model in experiment.get("models", ())}
        self.models = {name: model for name, model in config["models"].items() if name in used or name not in named}
        self.tasks = [(name, dataset) for name, e in self.experiments.items() for dataset in listed(e["dataset"])]

    def _asked_for(self, kind: str) -> Config:
        return {name: e for name, e in self.config[kind].items() if target_of(e) in ("papers", *self.targets)}

    def models_of(self, experiment: str) -> dict[str, Config]:
        return {name: self.models[name] for name in self.experiments[experiment].get("models", self.models)}

    def dataset(self, name: str) -> str:
        found = find_benchmark(name, self.config["benchmarks"], Path())
        settings = {"name": name, "format": found.format, "options": found.options, "lookup": self.lookup}
        scripts = ["benchmarks_ratings", "benchmarks_phrases"]
        if not found.source:
            return self.choices.add(name, settings, scripts, files=[found.file], size=self.size)
        tests = [{"dataset": self.dataset(test)} for test in found.without]
        rows = {"source": [source_row(self.choices, found.source)], "without": tests}
        return self.choices.add(name, settings | {"file": str(found.file)}, scripts, rows=rows, size=self.size)

    def space(self, name: str) -> str:
        settings, size = self.config["spaces"][name], self.size
        parts = [{"space": self.space(part)} for part in settings.get("blend", ())]
        if parts:
            settings = {"weights": list(settings["blend"].values())}
        elif "file" in settings:  # its content counts, and not its name
            rest = {key: value for key, value in settings.items() if key != "file"}
            files = [Path(settings["file"]).expanduser().resolve()]
            return self.choices.add(name, rest, ["count_space"], files=files, size=size._replace(memory_mb=2000))
        elif settings.get("svd"):  # the whole matrix is held, sparse and dense
            columns = settings["dimensions"] * (2 * settings["window"] if settings.get("positions") else 1)
            cells = settings["words"] * columns
            if settings.get("relations"):  # few cells are filled
                cells = min(cells, 2e8)
            size = size._replace(memory_mb=5e-6 * cells, effort=1 + 3e-11 * cells * settings["svd"])
        if settings.get("relations"):
            settings, size = settings | {"grammars": self.grammars}, size._replace(effort=size.effort + 3)
        settings = {key: value for key, value in settings.items() if key != "relations"}
        return self.choices.add(name, settings, ["count_space"], rows={"parts": parts}, size=size)

    def size_in(self, space: str, inducers: Sequence[Config] = ()) -> Size:
        """Of a job that reads a space's vectors, and perhaps clusters each word under some inducers."""
        settings, square = self.config["spaces"][space], 0.0
        vectors = 4e-6 * settings.get("words", 0) * (settings.get("svd") or settings.get("dimensions", 0))
        for inducer in inducers:
            if each := self.methods["induce"][inducer["method"]].needs.bytes_per_pair:
                contexts = min(inducer.get("max_contexts") or float("inf"), BUSIEST * self.size.megabytes)
                square = max(square, contexts**2 * each / 1e6 + contexts * 0.016)
        beyond_default = max(vectors - 240, 0)  # the rules' own figures allow for the default spaces
        return Size(self.size.megabytes, beyond_default + square, max(1, square / 400) * (1 + len(inducers) / 4))

    def relations(self, model: Config | None = None) -> str:
        """Those of the run, or NONE for a model that uses none."""
        if model and "relations" not in self.methods["select"][model["selector"]].takes:
            return NONE
        settings = self.config["relations"] | {"grammars": self.grammars}
        del settings["grammar"]  # its content counts, and not its folder
        return self.choices.add(settings["thesaurus"], settings, ["count_relations"], size=self.size)

    def inducer_settings(self, inducer: Config) -> Inducer:
        if inducer["method"] == "contextual":
            inducer = inducer | _pinned(inducer)
        return {**inducer, "method": self.methods["induce"][inducer["method"]].method, "seed": self.config["seed"]}

    def encoders(self, inducers: Sequence[Config]) -> list[Row]:
        """Of those inducers that have one. `place` is the inducer's among them all."""
        rows = []
        for place, inducer in enumerate(inducers):
            if inducer["method"] == "contextual":
                model, files = inducer["model"], model_files(inducer["model"])
                value = self.choices.add(model, _pinned(inducer), ["fetch_encoder"], "contextual", files=files)
                rows.append({"place": str(place), "encoder": value})
        return rows

    def senses(self, model: Config) -> Row:
        """Its inducer, and the space in which that works."""
        row = {"space": self.space(model.get("inducer_space") or model["space"]), "inducer": NONE}
        if model.get("inducer"):
            inducer, batches = self.config["inducers"][model["inducer"]], self.config["batches"]
            row["inducer"] = self.choices.add(
                inducer["method"],
                {"inducer": self.inducer_settings(inducer), "batches": batches},
                ["induce_senses"],
                rows={"batches": numbered("batch", batches), "encoders": self.encoders([inducer])},
                methods=[self.methods["induce"][inducer["method"]]],
                size=self.size_in(model["space"], [inducer]),
            )
        return row

    def recipe(self, model: Config) -> Recipe:
        selector, compositions = self.methods["select"][model["selector"]], []
        for name in listed(model["composition"]):
            if defined := self.methods["compose"].get(name):
                compositions += [
                    Composition(name=name, method=defined.method, setting=s) for s in _settings(model, defined)
                ]
            else:
                compositions.append(UNCOMPOSED)
        settings, words = _settings(model, selector), model.get("words", "all")
        return {
            "selector": {"method": selector.method, "settings": settings, "words": words},
            "compositions": compositions,
        }

    def selection(self, model: Config) -> Row:
        name, size = model["selector"], self.size_in(model["space"])
        settings, methods = {"selector": self.recipe(model)["selector"]}, [self.methods["select"][name]]
        rows = {"own_space": [{"space": self.space(model["space"])}]} if model.get("inducer_space") else {}
        selector = self.choices.add(name, settings, ["select_senses"], rows=rows, methods=methods, size=size)
        return {**self.senses(model), "relations": self.relations(model), "selector": selector}

    def pretrained(self) -> Row:
        """The transformer's files."""
        given = self.config["baselines"]["transformer"]
        settings, files = _pinned(given), model_files(given["model"])
        value = self.choices.add(given["model"], settings, ["fetch_transformer"], "transformer", files=files)
        return {"pretrained": value}

    def baseline(self, name: str) -> Row:
        settings = self.config["baselines"][name]
        if name == "transformer":
            return {**self.pretrained(), "transformer": self.choices.add("encode", {}, ["select_transformer"], name)}
        vectors = self.choices.add(
            name, settings | {"seed": self.config["seed"]}, ["count_word2vec"], name, size=self.size
        )
        return {"word2vec": vectors, "addition": self.choices.add("add", {}, ["select_word2vec"])}

    def scores(self, name: str, dataset: str) -> Row:
        experiment, models = self.experiments[name], self.models_of(name)
        recipes = [{"name": model, "recipe": self.recipe(choices)} for model, choices in models.items()]
        rows = {"selections": [{"model": model, **self.selection(choices)} for model, choices in models.items()]}
        for baseline in self.config["baselines"]:
            if baseline in self.targets and role_of(experiment).get("baselines"):
                recipes.append({"name": baseline, "recipe": BASELINE})
                rows[baseline] = [{"model": baseline, **self.baseline(baseline)}]
        used = {composition for model in models.values() for composition in listed(model["composition"])}
        methods = [defined for composition, defined in self.methods["compose"].items() if composition in used]
        optional = "models" not in experiment or isinstance(experiment["dataset"], list)
        settings = {"experiment": name, "models": recipes, "if_they_apply": optional}
        return self.corpus | {
            "experiment": self.choices.add(name, settings, ["compose_pairs"], rows=rows, methods=methods),
            "dataset": self.dataset(dataset),
            "target": target_of(experiment),
            "scoring": self.choices.add("spearman", self.bootstrap, ["evaluate_phrases"], size=self.resampling),
        }


def _pinned(given: Config) -> Config:
    """A model on Hugging Face that is not one of ours, and has no revision, is taken as it is today."""
    revision = given.get("revision") or packaged("resources/models.yaml").get(given["model"])
    return {"model": given["model"], "revision": revision}


def _settings(model: Config, method: Definition) -> list[Setting]:
    """Every combination of those of the model's settings that the method takes."""
    given = sorted(model.get("settings", {}).items())
    return combinations({key: value for key, value in given if key in method.settings})
