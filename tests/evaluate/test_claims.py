import numpy as np
import pandas as pd
import pytest

from evaluate.scoring import CLAIMS, papers_scores
from sensecomp.evaluate.claims import contrasts, judge, paired_test
from sensecomp.store.names import REPRODUCED, UNCERTAIN, UNREPRODUCED, UNTESTABLE


def test_verdicts():
    noise = np.append(0, np.random.default_rng(0).normal(0, 0.01, 9999))
    verdicts = [paired_test(effect + noise).verdict for effect in (0.03, 0.01, 0, -0.01, -0.03)]
    assert verdicts == [REPRODUCED, UNCERTAIN, UNREPRODUCED, UNREPRODUCED, UNREPRODUCED]
    assert paired_test(0.0196 + noise).p == pytest.approx(0.05, abs=0.01)
    assert paired_test(0 * noise).p == 1


def test_the_ledger_gives_each_papers_own_effect_on_its_own_table():
    verdicts, tests, untested = judge(CLAIMS, papers_scores())
    assert list(verdicts["id"]) == [claim["id"] for claim in CLAIMS] and untested.empty
    assert list(verdicts["effect"]) == pytest.approx(list(verdicts["paper_effect"]), abs=0.00051)
    counts = {row.id: (row.agreeing, row.comparisons) for row in verdicts.itertuples()}
    assert counts["dynamic-beats-single"] == (12, 12) and counts["mult-beats-add"] == (11, 11)
    assert counts["gain-shrinks"] == (24, 30) and counts["ward-correlation-best"] == (5, 5)
    assert len(tests) == verdicts["comparisons"].sum()


def test_a_test_is_paired():
    rows = papers_scores().query("experiment == 'kartsaklis-table4' and model in ('M3', 'B2')")
    shared = np.random.default_rng(0).normal(0, 0.2, 1000)
    verdicts = judge(CLAIMS, rows.assign(resampled=[shared + 0.01, shared])).claims
    assert verdicts[["id", "verdict"]].to_numpy().tolist() == [["phrases-m3-beats-b2", REPRODUCED]]


@pytest.mark.parametrize("seed", range(5))
def test_every_claim_has_a_verdict_or_a_reason(seed):
    judged = judge(CLAIMS, papers_scores().sample(12 * seed, random_state=seed))
    assert {*judged.claims["id"], *judged.untested["id"]} == {claim["id"] for claim in CLAIMS}


def test_the_reasons_name_what_the_run_lacks():
    scores = papers_scores().replace({"model": {"M3": "mine"}})
    judged = judge(CLAIMS, scores.query("experiment != 'kartsaklis-table1' and setting != 'activation=2'"))
    reasons, tested = judged.untested.set_index("id")["reason"], set(judged.claims["id"])
    assert reasons["ward-correlation-best"] == "the run has no scores for the role kartsaklis-table1"
    assert reasons["least-activation-best"] == "reddy-table3 lacks the settings or compositions that are compared"
    assert reasons["verbs-m3-beats-b2"] == reasons["verbs-m1-best"] == "kartsaklis-table3 has no model called M3"
    assert "verbs-m1-best" in tested and "verbs-m3-beats-b2" not in tested


def test_a_claim_that_rests_on_a_row_with_no_score_has_no_verdict():
    scores = papers_scores()
    scores.loc[scores["model"] == "compound", ["value", "status"]] = np.nan, "too few"
    verdicts, tests, untested = judge(CLAIMS, scores)
    blank = verdicts[verdicts["verdict"] == UNTESTABLE]
    assert list(blank["id"]) == list(untested["id"]) == ["compound-below-composed"]
    assert blank[["effect", "p", "agreeing"]].isna().all(axis=None) and not tests["id"].isin(blank["id"]).any()
    assert untested["reason"].item() == "a model has no score on ml2010-nn (too few)"


def test_the_listed_models_are_contrasted_with_all_that_share_their_resamples():
    rows = [
        ("mine", "d", "a", "spearman_individual", [0.5] * 3),
        ("mine", "d", "a", "spearman_mean", [0.9] * 3),
        ("mine", "d", "best", "spearman_individual", [0.4] * 3),
        ("other", "d", "a", "spearman_individual", [0.2] * 3),
        ("other", "d", "blank", "spearman_individual", [np.nan] * 3),
        ("other", "e", "b", "spearman_individual", [0.1] * 3),
        ("fewer", "d", "b", "spearman_individual", [0.1] * 2),
        ("mine", "s", "a", "v_measure", [0.3] * 3),
        ("mine", "s", "gold", "v_measure", [1] * 3),
    ]
    scores = pd.DataFrame(rows, columns=["experiment", "dataset", "model", "metric", "resampled"])
    scores = scores.assign(
        setting="", composition="none", value=scores["resampled"].str[0], resampled=scores["resampled"].map(np.array)
    )
    found = contrasts(scores, [{"experiment": "mine", "senses": False, "role": None, "contrast": ["a"]}])
    assert found[["ours", "experiment", "model", "effect"]].to_numpy().tolist() == [
        ["a", "mine", "best", 0.1],
        ["a", "other", "a", 0.3],
    ]
    assert contrasts(scores, []).empty
