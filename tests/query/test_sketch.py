import json
import subprocess
from collections import Counter
from math import log2
from types import SimpleNamespace

import numpy as np
import pytest

import sensecomp
from parsed import random_sentences, tagged_corpus
from planted import TOPICS
from sensecomp.query.sketch import sketch
from tiny import make_relations
from workflow import ROOT, SENSECOMP


class Labelled:
    """An inventory that gives every word these labels."""

    def __init__(self, labels):
        self.inducer, self.senses = (
            {"method": "given"},
            SimpleNamespace(labels=labels, sizes=np.bincount(labels + 1)[1:]),
        )

    def __call__(self, word):
        return self.senses


def run_on(folder, sentences, labels=None, grammar="auto"):
    corpus = tagged_corpus(folder, sentences[:1], sentences[1:])
    return SimpleNamespace(
        home=folder,
        manifest={"config": {"relations": {"grammar": grammar}}},
        corpus=corpus,
        vocabulary=corpus.vocabulary,
        reader=lambda text: [],
        word=corpus.vocabulary.find,
        triples=make_relations(folder, corpus, grammar=grammar).triples,
        senses_of=lambda model, exactly: Labelled(labels),
    )


def test_each_collocate_has_its_count_its_logdice_and_a_sentence_with_that_relation(tmp_path):
    sentences, triples = random_sentences(0)
    run, counts = run_on(tmp_path, sentences), Counter((r, c) for word, r, c in triples if word == "nj-n")
    totals, sizes = Counter(word for word, _, _ in triples), Counter(r for r, _ in counts.elements())
    rows = sketch(run, "nj-n", top=100)
    assert {(row["relation"], row["collocate"]): row["count"] for row in rows} == counts
    for row in rows:
        dice = 2 * row["count"] / (sizes[row["relation"]] + totals[row["collocate"]])
        assert row["logdice"] == pytest.approx(14 + log2(dice), abs=0.005)
        number = [" ".join(token.split("/")[0] for token in s.split()) for s in sentences].index(row["example"])
        assert ("nj-n", row["relation"], row["collocate"]) in triples[8 * number : 8 * number + 8]
    best = {row["relation"]: row["logdice"] for row in sketch(run, "nj-n", top=1)}
    assert best == {name: max(row["logdice"] for row in rows if row["relation"] == name) for name in sizes}


def test_a_senses_sketch_counts_only_its_uses(tmp_path):
    sentences = [f"the/DT {adjective}/JJ bank/NN" for adjective in ("steep", "rich", "steep", "west")]
    rows = sketch(run_on(tmp_path, sentences, np.array([0, 1, 0, -1])), "bank-n", by_sense=True)
    assert [(row["sense"], row["collocate"], row["count"]) for row in rows] == [(1, "steep-j", 2), (2, "rich-j", 1)]


def test_a_pair_seen_once_gives_way_to_one_that_recurs(tmp_path):
    run = run_on(tmp_path, ["the/DT odd/JJ bank/NN", *["the/DT big/JJ bank/NN"] * 2, *["the/DT big/JJ dog/NN"] * 20])
    assert [row["collocate"] for row in sketch(run, "bank-n")] == ["odd-j", "big-j"]
    assert [row["collocate"] for row in sketch(run, "bank-n", top=1)] == ["big-j"]


def test_a_very_frequent_word_is_sampled_and_says_so_but_keeps_its_logdice(tmp_path, monkeypatch):
    run = run_on(tmp_path, ["the/DT steep/JJ bank/NN"] * 8 + ["the/DT rich/JJ bank/NN"] * 4)
    whole = sketch(run, "bank-n")
    monkeypatch.setattr("sensecomp.query.sketch.MOST_USES", 6)
    assert [row["count"] for row in whole] == [8, 4] and "status" not in whole[0]
    expected = [row | {"count": row["count"] / 2, "status": "counted in 6 of 12 uses"} for row in whole]
    assert sketch(run, "bank-n") == expected


def test_it_says_when_the_grammar_has_been_edited_since_the_build(tmp_path, capsys):
    (file := tmp_path / "mine.txt").write_text(text := (ROOT / "resources/grammars/any.txt").read_text("utf-8"))
    run = run_on(tmp_path, ["bank/NN", "the/DT steep/JJ bank/NN"], grammar=str(file))
    for edited, is_changed in ((f"{text}# a remark", False), (text.replace("function? 1:", "1:"), True)):
        file.write_text(edited)
        assert sketch(run, "bank-n") and ("mine.txt has changed" in capsys.readouterr().err) == is_changed
    file.unlink()
    assert sketch(run, "bank-n")


def test_it_says_when_there_is_nothing_to_show_or_the_tags_are_unknown(tmp_path, capsys):
    run = run_on(tmp_path, ["hund/NN", "der/ART alt/ADJA mann/NN"])
    assert sketch(run, "mann-n")[0]["relation"] == "preceded_by"
    assert "doesn't know the tags" in capsys.readouterr().err
    with pytest.raises(sensecomp.InputError, match="no relation of hund-n"):
        sketch(run, "hund-n")


def test_the_command_and_the_api_find_a_planted_verbs_objects(planted_run):
    folder = planted_run[0] / "results/planted"
    rows = json.loads(subprocess.check_output([SENSECOMP, "sketch", "borrow-v", "--run", folder, "--json"]))
    objects = {row["collocate"][:-2] for row in rows if row["relation"] == "object"}
    assert len(objects) > 5 and objects <= set(TOPICS["money"][1].split())
    assert sensecomp.load(folder).sketch("borrow-v").to_dict("records") == rows
