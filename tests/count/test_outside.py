import numpy as np
import pytest

from blended import TOPICS, planted_senses
from sensecomp.baselines.outside import FileModel
from sensecomp.corpus.vocabulary import Found
from sensecomp.count.outside import build_outside
from sensecomp.count.space import Space, build_blend
from sensecomp.errors import InputError
from sensecomp.model.model import Model, Parts
from sensecomp.numeric.similarity import cosine, unit
from tiny import make_corpus, make_inventory, make_relations, make_space, new_folder

LACKED = TOPICS[0][-1]
ADD = {"name": "add", "method": "add", "setting": {}}


@pytest.fixture(scope="module")
def outside(tmp_path_factory):
    """A file in which each topic has a direction, and `bank` all three; its vectors; and its space and folder."""
    folder, rng = tmp_path_factory.mktemp("outside"), np.random.default_rng(0)
    corpus = make_corpus(folder, planted_senses(0)[0])
    vectors = {word: np.eye(8)[i] + rng.normal(0, 0.1, 8) for i, words in enumerate(TOPICS) for word in words}
    vectors["bank-n"] = np.eye(8)[:3].sum(axis=0)
    del vectors[LACKED]
    (file := folder / "v.txt").write_text("".join(f"{w[:-2]} {' '.join(map(str, v))}\n" for w, v in vectors.items()))
    build_outside(corpus, file, out := new_folder(folder), words=40)
    return file, vectors, Space(corpus, out), out


def found(space, *names):
    return [Found(name, space.corpus.vocabulary.find(name), "") for name in names]


def test_stored_and_rarer_words_have_the_files_vectors_alone_and_in_a_blend(outside, tmp_path):
    _, vectors, space, folder = outside
    counted = make_space(tmp_path, space.corpus, words=30)
    build_blend([folder, *tmp_path.iterdir()], out := new_folder(tmp_path), weights=[1, 2])
    blend = Space(space.corpus, out)
    for name, word, _ in found(space, *vectors):
        assert space.vector(word) == pytest.approx(unit(vectors[name]), abs=1e-6)
        expected = unit(np.append(unit(vectors[name]), 2 * unit(counted.vector(word))))
        assert blend.vector(word) == pytest.approx(expected, abs=1e-5)


@pytest.mark.parametrize(
    ("selector", "setting"),
    [
        ("dynamic", {"activation": 10}),
        ("soft", {"share": 1, "nearby": 1}),
        ("nearest", {}),
        ("several", {"top": 5, "keep": 1}),
    ],
)
def test_selection_moves_a_files_vector_to_the_phrases_sense(outside, tmp_path, selector, setting):
    space = outside[2]
    parts = Parts(space, make_inventory(space, "hierarchical", min_senses=3), make_relations(tmp_path, space.corpus))
    model = Model("", {"method": selector, "settings": [], "words": "all"}, setting, ADD, lambda: parts)
    for topic, words in enumerate(TOPICS):
        assert cosine(model.select(found(space, words[0], "bank-n")).vectors[1], np.eye(8)[topic]) > 0.85


def test_the_file_as_a_model_is_its_space_without_selection_and_both_tell_what_it_lacks(outside):
    file, _, space, _ = outside
    phrase = found(space, TOPICS[1][0], LACKED, "bank-n")
    single = Model("", {"method": "single", "settings": [], "words": "all"}, {}, ADD, lambda: Parts(space))
    answers = [model(phrase) for model in (single, FileModel(str(file), {word.asked: [word.asked] for word in phrase}))]
    assert answers[0].vector == pytest.approx(answers[1].vector)
    assert all(answer.notes[0].startswith(f"missing word: {LACKED}") for answer in answers)


def test_a_file_of_another_language_is_refused(outside, tmp_path):
    (tmp_path / "v.txt").write_text("ufer 1 2\n")
    with pytest.raises(InputError, match="none of the corpus's common words"):
        build_outside(outside[2].corpus, tmp_path / "v.txt", tmp_path)


def test_with_about_as_many_dimensions_as_words_a_few_contexts_still_point_to_their_topic(outside, tmp_path):
    _, vectors, space, _ = outside
    corpus, rng = space.corpus, np.random.default_rng(0)
    wide = {word[:-2]: np.append(vector, rng.normal(0, 0.1, len(vectors) - 8)) for word, vector in vectors.items()}
    (file := tmp_path / "v.txt").write_text("".join(f"{w} {' '.join(map(str, v))}\n" for w, v in wide.items()))
    build_outside(corpus, file, out := new_folder(tmp_path))
    space, words = Space(corpus, out), [corpus.vocabulary.find(name) for name in vectors]
    assert np.mean([cosine(space.prototype(corpus.occurrences(w).evenly(5)), space.vector(w)) for w in words]) > 0.6
