import pytest

from sensecomp.count.grammar import find_grammars
from sensecomp.errors import InputError

GRAMMAR = """[relations]
object = object_of
[words]
noun = NN*
verb = VB* "be"/AUX
[phrases]
nouns = noun*
[patterns]
object = 1:verb nouns 2:noun
"""


def read(tmp_path, text, encoding="utf-8"):
    (tmp_path / "mine.txt").write_text(text, encoding)
    return find_grammars(str(tmp_path / "mine.txt"))


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("[relations]\n", "", "line 1: start a section"),
        ("[words]", "[word]", "line 3: start a section"),
        ("object_of", "object_{}", "line 2: give one name"),
        ("noun = NN*", "noun NN*", "line 4: write one name, then ="),
        ("noun = NN*", "comma = NN*", "line 4: .* Choose another"),
        ('"be"/', '"be/', "line 5: can't read"),
        ("nouns =", "noun =", "line 7: the name noun is taken"),
        ("1:verb", "1:verbs", r"line 9: verbs is not defined above. Add it to \[words\]"),
        ("1:verb", "verb", "line 9: label one word each with 1: and 2:"),
        ("2:noun", "2:noun*", "line 9: can't read"),
        ("nouns 2", "nouns|verb 2", "line 9: nouns is not exactly one word"),
        ("object = 1", "subject = 1", r"line 9: subject is not defined above. Add it to \[relations\]"),
        ("object = 1", "# ", "finds no relations"),
    ],
)
def test_a_fault_is_named_with_its_file_and_line(tmp_path, right, wrong, message):
    with pytest.raises(InputError, match=f"mine.txt,? {message}"):
        read(tmp_path, GRAMMAR.replace(right, wrong))


def test_comments_layout_and_encoding_change_nothing_but_a_pattern_does(tmp_path):
    plain = read(tmp_path, GRAMMAR)
    assert read(tmp_path, "# Mine\r\n" + GRAMMAR.replace("\n", "\t# é\r\n\r\n  "), "utf-16") == plain
    assert read(tmp_path, GRAMMAR.replace("nouns 2", "2")) != plain


def test_an_accent_reads_alike_in_either_encoding(tmp_path):
    assert read(tmp_path, GRAMMAR.replace('"be"', '"e\u0302tre"')) == read(tmp_path, GRAMMAR.replace('"be"', '"être"'))


def test_a_missing_file_is_named():
    with pytest.raises(InputError, match=r"relations.grammar: there is no file german.txt"):
        find_grammars("german.txt")
