"""Check a config against the schema, and that its parts fit together."""

import copy
from collections.abc import Collection, Mapping
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import yaml
from jsonschema import Draft202012Validator, ValidationError

from sensecomp.config.grids import combinations, listed
from sensecomp.config.methods import Definition, all_methods
from sensecomp.errors import InputError
from sensecomp.files.packaged import packaged
from sensecomp.store.names import setting_name

Config = dict[str, Any]  # or a part of one. config/schema.yaml gives its shape.
EXPERIMENTS = ("experiments", "sense_experiments")


def inducer_grid(key: str, model: Config, config: Config) -> dict[str, Config]:
    """The inducers of a sense experiment's model, by the name of their setting."""
    inducers = {}
    for setting in combinations(model.get("grid", {})):
        inducer = _validate({"inducers": {key: config["inducers"][model["inducer"]] | setting}})["inducers"][key]
        _check_inducer(key, inducer, config)
        inducers[setting_name({name: inducer[name] for name in setting})] = inducer
    return inducers


def check_config(given: Config) -> Config:
    """The config with its values in their one spelling, or an error that names the key and the remedy."""
    config = _validate(given)
    for kind in EXPERIMENTS:
        config[kind] = {name: experiment for name, experiment in config[kind].items() if experiment}
    config["benchmarks"] = {name: {"path": b} if isinstance(b, str) else b for name, b in config["benchmarks"].items()}
    for name in config["benchmarks"]:  # each is scored, whether or not an experiment names it
        if name in packaged("resources/benchmarks.yaml"):
            raise InputError(f"Config key benchmarks.{name}: a built-in benchmark has that name. Choose another.")
        if not any(name in listed(experiment["dataset"]) for experiment in config["experiments"].values()):
            config["experiments"][f"{name}-benchmark" if name in config["experiments"] else name] = {"dataset": name}
    if config["name"].lower() in ("store", "reference"):
        raise InputError(f"Config key name: results/{config['name']} is reserved. Choose another name.")
    try:
        if config["corpus"]["encoding"] != "auto":
            "a".encode(config["corpus"]["encoding"])
    except LookupError:
        raise InputError("Config key corpus.encoding: use a name that Python knows, such as latin-1.") from None
    for name, space in config["spaces"].items():
        for part in space.get("blend", ()):
            _choose(f"spaces.{name}.blend", part, [name for name, s in config["spaces"].items() if "blend" not in s])
        if "file" in space and (others := sorted(space.keys() - {"file", "words"})):
            raise InputError(f"Config key spaces.{name}: vectors from a file take no {', '.join(others)}. Remove that.")
        if "file" in space and not Path(space["file"]).expanduser().is_file():
            raise InputError(f"Config key spaces.{name}.file: there is no file {space['file']}. Correct it.")
        if space.get("positions") and space.get("relations"):
            raise InputError(f"Config key spaces.{name}: it can't have positions and relations. Blend two spaces.")
        if space.get("positions") and (space["window"] is None or space["window"] > 5):
            raise InputError(f"Config key spaces.{name}: with positions, the window can be 5 at most. Lower it.")
    _choose("inducer_space", config["inducer_space"], config["spaces"])
    for name, inducer in config["inducers"].items():
        config["inducers"][name] = _without_inherited(name, inducer, config)
        _check_inducer(f"inducers.{name}", config["inducers"][name], config)
    for name, model in config["models"].items():
        _check_model(f"models.{name}", model, config)
    for section in ("defaults", "papers_defaults"):
        for key, name in config[section].items():
            options = [*config["models"], *config["inducers"]] if key == "senses" else config["models"]
            _choose(f"{section}.{key}", name.split(" ")[0], options)
    for key in ("word_model", "compound_model"):
        _choose(f"examples.{key}", config["examples"][key], config["models"])
    for name, experiment in config["experiments"].items():
        _check_experiment(f"experiments.{name}", experiment, config)
    for name, experiment in config["sense_experiments"].items():
        _check_sense_experiment(f"sense_experiments.{name}", experiment, config)
    _check_roles(config)
    return config


