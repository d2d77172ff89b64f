import random
from itertools import combinations

import numpy as np
import pytest
from sklearn.metrics import adjusted_rand_score

from blended import TOPICS, make_blend, planted_senses
from sensecomp.corpus.occurrences import Occurrences
from sensecomp.corpus.text import Text
from sensecomp.errors import InputError
from sensecomp.files.packaged import packaged
from sensecomp.induce import distinct
from sensecomp.induce.senses import Inventory, load_senses
from tiny import make_corpus, make_space, random_documents

INDUCER = packaged("config/config.yaml")["inducers"]["best-senses"] | {"seed": 0}


@pytest.fixture(scope="module")
def planted(tmp_path_factory):
    """A space in which `bank-n` has three senses, the last of them rare; and the sense of each of its uses."""
    folder, (documents, topics) = tmp_path_factory.mktemp("distinct"), planted_senses(0, (300, 100, 25))
    return make_blend(folder, make_corpus(folder, [*documents, ["once-n"], *[["same-n riverb-n"]] * 30], 2)), topics


def senses_of(space, name, **settings):
    return Inventory(space, INDUCER | settings)(space.corpus.vocabulary.find(name))


@pytest.mark.parametrize("settings", [{}, {"seed": 1}, {"max_contexts": 300}, {"position_weight": 0}])
def test_the_planted_senses_are_found_and_are_stable(planted, settings):
    space, topics = planted
    senses = senses_of(space, "bank-n", **settings)
    assert adjusted_rand_score(senses.labels, topics) == 1
    assert senses.stability[:2].min() > 0.9


@pytest.mark.parametrize("name", ["rivera-n", "moneyc-n", "planeb-n", "planeh-n", "planep-n", "once-n", "same-n"])
def test_a_word_of_one_topic_has_one_sense(planted, name):
    senses = senses_of(planted[0], name)
    assert senses.sizes.tolist() == [planted[0].corpus.vocabulary.count(name)]
    assert (senses.chances == 1).all()


@pytest.mark.parametrize(
    ("name", "settings", "count"),
    [
        *[("bank-n", {"exactly": count}, count) for count in (1, 2, 3, 4)],
        ("rivera-n", {"exactly": 2}, 2),
        ("once-n", {"exactly": 2}, 1),
        ("bank-n", {"senses": 2}, 2),
        ("bank-n", {"split_below": -1}, 1),
    ],
)
def test_the_settings_decide_how_many_senses_there_are(planted, name, settings, count):
    assert len(senses_of(planted[0], name, **settings).sizes) == count


@pytest.mark.parametrize(("settings", "count"), [({}, 2), ({"exactly": 3}, 3)])
def test_a_sense_that_resamples_do_not_find_is_dropped_unless_it_is_asked_for(planted, monkeypatch, settings, count):
    monkeypatch.setattr(distinct, "stability", lambda labels, *_: np.where(np.bincount(labels) < 50, 0.1, 0.9))
    senses = senses_of(planted[0], "bank-n", **settings)
    assert len(senses.sizes) == len(senses.stability) == count
    assert senses.sizes.sum() == 425
    assert adjusted_rand_score(*np.array([senses.labels, planted[1]])[:, np.less(planted[1], 2)]) == 1


def test_saved_senses_give_new_sentences_chances_that_grow_with_the_evidence(planted, tmp_path):
    space, _ = planted
    find, inventory = space.corpus.vocabulary.find, Inventory(space, INDUCER)
    word = find("bank-n")
    inventory.save(word, inventory(word), tmp_path)
    senses = load_senses(tmp_path / inventory.file_name(word))

    def chances(uses):
        return senses.in_order(distinct.chances(uses, word, space, senses.kept, window=INDUCER["window"]))

    def beside(*names):
        bounds = np.array([0, len(names) + 1], np.int32)
        text = Text(np.array([word, *map(find, names)], np.int32), bounds, bounds)
        return chances(Occurrences([(text, bounds[:1])]))[0]

    assert chances(space.corpus.occurrences(word)) == pytest.approx(senses.chances, abs=1e-3)
    assert beside().argmax() == 0
    assert beside().max() < 2 / 3
    assert 0.5 < beside("planea-n")[2] < beside(*TOPICS[2][:4])[2]


def test_a_mixed_sentence_is_the_least_typical(tmp_path):
    documents, _ = planted_senses(0)
    mixed = ["rivera-n moneya-n riverb-n planea-n bank-n riverc-n moneyb-n planeb-n"]
    space = make_blend(tmp_path, make_corpus(tmp_path, [mixed, *documents, *random_documents(0, 1000)]))
    assert senses_of(space, "bank-n").typicality.argmin() == 0


def test_a_single_book_can_have_senses_in_a_space_without_positions(tmp_path):
    rng = random.Random(0)
    book = [" ".join([*rng.choices(topic, k=9), "bank-n"]) for topic in TOPICS[:2] for _ in range(100)]
    space = make_space(tmp_path, make_corpus(tmp_path, [book]), window=5, weighting="ppmi", svd=4)
    assert adjusted_rand_score(senses_of(space, "bank-n").labels, np.arange(200) // 100) > 0.9


@pytest.mark.parametrize("seed", range(3))
def test_the_most_alike_groups_merge_first_and_small_ones_sooner(seed):
    rng = np.random.default_rng(seed)
    rows, sizes, documents = rng.normal(0, 0.2, (8, 3)), rng.integers(20, 300, 8), rng.integers(1, 20, 8)
    likeness, groups = rows @ rows.T, [[cluster] for cluster in range(8)]

    def alike(pair):
        cells = [(i, j) for i in pair[0] for j in pair[1]]
        mean = np.average([likeness[cell] for cell in cells], weights=[sizes[i] * sizes[j] for i, j in cells])
        return mean + max(
            distinct.FEW_DOCUMENTS / documents[group].sum() ** 0.5
            + distinct.SMALL_SHARE / (documents[group].sum() / documents.sum()) ** 0.5
            for group in pair
        )

    for step in distinct.merges(likeness, sizes, documents)[:-1]:
        assert {frozenset(np.flatnonzero(step.groups == g)) for g in step.groups} == set(map(frozenset, groups))
        pair = max(combinations(groups, 2), key=alike)
        assert step.likeness == pytest.approx(alike(pair))
        groups = [group for group in groups if group not in pair] + [pair[0] + pair[1]]
    assert len(groups) == 1


def test_a_space_without_svd_is_refused(tmp_path):
    space = make_space(tmp_path, make_corpus(tmp_path, random_documents(0)))
    with pytest.raises(InputError, match="needs a space with `svd`"):
        Inventory(space, INDUCER)(0)
