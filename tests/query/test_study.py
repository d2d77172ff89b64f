"""A planted corpus in which ten words each have two senses, whose shares in each period are known."""

from types import SimpleNamespace

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from sensecomp.annotate.phrases import PhraseReader
from sensecomp.corpus.documents import TABLE, Documents
from sensecomp.evaluate import shifts
from sensecomp.query import study, words
from sensecomp.query.groups import NONE, group_documents
from sensecomp.query.stored import StoredRun
from sensecomp.query.targets import read_target
from tiny import make_corpus, make_inventory, make_space

WORDS = [f"w{letter}-n" for letter in "abcdefghij"]
YEARS = np.repeat(np.arange(1800, 2000, 5), 12)  # of the documents


def planted_share(word, year):
    """Of the sense that goes with `red`. Only the first word's changes."""
    return 0.1 + 0.004 * (year - 1800) if word == WORDS[0] else 0.25 + 0.05 * WORDS.index(word)


@pytest.fixture(scope="module")
def planted(tmp_path_factory):
    """Uses cluster: each document has shares of its own around its year's, and a length of its own."""
    rng, folder, texts = np.random.default_rng(0), tmp_path_factory.mktemp("study"), []
    for year in YEARS:
        texts.append([])
        for word in WORDS:
            own = rng.beta(2 * planted_share(word, year), 2 - 2 * planted_share(word, year))
            for topic in np.where(rng.random(rng.integers(1, 9)) < own, "red", "blue"):
                texts[-1].append(" ".join([word, *(f"{topic}{c}-n" for c in rng.choice([*"abcdef"], 3))]))
    ids = [f"d{i}" for i in range(len(YEARS))]
    genres = [("novel", "speech", None)[i % 3] for i in range(len(YEARS))]
    return run_of(folder, texts, {"document": ids, "file": ids, "year": YEARS.astype(str), "genre": genres})


def run_of(folder, texts, documents, **more):
    pq.write_table(pa.table(documents), folder / TABLE)
    run, corpus = object.__new__(StoredRun), make_corpus(folder, texts, shards=2, **more)
    run.corpus, run.vocabulary, run.documents = corpus, corpus.vocabulary, Documents(folder)
    run.reader = PhraseReader(corpus, folder, 1, {})
    inventory = make_inventory(make_space(folder, corpus), "hierarchical", max_contexts=100)
    return SimpleNamespace(run=run, inventory=inventory, texts=texts)


def shares(planted, word, by, **more):
    groups = group_documents(planted.run.documents, by, **more)
    return study.shares(planted.run, read_target(planted.run, word, planted.inventory), groups), groups


def test_known_shares_are_within_their_intervals_at_the_stated_rate(planted):
    within, widths = [], []
    for word in WORDS:
        for row in shares(planted, word, "year", width=1)[0]:
            if row["top_words"][0].startswith("red"):
                within.append(row["low"] <= planted_share(word, int(row["year"])) <= row["high"])
                widths.append(row["high"] - row["low"])
    assert len(within) == 400 and 0.925 < np.mean(within) < 0.985 and np.mean(widths) < 0.5


def test_the_planted_shift_is_found_and_no_other(planted):
    groups = group_documents(planted.run.documents, "year")
    first, *rest, unknown = study.shifts(planted.run, ["zzz-n", *WORDS[::-1]], planted.inventory, groups)
    assert (first["word"], first["p_corrected"], first["status"]) == (WORDS[0], 0.001, "ok")
    early, late = ("lowest", "highest") if first["top_words"][0].startswith("red") else ("highest", "lowest")
    assert first[early] < "1840" and first[late] > "1950"
    assert all(row["status"] == "within chance" and row["shift"] < first["shift"] / 5 for row in rest)
    assert unknown["p"] is None and unknown["status"].startswith("unknown word")


def test_shuffled_groups_give_shifts_at_no_more_than_the_stated_rate(planted, monkeypatch):
    monkeypatch.setattr(shifts, "PERMUTATIONS", 39)
    groups, rng, found = group_documents(planted.run.documents, "year", width=50), np.random.default_rng(0), []
    for _ in range(100):
        shuffled = groups._replace(of_document=rng.permutation(groups.of_document))
        found.append(study.shifts(planted.run, WORDS, planted.inventory, shuffled))
    assert sum(any(row["status"] == "ok" for row in rows) for rows in found) <= 10  # 5 are expected, give or take 2.2
    assert 0.02 < np.mean([row["p"] <= 0.05 for rows in found for row in rows]) < 0.08


