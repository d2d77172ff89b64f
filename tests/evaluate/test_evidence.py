import pandas as pd
import pytest

from sensecomp.evaluate.evidence import score_status

MISSING, RARE = "missing word: a-n in 'a b'", "rare word: a-n seen 3 times in 'a b'"


@pytest.mark.parametrize(
    ("counts", "has_score"),
    [
        ({"ok": 3}, True),
        ({"ok": 2, MISSING: 1}, False),
        ({"ok": 80, MISSING: 20}, True),
        ({"ok": 79, MISSING: 21}, False),
        ({"ok": 50, "left out 'not' in 'not a'": 50}, True),
        ({"ok": 50, "left out 'not' in 'not a'": 51}, False),
        ({"ok": 10, RARE: 90}, True),
        ({"ok": 9, RARE: 91}, False),
        ({"ok": 20, "unseen compound in 'a b'": 80}, True),
        ({"ok": 20, "unseen compound in 'a b'; zero vector in 'a b'": 80}, False),
        ({"ok": 20, "left out: not in 'not a'": 80}, False),
        ({"ok": 20, "rare word: vector-n seen 3 times in 'zero vector'": 80}, True),
    ],
)
def test_a_score_needs_most_pairs_known_half_whole_and_a_tenth_covered(counts, has_score):
    statuses = pd.Series(list(counts)).repeat(list(counts.values()))
    assert (score_status(statuses, "pairs") == "ok") == has_score
