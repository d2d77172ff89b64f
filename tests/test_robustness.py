"""The variants of the target `robustness`, the alternative readings behind them, and the diagnostics."""

from itertools import product

import numpy as np
import pytest
from scipy.cluster.hierarchy import linkage
from scipy.stats import zscore

from sensecomp.evaluate.diagnostics import diagnose
from sensecomp.evaluate.ratings import Rating
from sensecomp.induce.hierarchical import build_tree, context_shares, dot_products
from sensecomp.plan.run import plan_run
from tiny import make_corpus, make_inventory, make_relations, make_space, random_documents


def test_each_variant_has_steps_of_its_own_and_shares_the_rest():
    step = plan_run({}, ["all", "robustness"]).find("judge_variants")
    keys = iter(score.key for score in step.upstream["scores"])
    variants = {v["variant"]: {next(keys) for _ in range(v["steps"])} for v in step.record["params"]["variants"]}
    default = variants.pop("default")
    assert len(default - {score.key for score in plan_run({}).find("collect").upstream["scores"]}) == 1, (
        "Table 1, less a row"
    )
    assert all(mine - default for mine in variants.values())
    assert [len(variants[name] - default) for name in ("logDice", "strongest edges only", "seed 1")] == [1, 1, 4]
    assert len({corpus.key for corpus in step.upstream["corpora"]}) == 6


@pytest.mark.parametrize("seed", range(3))
def test_ward_on_standardised_rows_is_scipys(seed):
    vectors = np.random.default_rng(seed).random((40, 12))
    tree = build_tree(vectors, dot_products(vectors), "ward", "correlation", standardise=True)
    assert tree == pytest.approx(linkage(zscore(vectors, axis=1) / np.sqrt(12), "ward"))


def test_a_context_can_keep_its_target(tmp_path):
    space = make_space(tmp_path, corpus := make_corpus(tmp_path, [["bank-n loan-n bank-n the-x"]]))
    shares = [context_shares(corpus.occurrences(0), 0, space, keep).toarray()[0] for keep in (False, True)]
    assert np.array(shares) == pytest.approx(np.array([[0, 1], [2 / 3, 1 / 3]]))


def test_logdice(tmp_path):
    relations = make_relations(tmp_path, make_corpus(tmp_path, random_documents(0)))
    words, dice = relations.collocations(0)
    relations.association = "logdice"
    assert np.array(relations.collocations(0)) == pytest.approx(np.array([words, 14 + np.log2(dice)]))


def test_merged_spellings_are_one_word(tmp_path):
    documents = [["colour-n red-j color-n"], ["color-n tour-n tor-n"]]
    corpus = make_corpus(tmp_path, documents, shards=2, merge_spellings=True)
    word = corpus.vocabulary.find("colour-n")
    assert (corpus.vocabulary.name(word), corpus.vocabulary.counts[word], len(corpus.vocabulary)) == ("color-n", 3, 4)
    assert [positions.tolist() for _, positions in corpus.occurrences(word).parts] == [[0, 2], [0]]


def test_an_oracle_mends_a_wrong_choice_of_senses(tmp_path):
    topics = {"charge": ["fee-n cash-n", "thief-n court-n"], "bill": ["fee-n cash-n"], "accuse": ["thief-n court-n"]}
    corpus = make_corpus(tmp_path, [[f"{verb}-v {words}" for verb in topics for words in topics[verb]] * 10])
    senses = make_inventory(tmp_path, make_space(tmp_path, corpus), "hierarchical")
    money = int(senses(corpus.vocabulary.find("charge-v")).labels[0])
    selected, ratings = {}, []
    for i, verb in product(range(12), ("bill", "accuse")):
        rating = 7 if (verb == "bill") == (i % 2 == 0) else 1
        ratings.append(Rating(f"charge {i}", f"{verb} {i}", "", rating))
        selected[f"charge {i}"] = {"words": ["charge-v"], "selected": [0], "senses": [(money + i + 1) % 2]}
        selected[f"{verb} {i}"] = {"words": [f"{verb}-v"], "selected": [0], "senses": [0]}
    rows, values = diagnose(ratings, selected, [], senses, dataset="mine", resamples=100, seed=0)
    scores = {row["model"]: value[0] for row, value in zip(rows, values) if not row["setting"]}
    assert scores["M1"] < -0.8 and scores["oracle-first-verb"] > 0.8 > scores["oracle-first-verb-shuffled"]