def full_config(given: Config) -> Config:
    return check_config(with_defaults(given, packaged("config/config.yaml")))


def with_defaults(given: Any, defaults: Any) -> Any:
    """As Snakemake merges config files. It doesn't when another workflow passes us a config as a module."""
    if isinstance(defaults, dict) and isinstance(given, dict):
        return defaults | {key: with_defaults(value, defaults.get(key)) for key, value in given.items()}
    return given


def _validate(given: Config) -> Config:
    config = copy.deepcopy(dict(given))
    validator = Draft202012Validator(packaged("config/schema.yaml"))
    for error in list(validator.iter_errors(config)):
        _retype(config, error)
    if errors := [_explain(error) for error in validator.iter_errors(config)]:
        raise InputError("\n".join(errors).replace("inducers.sense_experiments", "sense_experiments"))
    return _whole_numbers(config)


def _check_experiment(key: str, experiment: Config, config: Config) -> None:
    for dataset in listed(experiment["dataset"]):
        _choose(f"{key}.dataset", dataset, [*packaged("resources/benchmarks.yaml"), *config["benchmarks"]])
    named = {field: experiment.get(field, []) for field in ("models", "contrast")}
    if diagnose := experiment.get("diagnose"):
        named["diagnose"] = [diagnose["model"], *diagnose["beside"]]
    for field, models in named.items():
        for model in models:
            _choose(f"{key}.{field}", model, config["models"])


def _check_sense_experiment(key: str, experiment: Config, config: Config) -> None:
    _choose(f"{key}.dataset", experiment["dataset"], packaged("resources/sense_benchmarks.yaml"))
    experiment["models"] = {row: model for row, model in experiment["models"].items() if model}
    for row, model in experiment["models"].items():
        _choose(f"{key}.models.{row}.space", model["space"], config["spaces"])
        _choose(f"{key}.models.{row}.inducer", model["inducer"], config["inducers"])
        inducer_grid(f"{key}.models.{row}.grid", model, config)


def _check_roles(config: Config) -> None:
    taken: dict[str, str] = {}
    for kind in EXPERIMENTS:
        for name, experiment in config[kind].items():
            if role := experiment.get("role"):
                _choose(f"{kind}.{name}.role", role, packaged("resources/roles.yaml"))
                if role in taken:
                    raise InputError(f"Config key {kind}.{name}.role: {taken[role]} has it too. Set one to null.")
                taken[role] = f"{kind}.{name}"


def _without_inherited(name: str, inducer: Config, config: Config) -> Config:
    """Configs are merged, so one of our inducers that is given another method still has the settings of ours."""
    ours = packaged("config/config.yaml")["inducers"].get(name, {})
    if not (method := all_methods(config)["induce"].get(inducer["method"])):
        return inducer
    inherited = {key for key in ours.keys() - {"method", *method.settings} if inducer.get(key) == ours[key]}
    return {key: value for key, value in inducer.items() if key not in inherited}


def _check_inducer(key: str, inducer: Config, config: Config) -> None:
    inducers = all_methods(config)["induce"]
    _choose(f"{key}.method", inducer["method"], inducers)
    _check_settings(key, inducer.keys() - {"method"}, inducers[inducer["method"]])
    if inducer.get("min_senses", 0) > inducer.get("max_senses", float("inf")):
        raise InputError(f"Config key {key}: min_senses is above max_senses. Lower it.")


