import random

import pyarrow as pa
import pytest
import spacy

from sensecomp.annotate.teacher import export_rules
from sensecomp.annotate.tokeniser import Tokeniser

NLP = spacy.blank("en")
TOKENISER = Tokeniser(export_rules(NLP.tokenizer))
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
