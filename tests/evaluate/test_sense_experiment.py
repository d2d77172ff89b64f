import pandas as pd
import pytest

from sensecomp.evaluate.sense_experiment import Answers, score_assignments

WORDS = ["tap-n", "bank-n", "file-n", "bat-n"]
INSTANCES = pd.DataFrame(
    [{"target": word, "sense": sense, "tested": [i % 2 == 0]} for i, sense in enumerate("aabb") for word in WORDS]
)


def score(notes):
    answers = Answers("mine", "k=2", dict.fromkeys(WORDS, (1, 1, 0, 0)), notes)
    scores = score_assignments(INSTANCES, [answers], experiment="e", dataset="d", resamples=10, seed=0)
    return scores.set_index(["model", "metric"])


def test_models_are_scored_beside_the_baselines_and_the_gold_standard():
    scores = score({"bat-n": "rare word: bat-n seen 3 times"}).xs("v_measure", level="metric")
    expected = {"mine": 1, "most-frequent-sense": 0, "one-per-instance": 2 / 3, "gold": 1}
    assert scores["value"].to_dict() == pytest.approx(expected)
    assert list(scores["coverage"]) == [0.75, 1, 1, 1]


def test_a_model_has_no_score_if_the_corpus_lacks_the_targets():
    scores = score({word: f"missing word: {word}" for word in WORDS[:3]})
    assert scores.loc["mine", "value"].isna().all() and scores.drop("mine", level="model")["value"].notna().all()
    assert scores.loc["mine", "status"].str.startswith("3 of 4 targets lack").all()
