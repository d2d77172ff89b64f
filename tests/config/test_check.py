import copy

import pytest
import yaml
from snakemake.utils import update_config

from sensecomp.config.check import check_config
from sensecomp.errors import InputError
from sensecomp.files.packaged import packaged


def configured(changes):
    config = copy.deepcopy(packaged("config/config.yaml"))
    update_config(config, yaml.safe_load(changes) if isinstance(changes, str) else changes)
    return config


def mappings(value, path=()):
    if isinstance(value, dict):
        yield path
        for key, item in value.items():
            yield from mappings(item, (*path, key))


@pytest.mark.parametrize("path", list(mappings(packaged("config/config.yaml"))), ids=".".join)
def test_an_unknown_key_is_rejected_at_every_level(path):
    changes = {"bogus": [1] if path[-1:] == ("grid",) else 1}
    for key in reversed(path):
        changes = {key: changes}
    with pytest.raises(InputError, match="bogus"):
        check_config(configured(changes))


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ("corpus: {smaple: 0.1}", r"corpus\.smaple\. Did you mean sample\?"),
        ("corpus: {sample: 10}", r"corpus\.sample: 10 is greater"),
        ("corpus: {encoding: klingon}", r"corpus\.encoding"),
        ("name: Store", "reserved"),
        ("name: ../up", "Config key name"),
        ("inducers: {graph: {linkage: ward}}", r"inducers\.graph\.linkage"),
        ("inducers: {mine: {method: graph}}", "also needs window"),
        ("inducers: {hierarchical: {min_senses: 11}}", "above max_senses"),
        ("models: {multi: {inducer: null}}", r"models\.multi\.inducer"),
        ("models: {dynamic: {inducer: graph}}", "uses no senses"),
        ("models: {compound: {composition: add}}", "Choose from none"),
        ("models: {B1: {composition: none}}", "must have one vector"),
        ("models: {B1: {composition: pairs}}", "Choose from add, "),
        ("models: {dynamic: {settings: {activation: [0]}}}", "activation"),
        ("experiments: {mine: {dataset: men, role: beyond}}", r"mine\.role: experiments\.beyond has it too"),
        ("experiments: {beyond: {role: mine}}", r"beyond\.role: 'mine'"),
        ("experiments: {kartsaklis-table3: {diagnose: {model: M9}}}", "diagnose: 'M9'"),
        ("examples: {word_model: M9}", "word_model: 'M9'"),
        ("experiments: {reddy-table3: {models: [M9]}}", "'M9'"),
        ("sense_experiments: {kartsaklis-table1: {models: {hierarchical: {grid: {linkage: [wart]}}}}}", "grid.linkage"),
    ],
)
def test_nonsense_is_rejected_with_its_key(changes, message):
    with pytest.raises(InputError, match=message):
        check_config(configured(changes))


def test_values_from_the_command_line_are_read_as_in_a_file():
    typed = "{corpus: {sample: 0.1, max_repeats: null}, models: {dynamic: {settings: {activation: [2.0, 7.5]}}}, experiments: {reddy-table3: null}}"
    config = check_config(configured(yaml.load(typed, yaml.BaseLoader)))
    assert config == check_config(configured(typed))
    assert repr(config["models"]["dynamic"]["settings"]["activation"]) == "[2, 7.5]"


def test_every_key_is_described():
    def undescribed(schema, path):
        for key, child in schema.get("properties", {}).items():
            if "description" not in child and "properties" not in child:
                yield f"{path}.{key}"
            yield from undescribed(child, f"{path}.{key}")
        if isinstance(schema.get("additionalProperties"), dict):
            yield from undescribed(schema["additionalProperties"], path)

    assert not list(undescribed(packaged("config/schema.yaml"), ""))


def test_the_benchmark_has_the_annotators_packages():
    annotate, bench = (packaged(name)["dependencies"] for name in ("envs/annotate.yaml", "bench/environment.yaml"))
    assert [package for package in annotate if package not in bench] == []


def test_an_inducer_that_is_given_another_method_loses_only_the_settings_that_it_inherited():
    inducer = check_config(configured("inducers: {best-senses: {method: embedded}}"))["inducers"]["best-senses"]
    assert "window" in inducer and not {"clusters", "split_below"} & inducer.keys()
    with pytest.raises(InputError, match="clusters"):
        check_config(configured("inducers: {best-senses: {method: embedded, clusters: 7}}"))
