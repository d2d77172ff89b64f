import numpy as np
import pytest
from scipy import sparse
from scipy.spatial.distance import jensenshannon

from sensecomp.evaluate import shifts


def word(rng, sizes, shares):
    """Each document has shares of its own, around these."""
    counts = rng.multinomial(sizes, rng.dirichlet(5 * np.array(shares), len(sizes)))
    return np.arange(len(sizes)), sparse.csr_array(counts)


def test_max_t_is_as_westfall_and_young_define_it():
    statistics = np.random.default_rng(0).chisquare([1, 2, 5, 9], (200, 4))
    statistics[0] *= [9, 1, 3, 2]
    scores = (np.cbrt(statistics) - np.cbrt(statistics).mean(axis=0)) / np.cbrt(statistics).std(axis=0)
    left, expected, worst = list(np.argsort(-scores[0])), {}, 0
    while left:
        worst = max(worst, np.mean([row[left].max() >= scores[0, left[0]] for row in scores]))
        expected[left.pop(0)] = worst
    alone, corrected = shifts.max_t(statistics)
    assert list(corrected) == [expected[i] for i in range(4)]
    assert list(alone) == list((statistics >= statistics[0]).mean(axis=0))


def test_the_size_nears_the_divergence_with_many_documents():
    groups = np.repeat([0, 1], 500)
    counts = sparse.csr_array(np.array([[9, 1], [3, 7]])[groups])
    (found,) = shifts.find_shifts([(np.arange(1000), counts)], groups, np.random.default_rng(0))
    assert found.size == pytest.approx(jensenshannon([0.9, 0.1], [0.3, 0.7], 2) ** 2, rel=0.02)
    assert (found.p, found.sense, found.highest, found.lowest) == (0.001, 0, 0, 1)


def test_one_shift_stands_out_among_200_words_and_one_long_document_makes_none():
    rng, groups = np.random.default_rng(0), np.repeat([0, 1], 30)
    words = [word(rng, rng.integers(1, 20, 60), [0.6, 0.4]) for _ in range(198)]
    changed = sparse.vstack([word(rng, [9] * 30, shares)[1] for shares in ([0.8, 0.2], [0.3, 0.7])], format="csr")
    novel = sparse.csr_array(np.array([[0, 5000]] + [[5, 0]] * 59))
    found = shifts.find_shifts([(np.arange(60), changed), (np.arange(60), novel), *words], groups, rng)
    assert found[0].corrected <= 0.05 and found[0].size == max(shift.size for shift in found)
    assert found[1].p > 0.5 and found[1].size == 0


def test_short_documents_do_not_seem_to_differ_from_long_ones(monkeypatch):
    monkeypatch.setattr(shifts, "PERMUTATIONS", 199)
    rng, groups = np.random.default_rng(0), np.repeat([0, 1], [15, 100])
    words = [word(rng, np.array([1, 100])[groups], [0.6, 0.3, 0.1]) for _ in range(200)]
    assert np.mean([shift.p <= 0.05 for shift in shifts.find_shifts(words, groups, rng)]) < 0.1
