import re
from collections import Counter, defaultdict

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import v_measure_score

from annotate.test_tagger import RULES, taught
from sensecomp.annotate.distil import distil
from sensecomp.annotate.instances import annotate_instances
from sensecomp.benchmarks.instances import (
    read_dwug,
    read_key,
    read_semcor,
    read_semeval2007,
    read_semeval2010,
    read_senseval2,
)
from sensecomp.corpus.occurrences import Occurrences
from sensecomp.corpus.text import load_text, save_text
from sensecomp.evaluate.senses import Word, change_correlation, score_words
from tiny import make_corpus


def score(instances, answer):
    words = defaultdict(list)
    for instance in instances:
        words[instance.target].append((instance.sense, answer(instance), instance.tested))
    scored = [Word(gold, answers, np.array(tested)) for gold, answers, tested in (zip(*w) for w in words.values())]
    return {metric: values[0] for metric, values in score_words(scored, np.ones((1, len(words)))).items()}


@pytest.mark.parametrize("seed", range(5))
def test_v_measure_is_scikit_learns_and_a_resample_repeats_words(seed):
    rng = np.random.default_rng(seed)
    words = [Word(rng.integers(3, size=n), rng.integers(4, size=n), rng.random((n, 5)) < 0.3) for n in (20, 50, 35)]
    resampled, repeated = (
        score_words(words, np.array([[2.0, 0, 1]])),
        score_words([words[i] for i in (0, 0, 2)], np.ones((1, 3))),
    )
    np.testing.assert_allclose(list(resampled.values()), list(repeated.values()))
    expected = np.average([v_measure_score(word.gold, word.answers) for word in words], weights=[40, 0, 35])
    assert resampled["v_measure"][0] == pytest.approx(expected)


def test_one_cluster_has_a_v_measure_of_0_even_if_the_word_has_one_sense():
    assert score_words([Word(list("aaa"), [0, 0, 0], np.ones((3, 1), bool))], np.ones((1, 1)))["v_measure"] == [0]


def test_a_small_case_worked_by_hand():
    tested = np.array([[0, 0, 1, 0, 1, 1]], bool).T
    scores = score_words([Word(list("aaabbb"), list("xxxyxz"), tested)], np.ones((1, 1)))
    assert scores["paired_f"][0] == pytest.approx(2 * 3 / ((6 + 1 + 1) + (3 + 3)))
    assert scores["supervised_recall"][0] == pytest.approx(1 / 3)
    assert scores["clusters"][0] == 3


@pytest.mark.parametrize(
    ("system", "expected"),
    [
        ("one", ["0.000", "0.000", "0.6342955348", ".570", ".587", ".532"]),
        ("each", [".317", ".358", "0.0009905538", ".001", "0.000", "0.000"]),
        ("380-408*", [".090", ".114", "0.4105270092", ".371", ".605", ".547"]),
        ("302-108*", [".162", ".167", ".267", ".244", ".583", ".536"]),
        ("402-186*", [".157", ".180"]),
    ],
)
def test_the_known_answers_of_semeval2010(fetched, system, expected):
    keys = fetched("semeval2010-keys")
    instances = list(read_semeval2010(fetched("semeval2010-test"), keys, classes="nv"))
    nouns = [instance for instance in instances if instance.target.endswith("-n")]
    assert (len(instances), len(nouns)) == (8915, 5285)
    answers = {
        "one": {instance.id: "1" for instance in instances},
        "each": {instance.id: instance.id for instance in instances},
    }.get(system)
    if answers is None:
        answers = {key[1]: label for key, label in read_key(next(keys.rglob(system))).items()}
    both = [score(part, lambda instance: answers.get(instance.id, "")) for part in (instances, nouns)]
    found = [scores[metric] for metric in ("v_measure", "paired_f", "supervised_recall") for scores in both]
    for value, known in zip(found, expected):
        assert value == pytest.approx(float(known), abs=0.6 * 10 ** -len(known.split(".")[1]))
    assert score(nouns, lambda instance: instance.sense)["clusters"] == pytest.approx(4.46)


def test_semeval2007(fetched):
    nouns = list(read_semeval2007(fetched("semeval2007"), classes="n", seed=0))
    assert (len(nouns), len({instance.target for instance in nouns})) == (2559, 35)
    assert all(sum(instance.tested) == 1 for instance in nouns)
    assert score(nouns, lambda _: 0)["supervised_recall"] == pytest.approx(0.82, abs=0.01)


