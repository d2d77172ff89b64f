import random
from collections import Counter
from copy import copy
from types import SimpleNamespace

import numpy as np
import pytest

from parsed import tagged_corpus
from sensecomp.compose.pairs import Composed, compare
from sensecomp.config.check import full_config
from sensecomp.corpus.vocabulary import Found
from sensecomp.count.grammar import find_grammars
from sensecomp.count.space import Space, build_blend
from sensecomp.model.model import Model, Parts
from sensecomp.model.records import UNCOMPOSED
from sensecomp.numeric.similarity import cosine, unit
from sensecomp.query.targets import Target
from sensecomp.query.typed import Typed
from sensecomp.select import crowding, fit, soft, substitutes
from sensecomp.select.phrase import Phrase
from tiny import make_relations, make_space, new_folder

FRAMES = [
    ("run manage lead", "firm shop bank mill"),
    ("run jog walk", "mile race lap track"),
    ("eat cook", "pie egg rice"),
]
SETTINGS = {"share": 0.5, "nearby": 0.1}


def parts_of(folder, sentences):
    """A blend of windows and relations, and the relations."""
    corpus, blocks = tagged_corpus(folder, sentences), new_folder(folder)
    make_space(blocks, corpus, weighting="ppmi")
    make_space(blocks, corpus, weighting="ppmi", svd=5, grammars=find_grammars("auto"))
    build_blend(sorted(blocks.iterdir()), out := new_folder(folder), weights=[1, 1])
    return Space(corpus, out), make_relations(folder, corpus)


@pytest.fixture(scope="module")
def framed(tmp_path_factory):
    """`run` has the objects of both `manage` and `jog`. Also gives the count of each verb with each object."""
    rng = random.Random(0)
    pairs = [tuple(rng.choice(words.split()) for words in rng.choice(FRAMES)) for _ in range(400)]
    sentences = [f"they/PRP {verb}/VBD the/DT {noun}/NN" for verb, noun in pairs]
    return *parts_of(tmp_path_factory.mktemp("framed"), sentences), Counter((f"{v}-v", f"{n}-n") for v, n in pairs)


def phrase_of(space, text):
    names = text.split()
    return Phrase(tuple(map(space.corpus.vocabulary.find, names)), (0,), classes="".join(name[-1] for name in names))


def test_partners():
    found = [[(p.position, p.relations[0], p.is_head) for p in fit.partners("jnvjnn", i)] for i in range(6)]
    assert found == [
        [(1, "modifier", True)],
        [(0, "modifier", False), (2, "subject", True)],
        [(5, "object", False), (1, "subject", False)],
        [(5, "modifier", True)],
        [],
        [(3, "modifier", False), (2, "object", True)],
    ]
    assert fit.partners("nn", 0) == fit.partners("v", 0) == fit.partners("nj", 1) == []


@pytest.mark.parametrize(("verb", "noun"), [("run-v", "firm-n"), ("jog-v", "firm-n"), ("eat-v", "egg-n")])
def test_fit_against_its_definition(framed, verb, noun):
    space, relations, counts = framed
    find, verbs, nouns = space.corpus.vocabulary.find, Counter(), Counter()
    for v, n in counts.elements():
        verbs[v] += 1
        nouns[n] += 1
    alike = {n: max(cosine(space.vector(find(n)), space.vector(find(noun))), 0) ** 3 for n in nouns}
    there = {v: sum(alike[n] * counts[v, n] / (nouns[n] + 1) for n in nouns) for v in verbs}
    usual = there[verb] / sum(there.values()) / ((verbs[verb] + 1) / (verbs.total() + len(verbs)))
    chance = sum(alike[n] * nouns[n] ** 0.5 for n in nouns) / sum(count**0.5 for count in nouns.values())
    seen = {n: counts[verb, n] ** 0.5 for n in nouns}
    odds = (0.1 + usual) * (sum(seen[n] * alike[n] for n in nouns) / chance + 5) / (sum(seen.values()) + 5)
    assert fit.fit(phrase_of(space, f"{verb} {noun}"), 0, space, relations.triples) == pytest.approx(
        odds / (1 + odds), 1e-4
    )


def test_the_baseline_gives_a_pair_its_poorer_fit(framed):
    space, relations, _ = framed
    model = Model(
        "", {"method": "fit", "settings": [], "words": "verbs"}, {}, UNCOMPOSED, lambda: Parts(space, None, relations)
    )

    def score(*verbs):
        sides = (model([Found(w, space.corpus.vocabulary.find(w), "") for w in (verb, "firm-n")]) for verb in verbs)
        return float(compare(verbs, *sides)["similarity"])

    assert score("manage-v", "lead-v") > 0.5 > score("manage-v", "jog-v") == score("jog-v", "lead-v")


