from itertools import product

from sensecomp.benchmarks.ratings import Rating
from sensecomp.evaluate.diagnostics import diagnose
from sensecomp.model.selected import Selected
from tiny import make_corpus, make_inventory, make_space


def test_an_oracle_mends_a_wrong_choice_of_senses(tmp_path):
    topics = {"charge": ["fee-n cash-n", "thief-n court-n"], "bill": ["fee-n cash-n"], "accuse": ["thief-n court-n"]}
    corpus = make_corpus(tmp_path, [[f"{verb}-v {words}" for verb in topics for words in topics[verb]] * 10])
    senses = make_inventory(tmp_path, make_space(tmp_path, corpus), "hierarchical")
    money = int(senses(corpus.vocabulary.find("charge-v")).labels[0])
    selected, ratings = {}, []
    for i, verb in product(range(12), ("bill", "accuse")):
        rating = 7 if (verb == "bill") == (i % 2 == 0) else 1
        ratings.append(Rating(f"charge {i}", f"{verb} {i}", "", rating))
        selected[f"charge {i}"] = Selected(None, [0], words=["charge-v"], senses=[(money + i + 1) % 2])
        selected[f"{verb} {i}"] = Selected(None, [0], words=[f"{verb}-v"], senses=[0])
    rows, values = diagnose(ratings, selected, [], senses, dataset="mine", model="M1", beside=[], resamples=100, seed=0)
    scores = {row["model"]: value[0] for row, value in zip(rows, values) if not row["setting"]}
    assert scores["M1"] < -0.8 and scores["oracle-first-verb"] > 0.8 > scores["oracle-first-verb-shuffled"]
