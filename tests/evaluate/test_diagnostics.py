from itertools import product

import pandas as pd

from sensecomp.benchmarks.ratings import Rating
from sensecomp.evaluate.diagnostics import diagnose
from sensecomp.model.selected import Selected
from tiny import make_corpus, make_inventory, make_space


def test_an_oracle_mends_a_wrong_choice_of_senses(tmp_path):
    topics = {"charge": ["fee-n cash-n", "thief-n court-n"], "bill": ["fee-n cash-n"], "accuse": ["thief-n court-n"]}
    corpus = make_corpus(tmp_path, [[f"{verb}-v {words}" for verb in topics for words in topics[verb]] * 10])
    senses = make_inventory(make_space(tmp_path, corpus), "hierarchical")
    money = int(senses(corpus.vocabulary.find("charge-v")).labels[0])
    selected, ratings = {}, []
    for i, verb in product(range(12), ("bill", "accuse")):
        rating = 7 if (verb == "bill") == (i % 2 == 0) else 1
        ratings.append(Rating(f"charge {i}", f"{verb} {i}", "", rating))
        selected[f"charge {i}"] = Selected(None, [0], words=["charge-v"], senses=[(money + i + 1) % 2])
        selected[f"{verb} {i}"] = Selected(None, [0], words=[f"{verb}-v"], senses=[0])
    other = {"model": "other", "setting": "", "similarity": [rating.rating for rating in ratings], "status": "ok"}
    predictions = pd.concat([pd.DataFrame(other | {"composition": name}) for name in ("add", "mult")])
    mine = pd.DataFrame(other | {"model": "mine", "composition": "none", "status": ["ok"] * 18 + ["rare word"] * 6})
    predictions = pd.concat([mine, predictions])
    rows = diagnose(
        ratings, selected, predictions, senses, dataset="d", model="mine", beside=["other"], resamples=100, seed=0
    )
    scores = rows[rows["setting"] == ""].set_index("model")["value"]
    assert scores["mine"] < -0.8 and scores["oracle-first-verb"] > 0.8 > scores["oracle-first-verb-shuffled"]
    coverage = rows[rows["setting"] == ""].set_index("model")["coverage"]
    assert (coverage["mine"], coverage["oracle-first-verb-shuffled"], coverage["other add"]) == (0.75, 0.75, 1)
    assert scores["other add"] > 0.99 and scores["other mult"] > 0.99
