from collections import Counter

import numpy as np
import pytest

from sensecomp.corpus.occurrences import Occurrences
from sensecomp.corpus.text import NAME, Text
from sensecomp.induce.sample import even_sample, fair_sample, missed_names, names_apart, stability


def uses(documents, names=0, companions=None):
    """Sentences of two words, of which the first is the target. `documents` has the number of them in each."""
    total = sum(documents)
    words, marks = np.zeros(2 * total, np.int32), np.zeros(2 * total, np.uint16)
    words[1::2] = 1 + (np.arange(total) if companions is None else companions)
    marks[: 2 * names : 2] = NAME
    starts = np.arange(0, 2 * total + 1, 2)
    return Occurrences([(Text(words, starts, 2 * np.cumsum([0, *documents]), marks), starts[:-1])])


@pytest.mark.parametrize("seed", range(10))
def test_a_sample_has_no_name_and_no_repeat_and_is_not_too_large(seed):
    rng = np.random.default_rng(seed)
    documents = rng.zipf(2, rng.integers(1, 300)).clip(1, 500).tolist()
    companions, most = rng.integers(sum(documents), size=sum(documents)), [None, 1, 40][seed % 3]
    sample = fair_sample(uses(documents, sum(documents) // 3, companions), most, rng)
    assert 0 < sample.sum() <= (most or len(sample)) and not sample[: sum(documents) // 3].any()
    assert len(set(companions[sample])) == sample.sum()


@pytest.mark.parametrize(
    ("documents", "most", "size", "largest"),
    [
        ([5000, *[1] * 490], 1000, 500, 10),  # 2%
        ([5000, *[1] * 490], 200, 200, 4),
        ([700], 500, 500, 500),  # a corpus that is one document
        ([700, 1, 1], 500, 100, 98),  # or nearly
        ([300] * 4, None, 1200, 300),
        ([60, *[1] * 40], None, 50, 10),
        ([1], 500, 1, 1),
    ],
)
def test_no_document_dominates_where_there_are_others(documents, most, size, largest):
    found = uses(documents)
    counts = Counter(found.documents()[fair_sample(found, most, np.random.default_rng(0))])
    assert (counts.total(), max(counts.values())) == (size, largest)


@pytest.mark.parametrize(("total", "names", "apart"), [(1000, 800, True), (1000, 990, False), (9, 2, True), (9, 8, False)])  # fmt: skip
def test_a_word_that_is_nearly_always_a_name_keeps_its_names(total, names, apart):
    found = uses([1] * total, names)
    assert (names_apart(found) is not None) == apart
    assert fair_sample(found, None, np.random.default_rng(0)).sum() == total - names * apart


def test_stability_tells_a_real_cluster_from_an_arbitrary_cut():
    labels, rng = np.repeat([0, 1, 2], 300), np.random.default_rng(0)
    found = stability(labels, lambda some: np.where(some < 300, 2, rng.integers(2, size=len(some))), rng)
    assert found == pytest.approx([1, 1 / 3, 1 / 3], abs=0.05)


def test_an_even_sample_gives_each_document_the_same_chance():
    many = uses([20] * 500 + [1] * 500)
    sample = even_sample(many, 200, np.random.default_rng(0))
    assert sample.sum() == 200
    assert 70 < sample[10_000:].sum() < 115  # by uses, about 10
    assert even_sample(many, None, np.random.default_rng(0)).all()


@pytest.mark.parametrize(("main", "minor", "names"), [("bank", "Bank", 30), ("bank", "bank", 0), ("Bank", "Bank", 0)])
def test_a_cluster_is_of_names_if_it_alone_has_capitals(main, minor, names):
    some, labels = uses([1] * 100), np.repeat([1, 0], [70, 30])
    some.parts[0][0].written = [f"{main if label else minor} b" for label in labels]
    missed = missed_names(some, labels)
    assert missed.sum() == names and not missed[:70].any()