def _check_model(key: str, model: Config, config: Config) -> None:
    if key == "models.human":
        raise InputError(f"Config key {key}: that name stands for inter-annotator agreement. Choose another.")
    _choose(f"{key}.space", model["space"], config["spaces"])
    methods = all_methods(config)
    _choose(f"{key}.selector", model["selector"], methods["select"])
    used = [selector := methods["select"][model["selector"]]]
    if "senses" in selector.takes:
        _choose(f"{key}.inducer", model.get("inducer"), config["inducers"])
    elif model.get("inducer"):
        raise InputError(f"Config key {key}: the selector {model['selector']} uses no senses. Set inducer to null.")
    if model.get("inducer_space"):
        _choose(f"{key}.inducer_space", model["inducer_space"], config["spaces"])
        if model["selector"] != "recast":
            raise InputError(f"Config key {key}: only the selector recast takes senses from another space. Use that.")
    whole, some_words = model["selector"] == "compound", model.get("words", "all") != "all"
    for composition in listed(model["composition"]):
        _choose(f"{key}.composition", composition, ["none"] if whole else [*methods["compose"], "none"])
        if composition != "none":
            used.append(methods["compose"][composition])
        elif whole == some_words:
            remedy = "Remove `words`." if whole else "Choose a composition, or set `words` to verbs or nouns."
            raise InputError(f"Config key {key}: without composition, a phrase must have one vector. {remedy}")
    _check_settings(f"{key}.settings", model.get("settings", {}), *used)


def _check_settings(key: str, given: Collection[str], *used: Definition) -> None:
    known = [name for method in used for name in method.settings]
    for name in given:
        if name not in known:
            raise InputError(_unknown(key, name, known))
    for method in used:
        if missing := [name for name, needed in method.settings.items() if needed and name not in given]:
            raise InputError(f"Config key {key}: {method.file.stem} also needs {', '.join(missing)}. Add them.")


def _choose(key: str, value: Any, options: Collection[str]) -> None:
    if value not in options:
        raise InputError(f"Config key {key}: {value!r} won't do here. Choose from {', '.join(options)}.")


def _unknown(key: str, name: str, known: Collection[str]) -> str:
    if near := get_close_matches(str(name), known, 1):
        remedy = f"Did you mean {near[0]}?"
    else:
        remedy = f"The keys here are {', '.join(known)}." if known else "Remove it."
    return f"Unknown config key {f'{key}.{name}'.lstrip('.')}. {remedy}"


def _explain(error: ValidationError) -> str:
    key, schema = ".".join(map(str, error.absolute_path)), error.schema
    assert isinstance(schema, Mapping)
    if error.validator == "additionalProperties":
        return "\n".join(
            _unknown(key, name, schema["properties"]) for name in error.instance if name not in schema["properties"]
        )
    return f"Config key {key}: {error.message}. {schema.get('description', 'See config/schema.yaml.')}"


def _retype(config: Any, error: ValidationError) -> None:
    """Snakemake's --config leaves nested values as text. Read one as YAML where the schema won't have it as it is."""
    if isinstance(error.instance, str) and error.absolute_path and "propertyNames" not in error.schema_path:
        *parents, last = error.absolute_path
        for parent in parents:
            config = config[parent]
        with suppress(yaml.YAMLError, ValueError):
            value = yaml.safe_load(error.instance)
            config[last] = float(value) if isinstance(value, str) else value


def _whole_numbers(value: Any) -> Any:
    """2.0 and 2 are one setting, and share their results."""
    if isinstance(value, dict):
        return {key: _whole_numbers(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_whole_numbers(item) for item in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


def value_at(config: Any, key: str) -> Any:
    for part in key.split("."):
        if not isinstance(config, dict) or part not in config:
            raise InputError(
                f"Config key sweep: the config has no {key}. Write a path such as spaces.reddy.dimensions."
            )
        config = config[part]
    return config


def varied(config: Config, changes: Mapping[str, Any]) -> Config:
    """With other values for some dotted keys."""
    config = copy.deepcopy(config)
    for key, value in changes.items():
        value_at(config, key)
        parent, _, last = key.rpartition(".")
        (value_at(config, parent) if parent else config)[last] = value
    return check_config(config)
