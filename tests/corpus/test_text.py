import random

import numpy as np
import pyarrow as pa
import pytest

from sensecomp.annotate.index import build_corpus
from sensecomp.annotate.sentences import save_shard
from sensecomp.annotate.tokens import SCHEMA, as_annotation
from sensecomp.corpus import Corpus
from sensecomp.corpus.occurrences import Occurrences
from sensecomp.corpus.text import AFTER_COMMA, AFTER_HYPHEN, AFTER_PUNCTUATION, TAG_SHIFT
from tiny import new_folder

WORDS = {"cat": "cat-n", "Zoë": "zoë-n", "n't": "not-x", "EE. UU": "us-n", "12": "12-x", "猫": "cat-n"}
FORMS = [*WORDS, ",", "«", "--", "🙂"]


def punctuation(forms, spaces):
    """The flags of the word that follows these tokens."""
    if not forms or forms[-1] in WORDS:
        return 0
    if forms[-1] == ",":
        return AFTER_PUNCTUATION | AFTER_COMMA
    joins = len(forms) > 1 and forms[-2] in WORDS and not any(spaces[-2:])
    return AFTER_PUNCTUATION | AFTER_HYPHEN if joins else AFTER_PUNCTUATION


def random_corpus(folder, seed, tags):
    """And for each word, in order: its line, tag, whether it is a name, the punctuation before it, its document and turn."""
    rng, shards, expected, document, turn = random.Random(seed), [], [], -1, -1
    for _ in range(3):
        rows, starts, continues, turns = [], [], [], []
        for paragraph in range(40):
            starts.append(not paragraph or rng.random() < 0.4)
            continues.append(starts[-1] and document >= 0 and rng.random() < 0.5)
            document += starts[-1] and not continues[-1]
            turns.append((starts[-1] and not continues[-1]) or (seed > 0 and rng.random() < 0.3))
            turn += turns[-1]
            forms = rng.choices(FORMS, k=rng.randint(1, 6))
            spaces = [rng.random() < 0.6 for _ in forms[1:]] + [False]
            spelt = [form + " " * space for form, space in zip(forms, spaces)]
            for i, form in enumerate(forms):
                tag = f"T{rng.randrange(tags)}"
                rows.append((form, tag, WORDS.get(form, f"{form}-x"), form in ("Zoë", "12"), spaces[i], i == 0))
                if form in WORDS:
                    line = "".join(spelt[:i]), form, "".join(spelt[i:]).removeprefix(form)
                    expected.append((line, tag, form == "Zoë", punctuation(forms[:i], spaces[:i]), document, turn))
        shards.append(new_folder(folder))
        annotation = as_annotation(pa.table(list(zip(*rows)), schema=SCHEMA))
        paragraphs = pa.table({"starts_document": starts, "continues": continues, "starts_turn": turns})
        save_shard(paragraphs, annotation, shards[-1])
    cleaning = [{"documents": document + 1, "lost": {}}]
    build_corpus(shards, cleaning, out := new_folder(folder), max_repeats=None, stopwords=[])
    return Corpus(out), expected


@pytest.mark.parametrize(("seed", "tags", "size"), [(0, 5, 1), (1, 16, 1), (2, 100, 2), (3, 900, 2)])
def test_each_word_keeps_its_line_marks_and_document(tmp_path, seed, tags, size):
    corpus, expected = random_corpus(tmp_path, seed, tags)
    every = Occurrences([(shard, np.arange(len(shard.words))) for shard in corpus.shards])
    marks = corpus.arrays["marks"]
    named = [corpus.tags[tag] for tag in marks >> TAG_SHIFT]
    before = marks & (AFTER_PUNCTUATION | AFTER_HYPHEN | AFTER_COMMA)
    assert list(zip(every.lines(), named, every.are_names(), before, every.documents(), every.turns())) == expected
    assert marks.itemsize == size


def test_a_line_of_several_words_matches_them_all(tmp_path):
    corpus, _ = random_corpus(tmp_path, 0, 5)
    found = corpus.compound([corpus.vocabulary.find("zoë-n"), corpus.vocabulary.find("not-x")])
    assert len(found) and found.are_names().all()
    for i, line in enumerate(found.lines()):
        assert line.match.startswith("Zoë") and line.match.endswith("n't") and "".join(line) == found.spell(i)
