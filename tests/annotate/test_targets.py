import pytest

from sensecomp.annotate.instances import annotate_texts
from sensecomp.annotate.targets import find_target
from sensecomp.errors import InputError
from typed import make_reader


@pytest.fixture(scope="module")
def find(tmp_path_factory):
    reader = make_reader(tmp_path_factory.mktemp("reader"))

    def tokens(sentence, word):
        _, names, forms = annotate_texts([sentence], reader.tagger, reader.vocabulary)
        return [forms[i] for i in find_target(reader, word, sentence, names, forms)]

    return tokens


@pytest.mark.parametrize(
    ("sentence", "word", "tokens"),
    [
        ("We saw the dogs.", "dog", ["dogs"]),
        ("We saw the dog.", " Dogs", ["dog"]),
        ("Send an e-mail.", "e-mail", ["e", "mail"]),
        ("Send an E-mail.", "e-mail-n", ["e", "mail"]),
        ("Send an e-mail.", "email", ["e", "mail"]),
        ("Send an email.", "e-mail", ["email"]),
        ("We saw the hot-dogs.", "hot-dog", ["hot", "dogs"]),
        ("The hot water is near.", "hot water", ["hot", "water"]),
        ("They saw dogs.", "see dog", ["saw", "dogs"]),
        ("They wed in the spring.", "wed", ["we", "d"]),
        ("The café is near.", "cafe\u0301", ["café"]),
        ("It is six o’clock.", "o'clock", ["o’clock"]),
    ],
)
def test_a_word_is_found_however_it_is_cut(find, sentence, word, tokens):
    assert find(sentence, word) == tokens


@pytest.mark.parametrize("word", ["carpet", "bank", "", "-"])
def test_a_word_that_is_absent(find, word):
    with pytest.raises(InputError, match="doesn't have the word"):
        find("The car pet is near.", word)