def test_every_use_is_traced_to_its_document_and_counted_in_its_group(planted):
    uses = list(study.occurrences(planted.run, read_target(planted.run, "wb-n", planted.inventory)))
    uses = [dict(zip(study.occurrence_columns(planted.run), use)) for use in uses]
    assert [(use["document"], use["left"] + use["match"] + use["right"]) for use in uses] == [
        (f"d{i}", text.replace("-n", "")) for i, texts in enumerate(planted.texts) for text in texts if "wb-n" in text
    ]
    rows = shares(planted, "wb-n", "genre")[0]
    assert [(row["genre"], row["status"]) for row in rows[:3]] == [
        ("novel", "ok"),
        ("speech", "ok"),
        (NONE, "no genre"),
    ]
    for row in rows:
        mine = [use["document"] for use in uses if (use["genre"] or NONE, use["sense"]) == (row["genre"], row["sense"])]
        target = read_target(planted.run, f"wb-n#{row['sense']}", planted.inventory)
        assert (row["count"], row["documents"]) == (len(mine), len(set(mine)))
        assert [use[0] for use in study.occurrences(planted.run, target, [("genre", row["genre"])])] == mine


def test_the_turns_of_a_document_are_no_independent_evidence(tmp_path):
    """Four talks, each on one topic. Two are in the north, and in each Ann and Bo speak in turn."""
    rng = np.random.default_rng(0)
    texts = [
        [" ".join(["wa-n", *(f"{topic}{c}-n" for c in rng.choice([*"abcdef"], 3))]) for _ in range(40)]
        for topic in ("red", "red", "blue", "blue")
    ]
    fields = {"place": np.repeat(["north", "south"], 80), "speaker": ["Ann", "Bo"] * 80}
    ids = np.repeat([*"abcd"], 40)
    talks = run_of(tmp_path, texts, {"document": ids, "file": ids, **fields}, each_a_turn=True)
    north = shares(talks, "wa-n", "place")[0][0]
    assert north["status"] == "only 2 documents" and north["high"] - north["low"] > 0.5
    assert [(row["count"], row["documents"]) for row in shares(talks, "wa-n", "speaker")[0]] == [(40, 2)] * 4
    (shift,) = study.shifts(talks.run, ["wa-n"], talks.inventory, group_documents(talks.run.documents, "place"))
    assert shift["documents"] == 4 and shift["p"] > 0.25
    uses = study.occurrences(talks.run, read_target(talks.run, "wa-n", talks.inventory), [("speaker", "Bo")])
    assert ["".join(use[4:7]) for use in uses] == [text.replace("-n", "") for talk in texts for text in talk[1::2]]


def test_a_words_only_sense_has_no_doubt_in_its_share(planted):
    inventory = make_inventory(planted.inventory.space, "hierarchical", min_contexts=10**6)
    target, groups = read_target(planted.run, "wa-n", inventory), group_documents(planted.run.documents, "genre")
    assert {(row["share"], row["low"], row["high"]) for row in study.shares(planted.run, target, groups)} == {(1, 1, 1)}


@pytest.mark.parametrize(("others", "statuses"), [(60, ["ok", "mostly from one document"]), (0, ["ok", "ok"])])
def test_a_sense_of_one_document_says_so_unless_the_whole_word_is(tmp_path, others, statuses):
    rng = np.random.default_rng(0)
    red, blue = (
        [" ".join(["wa-n", *(f"{topic}{c}-n" for c in rng.choice([*"abcdef"], 3))]) for _ in range(uses)]
        for topic, uses in (("red", 60), ("blue", 30))
    )
    texts = [blue + red[others:], *([text] for text in red[:others]), ["other-n"]]
    ids = list(map(str, range(len(texts))))
    made = run_of(tmp_path, texts, {"document": ids, "file": ids})
    made.run.senses_of = lambda *_: made.inventory
    assert [row["status"] for row in words.senses(made.run, ["wa-n"])] == statuses


def test_time_gets_lines_with_bands_and_other_fields_bars(planted):
    rows, groups = shares(planted, WORDS[0], "year")
    (axes,) = study.plot(rows, groups).axes
    assert [len(each.get_paths()) for each in axes.collections] == [1, 0, 1, 0]  # each sense's band, and lines
    assert [*axes.lines[0].get_ydata()] == [row["share"] for row in rows[:10]]
    rows[1]["status"] = "one document"
    band, lines = study.plot(rows, groups).axes[0].collections[:2]
    assert [[*line[:, 1]] for line in lines.get_segments()] == [[row["low"], row["high"]] for row in rows[:2]]
    assert band.get_paths()[-1].vertices[:, 0].min() == groups.times[rows[2]["year"]]
    rows, groups = shares(planted, WORDS[0], "genre")
    assert [bar.get_width() for bar in study.plot(rows, groups).axes[0].patches] == [row["share"] for row in rows]
