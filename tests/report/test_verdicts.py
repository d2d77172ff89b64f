import pandas as pd

from sensecomp.report.verdicts import untested_summary


def test_the_claims_without_a_whole_verdict_are_counted_by_reason():
    claims = pd.DataFrame({"id": list("ab"), "verdict": "reproduced"})
    untested = pd.DataFrame({"id": list("bcde"), "reason": ["x is gone", "y is gone", "x is gone", "y is gone"]})
    assert untested_summary(claims, untested) == [
        "3 of the 5 claims can't be tested: 2 because y is gone; 1 because x is gone.",
        "1 of the 5 claims can be tested only in part: 1 because x is gone.",
    ]
    assert untested_summary(claims, untested[:0]) == []
