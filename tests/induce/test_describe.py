from dataclasses import replace

import numpy as np
import pytest

from sensecomp.induce.describe import describe, nearest_words
from sensecomp.induce.senses import Senses
from tiny import make_corpus, make_space


def filler(number, length):
    return " ".join(f"w{number}w{i}-n" for i in range(length))


RIVER = [[f"{filler(i, 3)} bank-n water-n mud-n {filler(100 + i, 3)}", "shore-n water-n mud-n"] for i in range(30)]
LIST = [[f"bank-n glossary-n {filler(200 + i, 2)}" for i in range(100)]]
MONEY = [["bank-n loan-n debt-n", "lender-n loan-n debt-n", "lend-v loan-n debt-n"]] * 5
LONG = [[f"{filler(400, 60)} bank-n loan-n {filler(401, 60)}", "Bank-n street-n"]]


@pytest.fixture(scope="module")
def bank(tmp_path_factory):
    folder = tmp_path_factory.mktemp("describe")
    space = make_space(folder, make_corpus(folder, RIVER + LIST + MONEY + LONG), weighting="ppmi")
    word, chances = space.corpus.vocabulary.find("bank-n"), np.eye(2)[[0] * 130 + [1] * 7]
    return word, Senses.of_chances(space.corpus.occurrences(word), chances, space), space


def test_one_document_does_not_decide_the_top_words(bank):
    word, senses, space = bank
    found = describe(word, senses, space.corpus)
    assert (found["contexts"], found["names"]) == (136, 1)
    assert [(sense["size"], sense["documents"]) for sense in found["senses"]] == [(130, 31), (6, 6)]
    assert set(found["senses"][0]["words"][:2]) == {"water-n", "mud-n"}


def test_examples_are_typical_readable_distinct_and_marked(bank):
    word, senses, space = bank
    river, money = describe(word, replace(senses, typicality=np.arange(137)), space.corpus, sentences=3)["senses"]
    assert [example[:5] for example in river["examples"]] == ["w29w0", "w28w0", "w27w0"]
    assert all(" [bank] water mud " in example for example in river["examples"])
    long, short = money["examples"]
    assert short == "[bank] loan debt" and long.startswith("… w400w") and long.endswith(" …") and len(long) < 340


def test_a_part_of_the_uses_is_described_under_the_same_top_words(bank):
    word, senses, space = bank
    whole, part = (describe(word, senses, space.corpus, kept=kept) for kept in (None, np.arange(137) < 2))
    assert [(s["size"], s["documents"], len(s["examples"])) for s in part["senses"]] == [(2, 2, 2), (0, 0, 0)]
    assert [s["words"] for s in part["senses"]] == [s["words"] for s in whole["senses"]] and part["names"] == 0


def test_nearest_words_are_others_of_the_same_class(bank):
    word, _, space = bank
    senses = Senses.of(space.corpus.occurrences(word), np.repeat([0, -1, 1, -1], [30, 100, 5, 2]), space)
    river, money = nearest_words(word, senses, space, count=1000)
    assert money.index("lender-n") < 3 and "shore-n" in river and not {"bank-n", "lend-v"} & {*river, *money}
