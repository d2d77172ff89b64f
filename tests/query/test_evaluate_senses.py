import random
import shutil

import pandas as pd
import pytest

import sensecomp
from planted import sentence


@pytest.fixture(scope="module")
def run(planted_run, tmp_path_factory):
    return sensecomp.load(
        shutil.copytree(planted_run[0], tmp_path_factory.mktemp("senses") / "copy") / "results/planted"
    )


def labelled(word, *topics):
    rng = random.Random(0)
    return [(f"{sentence(topic, rng)[:-1]} and the {word}.", word, topic) for topic in topics * 10]


def scores(table):
    return table.set_index(["model", "metric"])


def test_a_users_labels_score_any_inducer_beside_the_baseline(run):
    rows = labelled("bank", "river", "money") + labelled("bat", "sport", "cave") + labelled("umpire", "sport")
    found = scores(run.evaluate(pd.DataFrame(rows, columns=["sentence", "word", "sense"]), ["best-senses", "M1"]))
    assert found.loc[("M1", "ambiguous_rand"), "value"] == 1 and ("M1", "calibration_error") not in found.index
    assert found.loc[("best-senses", "ambiguous_split"), "value"] == 1
    assert found.loc[("most-frequent-sense", "ambiguous_rand"), "value"] == 0 and found["low"].notna().all()


def test_an_untidy_table_of_one_word_reads_like_a_clean_one_and_has_no_intervals(run, tmp_path):
    rows = labelled("bank", "river", "money")
    untidy = [f"{s.title() if i % 3 else s};{'BANK.' if i % 5 else w};{t}" for i, (t, w, s) in enumerate(rows)]
    (tmp_path / "a.csv").write_text("\n".join(["My labels", "Sense;Word;Sentence", "", *untidy, ";bank;A bank."]))
    found = scores(run.evaluate(tmp_path / "a.csv", "hierarchical"))
    assert found.loc[("hierarchical", "adjusted_rand"), "value"] == 1 and found["low"].isna().all()


def test_a_words_only_sentence_earns_no_score(run, capsys):
    rows = [*labelled("umpire", "sport")[:1], *labelled("bank", "river", "money")]
    found = scores(run.evaluate(pd.DataFrame(rows, columns=["sentence", "word", "sense"]), "hierarchical"))["value"]
    assert (found["hierarchical", "adjusted_rand"], found["most-frequent-sense", "adjusted_rand"]) == (1, 0)
    assert ("hierarchical", "unambiguous_whole") not in found.index
    assert "Words with only one sentence skipped: 1." in capsys.readouterr().err


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("sentence,word\nThe bank,bank", "no header with the columns sentence, word, sense"),
        ("sentence,word,sense\nThe bank,bank,1\nThe mud,bank,2", "line 3: the sentence doesn't have the word bank"),
        ("sentence,word,sense\nThe bank,,1", "line 2: the word is empty"),
        ("sentence,word,sense\nThe bank,bank,", "gives no sentence a sense"),
        ("sentence,word,sense\nThe bank,bank,1", "only one sentence for each word"),
    ],
)
def test_a_bad_table_is_refused_with_its_place(run, tmp_path, text, message):
    (tmp_path / "a.csv").write_text(text)
    with pytest.raises(sensecomp.InputError, match=message):
        run.evaluate(tmp_path / "a.csv")


def test_a_word_that_the_corpus_lacks_has_no_score(run):
    table = pd.DataFrame(labelled("quokka", "river", "money"), columns=["sentence", "word", "sense"])
    first = run.evaluate(table).iloc[0]
    assert pd.isna(first["value"]) and "1 of 1 targets lack a word" in first["status"]
