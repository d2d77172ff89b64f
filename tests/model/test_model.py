from itertools import product

import numpy as np
import pytest
from scipy.spatial.distance import cdist

import slow
from sensecomp.compose.pairs import applies
from sensecomp.model.model import Model, Parts, predict
from sensecomp.model.selected import StoredSelections, save_selected
from sensecomp.select import nearest
from sensecomp.select.phrase import Phrase
from tiny import make_corpus, make_inventory, make_space, new_folder, random_documents, sentences_of

DOCUMENTS = random_documents(0, documents=80, words=40)
SENTENCES = sentences_of(DOCUMENTS)
NAMES = list(slow.basis_of(SENTENCES))


@pytest.fixture(scope="module")
def space(tmp_path_factory):
    folder = tmp_path_factory.mktemp("select")
    return make_space(folder, make_corpus(folder, DOCUMENTS, 2), dimensions=20)


@pytest.fixture
def senses(space):
    return make_inventory(space, "hierarchical", min_senses=5)


def predictions(tmp_path, space, senses, pairs, selector, words, composition):
    """Through the store, as the workflow goes. A query, which goes straight, must give the same."""
    recipe = {
        "selector": {"method": selector, "settings": [{}], "words": words},
        "compositions": [
            {"name": composition, "method": None if composition == "none" else composition, "setting": {}}
        ],
    }
    (model,) = Model.rows("mine", recipe, lambda: Parts(space, senses))
    phrases = {
        text: [space.corpus.vocabulary.resolve(name, 1, {}) for name in text.split()] for pair in pairs for text in pair
    }
    save_selected((("", text, model.select(found)) for text, found in phrases.items()), out := new_folder(tmp_path))
    (rows,) = predict(Model.rows("mine", recipe), pairs, lambda _, text: StoredSelections(out)("", text))
    assert [rows] == predict([model], pairs, lambda _, text: model.select(phrases[text]))
    return [(float(row["similarity"]), row["status"]) for row in rows]


@pytest.mark.parametrize(
    ("selector", "words", "composition"),
    [("nearest", "verbs", "none"), *product(["nearest"], ["all", "verbs"], ["mult", "add"]), ("single", "all", "mult"), ("single", "all", "add")],
    ids=["M1", "M2", "M3", "M4", "M5", "B1", "B2"],
)  # fmt: skip
def test_kartsakliss_models(tmp_path, space, senses, selector, words, composition):
    (n1, n2, n3, *_), (v1, v2, *_) = ([name for name in NAMES if name[-1] == c] for c in "nv")
    pairs = [(f"{n1} {v1} {n2}", f"{n1} {v2} {n2}"), (f"{v1} {n3}", f"{v2} {n1}")]

    def vector(phrase):
        ids, parts = [NAMES.index(name) for name in phrase.split()], []
        for word in ids:
            if selector == "nearest" and (words == "all" or NAMES[word][-1] == "v"):  # Equation 1
                context = np.mean([space.vector(other) for other in ids if other != word], axis=0)
                parts.append(senses(word).largest()[cdist([context], senses(word).largest(), "correlation").argmin()])
            elif composition != "none":
                parts.append(space.vector(word))
        return np.prod(parts, axis=0) if composition == "mult" else np.sum(parts, axis=0)

    expected = [(pytest.approx(slow.cosine(vector(a), vector(b)), rel=1e-5), "ok") for a, b in pairs]
    assert predictions(tmp_path, space, senses, pairs, selector, words, composition) == expected


def test_missing_words_are_left_out_and_shown(tmp_path, space, senses):
    pairs = [(f"ghost-v {NAMES[0]}", NAMES[0]), ("ghost-v", NAMES[0])]
    (kept, note), (empty, notes) = predictions(tmp_path, space, senses, pairs, "single", "all", "mult")
    assert (kept, note) == (1, f"missing word: ghost-v in 'ghost {NAMES[0][:-2]}'")
    assert (empty, notes) == (0, "missing word: ghost-v in 'ghost'; zero vector in 'ghost'")
    assert predictions(tmp_path, space, senses, pairs[:1], "nearest", "verbs", "none")[0][0] == 0
    assert "unseen compound" in predictions(tmp_path, space, senses, pairs[:1], "compound", "all", "none")[0][1]
    assert nearest.select(Phrase((0,), (0,)), space, senses).senses == {0: 0}


def test_two_verbs_need_a_composition(tmp_path, space, senses):
    phrase = " ".join([name for name in NAMES if name[-1] == "v"][:2])
    ((similarity, status),) = predictions(tmp_path, space, senses, [(phrase, phrase)], "nearest", "verbs", "none")
    assert similarity == 0 and status.startswith("model does not apply")


@pytest.mark.parametrize(
    ("phrase", "words", "expected"),
    [
        ("ghost-n elf-n", "verbs", False),
        ("ghost-n {noun}", "verbs", False),
        ("ghost-v elf-n", "verbs", True),
        ("ghost-v {noun}", "verbs", True),
        ("ghost-n elf-n", "all", True),
    ],
)
def test_a_model_applies_by_the_classes_that_were_asked_for(tmp_path, space, senses, phrase, words, expected):
    text = phrase.format(noun=next(name for name in NAMES if name[-1] == "n"))
    ((_, status),) = predictions(tmp_path, space, senses, [(text, text)], "single", words, "add")
    assert applies([{"status": status}]) == expected
