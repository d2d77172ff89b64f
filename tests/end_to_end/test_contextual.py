"""The inducer contextual with its real model, which the workflow fetches into a conda environment of its own."""

import json

import pytest
from sklearn.metrics import adjusted_rand_score

import sensecomp
from planted import CONFIG, topic_of
from workflow import changed_copy, run_workflow, steps


@pytest.mark.slow
def test_the_workflow_finds_the_planted_senses_with_the_real_encoder(planted_run, tmp_path):
    model = {"space": "dense", "inducer": "contextual", "selector": "nearest", "composition": "add"}
    folder = changed_copy(
        planted_run,
        tmp_path,
        inducers=CONFIG["inducers"] | {"contextual": {"max_contexts": 30}},
        models={"encoded": model},
        experiments=CONFIG["experiments"] | {"encoded": {"dataset": "compounds", "models": ["encoded"]}},
    )
    run_workflow(folder, "tables")
    (step,) = (path for path in steps(folder, "induce") if path.parent.parent.name.startswith("contextual"))
    assert any(name.startswith("pytorch") for name in json.loads((step / "step.json").read_bytes())["packages"])
    uses = sensecomp.load(folder / "results/planted").concordance("bank", model="encoded", lines=None)
    assert adjusted_rand_score(uses["sense"], [topic_of(sentence) for sentence in uses["sentence"]]) > 0.8