@pytest.mark.parametrize(("noun", "others"), [("firm-n", {"manage-v", "lead-v"}), ("mile-n", {"jog-v", "walk-v"})])
def test_a_words_substitutes_are_of_its_sense_and_pull_it_by_its_fit(framed, noun, others):
    space, relations, _ = framed
    phrase = phrase_of(space, f"run-v {noun}")
    words, weights = substitutes.substitutes(phrase, 0, space, relations, 1)
    assert set(map(space.corpus.vocabulary.name, words[:2])) == others
    pulled = 2 * fit.fit(phrase, 0, space, relations.triples) * unit(weights @ space.vectors[words])
    found = substitutes.select(phrase, space, relations, **SETTINGS, pull=2, fit_power=1).vectors[0]
    assert found == pytest.approx(unit(soft.select(phrase, space, **SETTINGS).vectors[0] + pulled))


def test_where_the_grammar_finds_nothing_soft_activation_is_left(tmp_path):
    space, relations = parts_of(tmp_path, ["firm/NN ; run/VBD ; mile/NN", "mile/NN ; jog/VBD"] * 5)
    phrase = phrase_of(space, "run-v firm-n")
    found = substitutes.select(phrase, space, relations, **SETTINGS, pull=1, fit_power=1).vectors[0]
    assert not relations.triples.counts.nnz and fit.fit(phrase, 0, space, relations.triples) == 0.5
    assert np.any(found) and found == pytest.approx(soft.select(phrase, space, **SETTINGS).vectors[0])


def test_crowding_against_its_definition(framed, monkeypatch):
    space, relations, _ = framed
    monkeypatch.setattr(crowding, "NEIGHBOURS", 3)

    def odds(vector, own):
        cosines = sorted(cosine(vector, other) for word, other in enumerate(space.vectors) if word not in own)
        mean = np.clip(np.mean(cosines[-3:]), 0.05, 0.95)
        return mean / (1 - mean)

    fresh, phrase = copy(space), phrase_of(space, "run-v firm-n")  # the usual crowding of `space` may be cached
    found = substitutes.select(phrase, fresh, relations, **SETTINGS, scaling=2)
    usual = np.median([odds(vector, [word]) for word, vector in enumerate(space.vectors)])
    assert found.crowding == pytest.approx((odds(found.vectors[0], phrase.words) / usual) ** 2, 1e-3) != 1
    assert substitutes.select(phrase, space, relations, **SETTINGS, scaling=0).crowding == 1


@pytest.mark.parametrize(("value", "scaled"), [(1, 1), (0.5, 0.2), (0, 0), (-0.5, -0.2), (-1, -1)])
def test_crowding_divides_the_odds_of_a_cosine(value, scaled):
    a, b = (
        Composed(np.array([1, 0]), [], crowding=2),
        Composed(np.array([value, (1 - value**2) ** 0.5]), [], crowding=8),
    )
    assert float(compare("ab", a, b)["similarity"]) == pytest.approx(scaled)


def test_a_config_may_still_give_our_models_soft_activation_alone():
    soft_only = {"space": "dense", "selector": "soft", "settings": {"share": 0.6, "nearby": 0.1, "verb_weight": 1.5}}
    models = full_config({"models": {"best": soft_only, "best-verb": soft_only}})["models"]
    assert models["best"]["selector"] == models["best-verb"]["selector"] == "soft"


@pytest.mark.parametrize(("i", "power"), [(0, 2), (1, 1)])
def test_fit_counts_half_as_much_for_a_nouns_substitutes(framed, i, power):
    space, relations, _ = framed
    phrase = phrase_of(space, "run-v firm-n")
    (word, *_), (weight, *_) = substitutes.substitutes(phrase, i, space, relations, 2)
    ratio = fit.expected(phrase, i, fit.partners("vn", i)[0], space, relations.triples)[word]
    assert weight == pytest.approx(cosine(space.vector(word), space.vector(phrase.words[i])) * ratio**power, 1e-4)


@pytest.mark.parametrize("text", ["run-v", "run-v firm-n"])
def test_a_typed_sense_is_scaled_by_its_own_crowding(framed, text):
    space, relations, _ = framed
    words = phrase_of(space, text).words
    uses = space.corpus.occurrences(words[0])
    sense = Target(words[0], "run-v", 0, SimpleNamespace(labels=np.arange(len(uses)) // 3), uses)
    selector = {"method": "substitutes", "settings": [], "words": "all"}
    model = Model("m", selector, SETTINGS | {"scaling": 2}, UNCOMPOSED, lambda: Parts(space, None, relations))
    found = Typed([Found(name, word, "") for name, word in zip(text.split(), words)], {0: sense}).select(model)
    assert unit(found.vectors[0]) == pytest.approx(unit(space.prototype(uses[sense.asked])), abs=1e-6)
    assert found.crowding == pytest.approx(crowding.crowding(found.vectors.sum(axis=0), words, space) ** 2) != 1
