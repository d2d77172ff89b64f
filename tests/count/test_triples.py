from collections import Counter
from math import log2

import numpy as np
import pytest

from parsed import random_sentences, tagged_corpus
from sensecomp.count.grammar import find_grammars
from sensecomp.select import dynamic, soft
from sensecomp.select.phrase import Phrase
from tiny import make_relations, make_space


@pytest.fixture(params=range(2))
def made(request, tmp_path):
    sentences, triples = random_sentences(request.param)
    return tagged_corpus(tmp_path, sentences[:50], sentences[50:]), Counter(triples)


def test_a_relations_matrix_has_its_counts(tmp_path, made):
    corpus, expected = made
    triples, name = make_relations(tmp_path, corpus).triples, corpus.vocabulary.name
    found = {
        (name(word), relation, name(collocate)): count
        for relation in {"compound", *(relation for _, relation, _ in expected)}
        for (word, collocate), count in triples.matrix(relation).todok().items()
    }
    assert found == expected


@pytest.mark.parametrize("words", [1000, 12])
def test_the_thesaurus_is_rychly_and_kilgarriffs_for_stored_words_and_rarer_ones(tmp_path, made, words):
    corpus, triples = made
    relations = make_relations(tmp_path, corpus, top=100, words=words)
    names = corpus.vocabulary.names[: corpus.vocabulary.content_words].to_pylist()
    totals = Counter(word for word, _, _ in triples.elements())
    known = {(relation, c) for word, relation, c in triples if word in names[:words] and c in names[:words]}

    def scores(word):
        own = {(r, c): count for (w, r, c), count in triples.items() if w == word and (r, c) in known}
        sums = Counter(relation for relation, _ in Counter(own).elements())
        return {(r, c): 14 + log2(2 * count / (sums[r] + totals[c])) for (r, c), count in own.items()}

    def similarity(a, b):
        shared = sum(a[key] + b[key] - (a[key] - b[key]) ** 2 / 50 for key in a.keys() & b.keys())
        return shared and shared / (sum(a.values()) + sum(b.values()))

    for word, name in enumerate(names):
        others = [other for other in names[:words] if other != name and other[-1] == name[-1]]
        expected = {other: value for other in others if (value := similarity(scores(name), scores(other)))}
        assert {names[other]: score for other, score in zip(*relations.similar(word))} == pytest.approx(expected, 1e-5)


def test_a_space_has_the_commonest_relations_as_contexts(tmp_path, made):
    corpus, triples = made
    space = make_space(tmp_path, corpus, dimensions=40, grammars=find_grammars("auto"))
    (block,), name = space.blocks, corpus.vocabulary.name
    columns = [(block.parser.name(r), name(c)) for r, c in zip(*block.parser.split(block.contexts))]
    totals = Counter((relation, collocate) for _, relation, collocate in triples.elements())
    assert sorted(map(totals.get, columns)) == sorted(totals.values())[-40:]
    shares = np.array([totals[column] for column in columns]) / sum(map(totals.get, columns))
    for word, vector in enumerate(space.vectors):
        counts = np.array([triples[name(word), *column] for column in columns])
        np.testing.assert_allclose(vector, counts / max(counts.sum(), 1) / shares, rtol=1e-5)
        np.testing.assert_allclose(space.prototype(corpus.occurrences(word)), vector, rtol=1e-5)


@pytest.mark.parametrize(("selector", "setting"), [(dynamic, {"activation": 50}), (soft, {"share": 1, "nearby": 0})])
def test_selection_in_a_space_of_relations_favours_those_of_the_phrases_sense(tmp_path, selector, setting):
    frames = [("wet", "muddy", "flood"), ("rich", "greedy", "rob")]
    sentences = [f"we/PRP {verb}/VBD the/DT {a}/JJ {b}/JJ shore{a}/NN" for a, b, verb in frames]
    sentences += [f"we/PRP {verb}/VBD the/DT {b}/JJ bank/NN" for _, b, verb in frames]
    corpus = tagged_corpus(tmp_path, sentences * 5)
    space, find = make_space(tmp_path, corpus, grammars=find_grammars("auto")), corpus.vocabulary.find
    given = {"relations": make_relations(tmp_path, corpus)} if selector is dynamic else {}
    for cue, other in (("wet", "rich"), ("rich", "wet")):
        phrase = Phrase((find(f"{cue}-j"), find("bank-n")), (1,), classes="jn")
        vector = selector.select(phrase, space, **given, **setting).vectors[1]
        assert vector @ space.vector(find(f"shore{cue}-n")) > 5 * vector @ space.vector(find(f"shore{other}-n"))


def test_a_grammar_for_other_tags_is_not_silent_even_if_it_takes_any_tag(tmp_path):
    (file := tmp_path / "mine.txt").write_text("[relations]\nr=s\n[words]\na=ADJA\nb=*\n[patterns]\nr=2:a 1:b")
    triples = make_relations(tmp_path, tagged_corpus(tmp_path, ["red/JJ light/NN"]), grammar=str(file)).triples
    assert "mine.txt finds no relations" in triples.warning and "JJ" in triples.warning


def test_a_compounds_own_link_is_not_its_context(tmp_path):
    corpus = tagged_corpus(tmp_path, ["we/PRP see/VBD red/JJ traffic/NN light/NN"])
    parser, find = make_relations(tmp_path, corpus).triples.parser, corpus.vocabulary.find
    _, contexts = parser.collocates(corpus.compound([find("traffic-n"), find("light-n")]))
    found = {(parser.name(relation), word) for relation, word in zip(*parser.split(contexts))}
    assert found == {("object_of", find("see-v")), ("modifier", find("red-j"))}
