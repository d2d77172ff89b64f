import numpy as np
import pytest
from scipy import sparse

import slow
from sensecomp.induce.senses import Senses
from sensecomp.numeric.similarity import unit
from sensecomp.select.phrase import Phrase
from sensecomp.select.several import select
from tiny import make_corpus, make_space, random_documents


@pytest.fixture(scope="module")
def space(tmp_path_factory):
    folder = tmp_path_factory.mktemp("space")
    return make_space(folder, make_corpus(folder, random_documents(0)), dimensions=12, weighting="ppmi")


def inventory_of(prototypes):
    """`prototypes` is (words, senses, dimensions)."""
    return lambda word: Senses(np.arange(len(prototypes[word])), sparse.csr_array(prototypes[word]), "cosine")


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("top", "keep"), [(5, 1), (5, 3), (2, 3)])
def test_the_senses_most_like_the_other_words_are_mixed_by_that_cosine(space, seed, top, keep):
    prototypes = np.random.default_rng(seed).random((3, 6, space.dimensions))
    selection = select(Phrase((0, 1, 2), (0, 2)), space, inventory_of(prototypes), top=top, keep=keep)
    assert sorted(selection.vectors) == [0, 2]
    for word in (0, 2):
        context = sum(unit(space.vector(other)) for other in range(3) if other != word)
        fits = {sense: slow.cosine(prototypes[word, sense], context) for sense in range(top)}
        best = sorted(fits, key=fits.get, reverse=True)[:keep]
        mixed = sum(fits[sense] * unit(prototypes[word, sense]) for sense in best)
        assert selection.vectors[word] == pytest.approx(unit(mixed))
        assert selection.senses[word] == best[0]


def test_a_word_alone_mixes_its_largest_senses_equally(space):
    prototypes = np.random.default_rng(0).random((1, 4, space.dimensions))
    selection = select(Phrase((0,), (0,)), space, inventory_of(prototypes), top=4, keep=2)
    assert selection.vectors[0] == pytest.approx(unit(unit(prototypes[0, 0]) + unit(prototypes[0, 1])))
    assert selection.senses == {0: 0}


def test_a_sense_that_opposes_the_context_hardly_counts(space):
    prototypes = np.array([[-space.vector(1), space.vector(1) + 0.1]])
    selection = select(Phrase((0, 1), (0,)), space, inventory_of(prototypes), top=2, keep=2)
    assert selection.vectors[0] == pytest.approx(unit(prototypes[0, 1]), abs=1e-5)
