import random

import pytest

from sensecomp.errors import InputError
from typed import make_reader


@pytest.fixture(scope="module")
def reader(tmp_path_factory):
    return make_reader(tmp_path_factory.mktemp("reader"))


def read(reader, text):
    found = reader(text)
    return " ".join(word.asked for word in found), "; ".join(word.note for word in found if word.note)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("plant a tree", "plant-v tree-n"),
        ("Book the table!", "book-v table-n"),
        ("to book", "book-v"),
        ("will plant their tree", "plant-v tree-n"),
        ("the plant", "plant-n"),
        ("the dog’s milk", "dog-n milk-n"),
        ("has gone", "go-v"),
        ("the water is hot", "water-n hot-j"),
        ("tin can", "tin-n can-n"),
        ("start war", "start-v war-n"),
        ("dog start war", "dog-n start-v war-n"),
        ("the dog bit the ox", "dog-n bite-v ox-n"),
        ("a bit", "bit-n"),
        ("bit", "bit-n"),
        ("plant-n a tree", "plant-n tree-n"),
        ("wed", "wed-v"),
        ("saw", "saw-n"),
        ("lower", "lower-v"),
        ("U.S.", "u.s.-n"),
        ("ate", "eat-v"),
        ("swam", "swim-v"),
        ("the dogs swam", "dog-n swim-v"),
        ("felt [n]", "felt-n"),
        ("o'clock", "o’clock-n"),
        ("class A drug", "class-n a-n drug-n"),
        ("Class A", "class-n a-n"),
        ("Plant A Tree", "plant-v tree-n"),
        ("PLANT A TREE", "plant-v tree-n"),
        ("A tree", "tree-n"),
        ("oxen", "ox-n"),
        ("saw the dogs", "see-v dog-n"),
        ("dogs", "dog-n"),
        ("not", "not-x"),
        ("?!", ""),
        ("smell", "smell-n"),
        ("smell [v]", "smell-v"),
        ("saw [n]", "saw-n"),
        ("dogs [n]", "dog-n"),
        ("can [n]", "can-n"),
        ("plant tree [v]", "plant-v tree-n"),
        ("plant a tree [nn]", "plant-n tree-n"),
    ],
)
def test_phrases_that_lose_nothing(reader, text, words):
    assert read(reader, text) == (words, "")


@pytest.mark.parametrize(
    ("text", "words", "note"),
    [
        ("no hot water", "hot-j water-n", "left out 'no'"),
        ("turn off the light", "turn-v light-n", "left out 'off'"),
        ("turn the light on", "turn-v light-n", "left out 'on'"),
        ("coffee without milk", "coffee-n milk-n", "left out 'without'"),
        ("go to school", "go-v school-n", "left out 'to'"),
        ("have a coffee", "coffee-n", "left out 'have'"),
        ("don't go", "go-v", "left out 'n't'"),
        ("too hot", "hot-j", "left out 'too'"),
        ("felt", "felt-n", "doubtful word: felt read as felt-n, not feel-v"),
        ("cannot smell", "smell-v", "left out 'can', 'not'"),
        ("milk & coffee", "milk-n coffee-n", "left out '&'"),
        ("send an e-mail", "send-v email-n", "respelt word: e-mail read as email"),
        ("water the plant", "water-v plant-n", "rare word: water-v read as water-n"),
        ("siren", "siren-n", "rare word: siren-n seen 3 times"),
        ("hot [v]", "hot-v", "rare word: hot-v read as hot-j"),
        ("hot water tin [jn]", "hot-j water-n tin-n", "the classes j n don't match the words"),
    ],
)
def test_what_is_lost_is_named(reader, text, words, note):
    assert read(reader, text) == (words, note)


@pytest.mark.parametrize("text", ["don't go", "doesn't smell", "dog's milk", "we'll go", "o'clock", "the dogs' milk"])
def test_curly_and_straight_apostrophes_read_alike(reader, text):
    assert reader(text.replace("'", "’")) == reader(text)


def test_a_pronoun_is_not_made_a_noun(reader):
    assert [word.asked[:-2] for word in reader("book her")] == ["book"]


def test_words_typed_with_classes_stay_as_they_are(reader):
    rng, names = random.Random(0), [*reader.vocabulary.names.to_pylist(), "unicorn-n", "win-over-v", "hot-v"]
    for _ in range(200):
        typed = rng.choices(names, k=rng.randint(1, 5))
        assert reader(" ".join(typed)) == [reader.vocabulary.resolve(name, 5, {}) for name in typed]


def test_a_negation_or_a_preposition_never_goes_unremarked(reader):
    rng, words = (
        random.Random(0),
        ["the", "a", "to", "is", "plant", "book", "hot", "dogs", "smell", "turn", "(", "e-mail"],
    )
    for _ in range(300):
        phrase = ["tree", *rng.choices(words, k=rng.randrange(5))]
        phrase.insert(rng.randint(0, len(phrase)), word := rng.choice(["no", "not", "without", "off", "under"]))
        assert f"'{word}'" in read(reader, " ".join(phrase))[1], phrase


def test_the_longest_phrase(reader):
    assert len(reader("plant a tree " * 33)) == 66
    with pytest.raises(InputError, match="limit of 100 words"):
        reader("tree " * 101)