def test_a_marked_head_is_found_in_its_own_sentence(tmp_path):
    tokens = "The file will walk . The tap will tap -LRB- zorks -RRB- . The tap will file ."
    words = [f"<wf>{token}</wf>" for token in tokens.split()]
    words[8] = f"<head> {words[8]}</head>"
    instance = f'<instance id="i"><answer senseid="s"/><context>{" ".join(words)}</context></instance>'
    folder = tmp_path / "lib/nltk_data/corpora/senseval"
    folder.mkdir(parents=True)
    (folder / "tap.pos").write_text(f'<corpus><lexelt item="tap-v">{instance * 10}</lexelt></corpus>')
    instances = list(read_senseval2(tmp_path, classes="v", seed=0))
    assert instances[0][1:5] == (
        "tap-v",
        "s",
        ("The file will walk .", "The tap will tap ( zorks ) .", "The tap will file ."),
        3,
    )
    assert set(Counter(instance.tested.index(True) for instance in instances).values()) == {2}

    vocabulary = make_corpus(tmp_path, [["tap-v tap-n file-n walk-v"]]).vocabulary
    texts = [instances[0].text, ("", "The walk will file. The tap will walk.", "")]
    text, positions = annotate_instances(
        texts, ["tap-v", "tap-n"], [3, 0], distil(taught(0, 400), RULES, 0), vocabulary
    )
    assert text.sentences.tolist() == [0, 4, 9, 13, 13, 21, 21]
    assert text.documents.tolist() == [0, 13, 21]
    assert positions.tolist() == [7, 18]
    assert text.words[[7, 8, 18]].tolist() == [vocabulary.find("tap-v"), len(vocabulary), vocabulary.find("tap-n")]
    save_text(text, positions, tmp_path)
    assert list(Occurrences([load_text(tmp_path)]).lines()) == [
        ("The tap will ", "tap", " ( zorks ) ."),
        ("The walk will file. The ", "tap", " will walk."),
    ]


def test_the_shares_of_words_kept_whole_and_split():
    cases = [("aaaa", "xxxx"), ("aaaa", "xxxy"), ("aaaa", "yyyy"), ("aabb", "xxyy"), ("aabb", "xxxx")]
    words = [Word(list(gold), list(answers), np.ones((4, 1), bool)) for gold, answers in cases]
    scores = score_words(words, np.array([[1.0, 1, 1, 1, 1], [0, 1, 4, 0, 0]]))
    assert scores["unambiguous_whole"] == pytest.approx([2 / 3, 4 / 5])
    assert list(scores["ambiguous_split"]) == list(scores["ambiguous_rand"]) == [0.5, 0.5]
    assert scores["adjusted_rand"][0] == pytest.approx(3 / 5) and "calibration_error" not in scores
    assert scores["geometric_mean"] ** 2 == pytest.approx(scores["v_measure"] * scores["paired_f"])


def test_calibration_is_good_if_senses_are_drawn_by_the_chances_and_bad_if_those_are_sharpened():
    rng = np.random.default_rng(0)
    chances = rng.dirichlet([1, 1, 1], 5000)
    gold, tested = (rng.random((5000, 1)) > chances.cumsum(axis=1)).sum(axis=1), np.ones((5000, 1), bool)
    doubled = np.hstack([chances * 0.9, chances * 0.1])  # two clusters for each sense
    errors = [
        score_words([Word(gold, given.argmax(axis=1), tested, given)], np.ones((1, 1)))["calibration_error"][0]
        for given in (chances, doubled, np.eye(3)[chances.argmax(axis=1)])
    ]
    assert errors[0] < 0.02 and errors[1] == pytest.approx(errors[0]) and errors[2] == pytest.approx(7 / 18, abs=0.02)


def test_dwugs_own_clusters_give_its_own_ranking_of_change(fetched):
    uses = pd.DataFrame(read_dwug(fetched("dwug-en"), classes="nv", seed=0))
    assert (len(uses), uses["target"].nunique()) == (8835, 46)
    words = uses.groupby("target").agg(list)
    gold = [Word(senses, senses, np.zeros(0)) for senses in words["sense"]]
    assert change_correlation(gold, words["later"], words["change"].str[0], np.ones((1, 46))) == pytest.approx(1)
    found = [re.findall(r"\w+", use.text[1].lower())[use.place][:3] == use.target[:3] for use in uses.itertuples()]
    assert np.mean(found) > 0.99


def test_semcor_gives_frequent_words_in_their_sentences_less_those_of_the_tests(tmp_path):
    def token(text, gap="SPACE", lemma=""):
        labels = f'lemma="{lemma}" pos="NOUN" sense="/dictionary/sense/{lemma}.001"' * bool(lemma)
        return f'<word text="{text}" {labels} break_level="{gap}_BREAK"/>'

    nouns = [token("cats", lemma="cat"), token("bags", lemma="bag"), token("air", lemma="air")]
    body = "".join([token("Two", "SENTENCE"), *nouns, token(".", "NO")]) * 120 + token("owl", "PARAGRAPH", "owl")
    key = "data/semeval-datasets/s10/evaluation/unsup_eval/keys/all.key"
    for name, content in {"semcor/a.xml": f"<d>{body}</d>", key: "air.n 1 x", "dwug_en/data/bag_nn/x": ""}.items():
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text(content)
    found = list(read_semcor(tmp_path, tmp_path, tmp_path, classes="n", seed=0))
    one = "Two cats bags air."
    assert len(found) == 100 and {use.target for use in found} == {"cat-n"}
    assert found[50][2:5] == ("cat.001", (f"{one} {one}", one, f"{one} {one}"), 1)
