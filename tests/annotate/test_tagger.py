import random

import numpy as np
import pyarrow as pa
import spacy

from sensecomp.annotate.distil import agreement, distil, hold_out
from sensecomp.annotate.tagger import Tagger, pack_tags, unpack_tags
from sensecomp.annotate.teacher import export_rules
from sensecomp.annotate.tokens import SCHEMA

RULES = export_rules(spacy.blank("en").tokenizer)


def strings(paragraphs):
    return pa.array(paragraphs, pa.large_string())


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


def test_a_forms_usual_tags_are_packed_in_one_number():
    codes = pack_tags(np.array([[0, -1, -1], [999, 0, 512]]), np.array([True, False]))
    assert [unpack_tags(code) for code in codes.astype(np.int32).tolist()] == [[0], [999, 0, 512]]
    assert (codes & 1).tolist() == [1, 0]
