import numpy as np
import pytest
from scipy.stats import spearmanr

from sensecomp.benchmarks.ratings import Rating
from sensecomp.evaluate.bootstrap import draws, interval
from sensecomp.evaluate.claims import comparisons, judge, paired_test
from sensecomp.evaluate.phrases import score_predictions
from sensecomp.files.packaged import packaged
from sensecomp.files.plain import read_tsv
from sensecomp.store.names import MODEL, REPRODUCED, UNCERTAIN, UNREPRODUCED
from workflow import ROOT

PUBLISHED = read_tsv(ROOT / "resources/published.tsv")
CLAIMS = packaged("resources/claims.yaml")


def scored(similarities, grid, statuses=None, resamples=20):
    """`grid` has each pair's ratings, by rater."""
    ratings = [Rating(f"p{i}-n", "q-n", f"r{k}", float(x)) for i, row in enumerate(grid) for k, x in enumerate(row)]
    statuses = statuses or ["ok"] * len(grid)
    predictions = [
        dict.fromkeys(MODEL, "m") | {"similarity": str(s), "status": t} for s, t in zip(similarities, statuses)
    ]
    return score_predictions(predictions, ratings, resamples=resamples, seed=0)


@pytest.mark.parametrize("seed", range(5))
def test_every_resample_is_scipys_spearman_over_whole_pairs(seed):
    rng = np.random.default_rng(seed)
    similarities = rng.integers(8, size=25) / 7
    grid = [rng.integers(1, 8, size=rng.integers(2, 4)) for _ in range(25)]
    rows, (mean, individual, _) = scored(similarities, grid)
    assert [row["metric"] for row in rows] == ["spearman_mean", "spearman_individual", "spearman_individual"]
    for number, counts in enumerate(np.vstack(list(draws(25, 20, 0))).astype(int)):
        drawn = np.repeat(np.arange(25), counts)
        assert len(drawn) == 25
        assert mean[number] == pytest.approx(spearmanr(similarities[drawn], [grid[i].mean() for i in drawn])[0])
        flat = [(similarities[i], rating) for i in drawn for rating in grid[i]]
        assert individual[number] == pytest.approx(spearmanr(*zip(*flat))[0])


def test_agreement_is_the_mean_over_couples_of_raters():
    grid = np.random.default_rng(0).integers(1, 8, (30, 4))
    rows, values = scored(np.arange(30), grid)
    assert rows[2]["model"] == "human"
    assert values[2][0] == pytest.approx(spearmanr(grid)[0][np.triu_indices(4, 1)].mean())


def test_coverage_and_constant_predictions():
    grid = [[1], [2], [3], [4]]
    assert scored([1, 2, 3, 0], grid, ["ok", "ok", "ok", "zero vector"])[0][0]["coverage"] == 0.75
    rows, values = scored([0, 0, 0, 0], grid)
    assert rows[0]["coverage"] == 0 and not np.any(values)


def test_intervals_cover_the_truth_about_95_times_in_100():
    rng, covered = np.random.default_rng(0), 0
    for _ in range(200):
        x = rng.normal(size=80)
        _, low, high = interval(scored(x, (0.6 * x + 0.8 * rng.normal(size=80))[:, None], resamples=300)[1][0])
        covered += low < 6 / np.pi * np.arcsin(0.6 / 2) < high
    assert 180 <= covered <= 198


def test_verdicts():
    noise = np.append(0, np.random.default_rng(0).normal(0, 0.01, 9999))
    verdicts = [paired_test(effect + noise)["verdict"] for effect in (0.03, 0.01, 0, -0.01, -0.03)]
    assert verdicts == [REPRODUCED, UNCERTAIN, UNREPRODUCED, UNREPRODUCED, UNREPRODUCED]
    assert float(paired_test(0.0196 + noise)["p"]) == pytest.approx(0.05, abs=0.01)
    assert float(paired_test(0 * noise)["p"]) == 1


def test_the_ledger_gives_each_papers_own_effect_on_its_own_table():
    values = [np.full(3, float(row["published"])) for row in PUBLISHED]
    verdicts, tests = judge(CLAIMS, PUBLISHED, values)
    assert [verdict["id"] for verdict in verdicts] == [claim["id"] for claim in CLAIMS]
    for verdict in verdicts:
        assert float(verdict["effect"]) == pytest.approx(verdict["paper_effect"], abs=0.00051)
    counts = {verdict["id"]: (verdict["agreeing"], verdict["comparisons"]) for verdict in verdicts}
    assert counts["dynamic-beats-single"] == (12, 12) and counts["mult-beats-add"] == (11, 11)
    assert counts["gain-shrinks"] == (24, 30) and counts["ward-correlation-best"] == (5, 5)
    assert len(tests) == sum(total for _, total in counts.values())


def test_a_test_is_paired_and_an_unrun_claim_is_left_out():
    rows = [row for row in PUBLISHED if row["experiment"] == "kartsaklis-table4" and row["model"] in ("M3", "B2")]
    shared = np.random.default_rng(0).normal(0, 0.2, 1000)
    (verdict,), _ = judge(CLAIMS, rows, [shared + 0.01, shared])
    assert (verdict["id"], verdict["verdict"]) == ("phrases-m3-beats-b2", REPRODUCED)
    assert not list(comparisons(CLAIMS[0], rows))
