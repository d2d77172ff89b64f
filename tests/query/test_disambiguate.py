import shutil
from dataclasses import replace

import numpy as np
import pytest

import sensecomp
from sensecomp.corpus.occurrences import Occurrences
from sensecomp.query.cache import OnDemand

RIVER = "The boat will reach the muddy bank"


@pytest.fixture(scope="module")
def run(planted_run, tmp_path_factory):
    folder = shutil.copytree(planted_run[0], tmp_path_factory.mktemp("disambiguate") / "copy")
    return sensecomp.load(folder / "results/planted")


def test_an_inducer_with_no_chances_gives_no_confidence(run):
    row = run.disambiguate(RIVER, "bank", "hierarchical")
    assert (row["confidence"], row["runner_up"], row["status"]) == (None, None, "ok")


def test_a_toss_up_is_not_ok(run, monkeypatch):
    monkeypatch.setattr(OnDemand, "chances", lambda *_: np.array([[0.1, 0.2, 0.7], [0.4, 0.5, 0.1]]))
    found = run.disambiguate([RIVER, RIVER], "bank", "hierarchical", senses=3)
    assert found[["sense", "confidence", "runner_up", "status"]].to_numpy().tolist() == [
        [3, 0.7, 2, "ok"],
        [2, 0.5, 1, "a toss-up with sense 1"],
    ]


def test_a_name_has_no_sense_if_the_inducer_sets_names_apart(run, monkeypatch):
    monkeypatch.setattr(Occurrences, "are_names", lambda uses: np.ones(len(uses), bool))
    sense, stored = run.disambiguate(RIVER, "bank", "hierarchical")["sense"], OnDemand.__call__
    monkeypatch.setattr(OnDemand, "__call__", lambda *a: replace(stored(*a), names=stored(*a).labels < 0))
    row = run.disambiguate(RIVER, "bank", "hierarchical")
    assert (row["sense"], row["status"]) == (None, f"used as a name; if it is none, it has sense {sense}")


@pytest.mark.parametrize("model", [None, "hierarchical"])
def test_every_command_numbers_as_many_senses_as_are_asked_for_alike(run, model):
    usual, four = run.senses("bank", model), run.senses("bank", model, senses=4).set_index("sense")
    uses = run.occurrences("bank", model=model, senses=4)
    assert uses["sense"].value_counts().to_dict() == four["contexts"].to_dict() and len(four) == 4
    row = run.disambiguate(RIVER, "bank", model, senses=4)
    assert row["top_words"] == four.loc[row["sense"], "top_words"] and run.senses("bank", model).equals(usual)


def test_one_sense_in_a_small_corpus_is_not_ok_unless_it_was_asked_for(run):
    sentence = "The umpire will watch the match"
    for found in (run.senses("umpire"), run.senses("umpire", by="file"), run.disambiguate([sentence], "umpire")):
        assert set(found["sense"]) == {1} and found["status"].str.contains("--senses 2 forces a split").all()
    assert run.disambiguate(sentence, "umpire", senses=1)["status"] == "ok"
    assert run.disambiguate("The zebra will reach the river", "zebra")["status"] == "too rare to have senses"
