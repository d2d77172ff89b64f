import pyarrow as pa
import pytest
import spacy

from sensecomp.annotate.sentences import LONGEST, find_sentences
from sensecomp.annotate.teacher import export_rules
from sensecomp.annotate.tokeniser import Tokeniser
from sensecomp.annotate.tokens import Annotation

TOKENISER = Tokeniser(export_rules(spacy.blank("en").tokenizer))


def strings(paragraphs):
    return pa.array(paragraphs, pa.large_string())


def split(*paragraphs):
    tokens = TOKENISER(strings(paragraphs))
    found = find_sentences(Annotation(tokens, tokens.forms, tokens.ids, tokens.forms, tokens.ids, tokens.ids < 0))
    words = tokens.forms.take(found.words).to_pylist()
    return [" ".join(words[a:b]) for a, b in zip(found.sentences, found.sentences[1:])]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("One ends. Two ends! Three?", ["One ends", "Two ends", "Three"]),
        ('"Go home." "Why?" he asked.', ["Go home", "Why he asked"]),
        ("Mr. J. Smith et al. found it in Fig. 2 here. 30 more came.", ["Mr. J. Smith et al found it in Fig 2 here", "30 more came"]),
        ("all small letters . so it goes .", ["all small letters", "so it goes"]),
        ("* * *", []),
    ],
)  # fmt: skip
def test_sentences(text, expected):
    assert split(text) == expected


def test_paragraphs_end_sentences_and_endless_ones_are_cut():
    assert split("A title", "and more") == ["A title", "and more"]
    assert [len(sentence.split()) for sentence in split(" ".join(["word"] * (LONGEST + 7)))] == [LONGEST, 7]
