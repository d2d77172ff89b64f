import random

import numpy as np
import pyarrow as pa
import pytest
import spacy

from sensecomp.annotate.distil import agreement, distil, hold_out
from sensecomp.annotate.lemmas import Lemmatiser
from sensecomp.annotate.sentences import LONGEST, find_sentences
from sensecomp.annotate.tagger import Tagger
from sensecomp.annotate.teacher import export_rules
from sensecomp.annotate.tokeniser import Tokeniser
from sensecomp.annotate.tokens import SCHEMA, Annotation

NLP = spacy.blank("en")
RULES = export_rules(NLP.tokenizer)
TOKENISER = Tokeniser(RULES)
PARTS = """house Garden NASA a I e.g. Mr. U.S. can't won't 's ’s n't km 5km 10pm 1999 3.14 192.168.0.1 US$ $ % ° C ( ) [ ] " “ ”
' . , ; : ! ? ... - -- — / & é Ärger 中文 😀 :) <3 http:// www. .com @ _ + * cannot gonna St. x Q qq 77"""


def strings(paragraphs):
    return pa.array(paragraphs, pa.large_string())


@pytest.mark.parametrize("seed", range(5))
def test_tokens_are_spacys(seed):
    rng, parts = random.Random(seed), PARTS.split()
    chunks = ["".join(rng.choices(parts, k=rng.randint(1, 4))) for _ in range(3000)]
    tokens = TOKENISER(strings(chunks))
    forms = tokens.forms.take(tokens.ids).to_pylist()
    assert [forms[a:b] for a, b in zip(tokens.paragraphs, tokens.paragraphs[1:])] == [
        [t.text for t in NLP(c)] for c in chunks
    ]


def test_tokens_and_spaces_spell_the_text():
    paragraphs = ["He said: “don't go (yet), café!”", "Two words"]
    tokens = TOKENISER(strings(paragraphs))
    spelt = [form + " " * int(space) for form, space in zip(tokens.forms.take(tokens.ids).to_pylist(), tokens.spaces)]
    assert "".join(spelt) == "".join(paragraphs)
    assert tokens.byte_offsets()[-1] == len("".join(paragraphs).encode())


def split(*paragraphs):
    tokens = TOKENISER(strings(paragraphs))
    found = find_sentences(Annotation(tokens, tokens.forms, tokens.ids, np.zeros(len(tokens.ids), bool)))
    words = tokens.forms.take(found["words"]).to_pylist()
    return [" ".join(words[a:b]) for a, b in zip(found["sentences"], found["sentences"][1:])]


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


def test_lemmas_are_remembered_and_generalised():
    examples = [("cities", "city-n"), ("parties", "party-n"), ("dogs", "dog-n"), ("cats", "cat-n"), ("hats", "hat-n")]
    examples += [("mice", "mouse-n"), ("others", "other-x")]
    lemmatiser = Lemmatiser.learn([(form, 0, word) for form, word in examples], 1)
    assert [lemmatiser.word(form, 0) for form, _ in examples] == [word for _, word in examples]
    assert [lemmatiser.word(form, 0) for form in ("ladies", "zebras", "fish")] == ["lady-n", "zebra-n", "fish-n"]


def taught(seed, paragraphs):
    """Text in which only context tells noun from verb, and some nouns are seen once."""
    rng, rows = random.Random(seed), []
    for _ in range(paragraphs):
        noun, verb = rng.choices(["walk", "file", "tap", "charge"], k=2)
        rare = "".join(rng.choices("bdklmnprt", k=6))
        words = [("The", "DT", "the-x"), (noun, "NN", f"{noun}-n"), ("will", "MD", "will-x"), (verb, "VB", f"{verb}-v")]
        words += [(rare + "s", "NNS", f"{rare}-n"), (".", ".", ".-x")]
        rows += [(*word, False, i < 4, i == 0) for i, word in enumerate(words)]
    return pa.table(list(zip(*rows)), schema=SCHEMA)


def test_the_tagger_learns_context_and_survives_storage(tmp_path):
    training, held_out = hold_out(taught(0, 400))
    distil(training, RULES, 0).save(tmp_path)
    tagger = Tagger.load(tmp_path)
    annotation = tagger(strings(["The tap will tap zorks."]))
    assert annotation.words.take(annotation.ids).to_pylist() == ["the-x", "tap-n", "will-x", "tap-v", "zork-n", ".-x"]
    assert len(held_out) == 20 * 6
    assert agreement(tagger, held_out)["lemma_and_class"] == 1
    assert np.array_equal(tagger.weights, distil(training, RULES, 0).weights)
    assert len(tagger(strings([])).ids) == 0


def test_agreement_counts_wrong_words_and_wrong_cuts():
    tagger = distil(taught(0, 400), RULES, 0)
    rows = taught(1, 1).to_pylist()
    rows[1]["word"] = "other-n"
    rows[4:] = [rows[4] | {"form": rows[4]["form"] + "."}]
    measured = agreement(tagger, pa.Table.from_pylist(rows, SCHEMA))
    assert (measured["tokenisation"], measured["class"], measured["lemma_and_class"]) == (0.8, 0.8, 0.6)
