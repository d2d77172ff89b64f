"""The commands and the API, on the planted run."""

import csv
import json
import random
import shutil
import subprocess
from functools import partial

import numpy as np
import openpyxl
import pandas as pd
import pytest
from scipy.stats import spearmanr

import sensecomp
from planted import TOPICS, sentence
from sensecomp.files.plain import read_tsv
from sensecomp.induce.senses import Inventory
from sensecomp.store.names import SCORES, row_name
from workflow import SENSECOMP


@pytest.fixture(scope="module")
def folder(planted_run, tmp_path_factory):
    return shutil.copytree(planted_run[0], tmp_path_factory.mktemp("queries") / "copy")


@pytest.fixture(scope="module")
def run(folder):
    return sensecomp.load(folder / "results/planted")


def ask(folder, *arguments, succeeds=True):
    done = subprocess.run([SENSECOMP, *map(str, arguments)], cwd=folder, capture_output=True, text=True)
    assert (done.returncode == 0) == succeeds and "Traceback" not in done.stderr, done.stderr
    return done.stderr if not succeeds else json.loads(done.stdout) if "--json" in arguments else done.stdout


@pytest.mark.parametrize("model", [None, "hierarchical", "graph"])
def test_a_sentence_gets_a_sense_of_its_topic(run, model):
    rng, words = (
        random.Random(0),
        {topic: f"{TOPICS[topic][1]} {TOPICS[topic][2]} {TOPICS[topic][3]}" for topic in TOPICS},
    )
    assert run.senses("bank", model)["share"].sum() == pytest.approx(1, abs=0.01)
    for topic in ("river", "money"):
        found = run.disambiguate([sentence(topic, rng)[:-1] + " and the bank." for _ in range(5)], "bank", model)
        assert all(top[0][:-2] in words[topic].split() for top in found["top_words"])


def test_queries_give_what_the_workflow_gave(run, folder):
    for name, file in (("compounds", "compounds.tsv"), ("verbs", "verbs.csv")):
        theirs = [row for row in read_tsv(run.folder / "scores.tsv") if row["dataset"] == name]
        models = dict.fromkeys(row["model"] for row in theirs[:-1])
        ours = ask(folder, "evaluate", file, "--json", *(f"--model={model}" for model in models))
        assert tuple(ours[0])[: len(SCORES)] == SCORES and list(map(row_name, ours)) == list(map(row_name, theirs))
        assert ("status" in ours[0]) == any(not row["value"] for row in theirs)
        for column in ("value", "low", "high", "coverage"):
            assert [row[column] for row in ours] == [float(row[column]) if row[column] else None for row in theirs]
    predicted = {row_name(r): r for r in read_tsv(run.folder / "predictions.tsv") if (r["phrase1"], r["phrase2"]) == ("charge money", "accuse crime")}  # fmt: skip
    compared = {
        row_name(row): row["similarity"] for _, row in run.compare("charge the money", "Accuse crime").iterrows()
    }
    assert len(predicted) == 7 and all(
        compared[n] == pytest.approx(float(r["similarity"]), abs=1e-6) for n, r in predicted.items()
    )


def test_a_table_of_pairs_keeps_its_rows_and_its_text(folder, run):
    (folder / "pairs.csv").write_text(
        "Id;Phrase 1;Phrase 2;status\n007;muddy bank;wet shore;=1+1\n8;muddy bnak;wet shore;x\n9;;mud;\n"
    )
    ask(folder, "compare", "--pairs", "pairs.csv", "--out", "out.csv")
    good, unknown, empty = csv.DictReader((folder / "out.csv").read_text().splitlines())
    assert (good["Id"], good["status"], good["words1"], good["status_2"]) == ("007", "'=1+1", "muddy-j bank-n", "ok")
    assert (
        float(good["similarity"]) == pytest.approx(run.similarity("muddy bank", "wet shore"))
        and int(good["rarest_count"]) > 9
    )
    assert not unknown["similarity"] and "Did you mean bank-n" in unknown["status_2"] and not empty["similarity"]
    ask(folder, "compare", "--pairs", "pairs.csv", "--out", "out.xlsx")
    cells = openpyxl.load_workbook(folder / "out.xlsx").active[2]
    assert [(cell.value, cell.data_type) for cell in (cells[0], cells[3])] == [("007", "s"), ("=1+1", "s")]
    frame = run.compare_pairs(pd.DataFrame({"phrase1": ["mud", None], "phrase2": ["water", "mud"]}, index=[5, 3]))
    assert frame["similarity"].isna().to_dict() == {5: False, 3: True}


def test_every_way_in_reads_a_phrase_alike(folder, run):
    rows = ["charge the money\taccuse a thief\tV\t-1,5", "no muddy water\tmuddy water\t\t3", "the bank\tshore\tN\t6"]
    (folder / "shipped").write_text("\n".join(["# no header", *rows, "mud\tloan\tN\t1", "mud\twater\tN\t", ""]))
    compared = ask(folder, "compare", "--pairs", "shipped", "--out", "shipped.csv", "--json")
    assert [row["words1"] for row in compared[:3]] == ["charge-v money-n", "muddy-j water-n", "bank-n"]
    assert [row["status"] for row in compared[:3]] == ["ok", "left out 'no' in 'no muddy water'", "ok"]
    assert compared[0]["similarity"] == run.similarity("charge the money", "accuse a thief")
    assert list(run.compare_pairs(folder / "shipped")["similarity"]) == [row["similarity"] for row in compared]
    expected = spearmanr([row["similarity"] for row in compared[:4]], [-1.5, 3, 6, 1]).statistic
    for file in ("shipped", "shipped.csv"):
        score = ask(folder, "evaluate", file, "--json")[0]
        assert (score["value"], score["coverage"]) == (pytest.approx(expected, abs=1e-3), 0.75)


def test_the_user_chooses_among_columns(folder, run):
    (folder / "two.csv").write_text("w1,w2,up,down\nmud,water,3,1\nmud,loan,1,3\nloan,debt,4,0\nbat,tax,0,4\n")
    assert "--column rating=" in ask(folder, "evaluate", "two.csv", succeeds=False)
    up = ask(folder, "evaluate", "two.csv", "--column", "rating=up", "--json")[0]
    assert up["value"] > 0.5
    assert run.evaluate(folder / "two.csv", columns={"rating": 4})["value"][0] == pytest.approx(-up["value"])


def test_the_workflow_says_how_it_read_a_table(planted_run):
    folder, printed = planted_run
    said = ": Took phrase1 from 'phrase1', phrase2 from 'phrase2', rating from 'rating', rater from 'rater'."
    assert (
        f"verbs{said}" in printed and "Blank ratings skipped: 0" in (folder / "results/planted/report.html").read_text()
    )
    assert any(f"verbs.csv{said}" in log.read_text() for log in folder.glob("results/store/ratings/*.log"))


def test_a_hyphenated_word_is_found_in_its_sentence(run):
    row = run.disambiguate("The fish will cross the mud-bank near the shore.", "mud-bank")
    assert (row["word"], row["status"]) == ("bank-n", "partial word: mud-bank read as bank-n")


@pytest.mark.parametrize("missing", [np.nan, None, pd.NA])
def test_an_empty_cell_is_no_phrase(run, missing):
    for question in (run.vector, run.senses, run.concordance, run.neighbours, run.explain, run.compositionality):
        with pytest.raises(sensecomp.InputError, match="is not text"):
            question(missing)
    for question in (run.similarity, run.compare, run.disambiguate):
        for arguments in ((missing, "bank"), ("the bank", missing)):
            with pytest.raises(sensecomp.InputError, match="is not text"):
                question(*arguments)


def test_no_file_of_a_users_is_overwritten(folder):
    (folder / "in.csv").write_text("phrase1,phrase2\nmud,water\n")
    openpyxl.Workbook().save(folder / "mine.xlsx")
    assert "also the input" in ask(folder, "compare", "--pairs", "in.csv", "--out", "./in.csv", succeeds=False)
    assert "left alone" in ask(folder, "senses", "bank", "--out", "mine.xlsx", succeeds=False)
    assert "holds another run" in ask(folder, "build", "texts", "--run", "results/planted", succeeds=False)


def test_what_a_command_reads_is_not_replaced_under_any_name(folder):
    ask(folder, "senses", "bank", "--out", "words.csv")  # it has the command's own columns, and one called `word`
    cases = {
        "verbs.csv": ["evaluate", "verbs"],
        "results/planted/scores.tsv": ["evaluate", "verbs"],
        "words.csv": ["senses", "--words", "words.csv"],
    }
    for name, arguments in cases.items():
        before = (folder / name).read_bytes()
        assert "also the input" in ask(folder, *arguments, "--out", folder / name, succeeds=False)
        assert (folder / name).read_bytes() == before


@pytest.mark.parametrize(
    "arguments",
    [
        ["senses", "bank", "--out", "a.csv"],
        ["senses", "bank", "--dendrogram", "a.svg"],
        ["export", "--model", "static", "--out", "a.txt"],
    ],
)
def test_each_writer_replaces_another_file_only_by_force(folder, arguments):
    (out := folder / arguments[-1]).write_text("My notes\n")
    assert "--force" in ask(folder, *arguments, succeeds=False) and out.read_text() == "My notes\n"
    ask(folder, *arguments, "--force")
    assert "bank" in out.read_text()


def test_so_do_the_apis_writers(run, tmp_path):
    for name, write in (("a.png", partial(run.dendrogram, "bank")), ("a.bin", partial(run.export, words=["bank"]))):
        (tmp_path / name).write_text("My notes\n")
        with pytest.raises(sensecomp.InputError, match="force=True"):
            write(tmp_path / name)
        write(tmp_path / name, force=True)
        write(tmp_path / name)
        assert (tmp_path / name).stat().st_size > 1000


def test_neighbours_explanations_and_compounds(run, folder):
    assert {word[:-2] for word in run.neighbours("muddy bank", "dynamic activation=10 add", top=3)["word"]} < {
        *" ".join(TOPICS["river"]).split()
    }
    for model in (None, "dynamic", "M3"):
        bank = run.explain("loan bank", model).iloc[1]
        assert bank["activated"] < bank["count"] and bank["cosine_with_own"] < 1
        assert (
            all({*text[:-1].split()} & {*TOPICS["money"][1].split()} for text in bank["exemplars"])
            and bank["exemplars"]
        )
    (folder / "compounds.txt").write_text("Water bank\nloan mud\nunicorn bank\nbank\n")
    rows = ask(folder, "compositionality", "compounds.txt", "--json")
    assert rows[0]["phrase"] == "Water bank" and rows[0]["score"] > 0.5
    assert [(row["score"], row["status"][:7]) for row in rows[1:]] == [
        (None, "unseen "),
        (None, "unknown"),
        (None, "not a c"),
    ]


@pytest.mark.parametrize("name", ["vectors.txt", "vectors.bin", "vectors.bin.gz"])
def test_gensim_loads_the_export(gensim, run, tmp_path, name):
    run.export(tmp_path / name, words=["bank"])
    loaded = gensim("load", tmp_path / name, binary=".bin" in name)
    assert np.array_equal(loaded["bank-n#2"], run.sense_vectors("bank")[1])
    run.export(tmp_path / name, "static")
    assert np.array_equal(gensim("load", tmp_path / name, binary=".bin" in name)["mud-n"], run.vector("mud", "static"))


def test_a_users_function_is_scored(run):
    topic = {word: i for i, words in enumerate(TOPICS.values()) for word in words[1].split()}
    scores = run.evaluate("verbs", lambda phrase: np.eye(5)[topic[phrase.split()[-1]]])
    assert scores["value"][0] > 0.6 and scores["coverage"][0] == 1


def test_a_benchmark_whose_words_the_corpus_lacks_gets_no_score(run):
    known = [("mud", "water", 9), ("loan", "debt", 8), ("ball", "team", 7)]
    unknown = [(f"zork{letter}-n", "water", i % 3) for i, letter in enumerate("abcdefg")]
    scores = run.evaluate(pd.DataFrame(known + unknown, columns=["phrase1", "phrase2", "rating"]))
    assert np.isnan(scores[["value", "low", "high"]].to_numpy()).all() and list(scores["coverage"]) == [0.3, 0.3]
    assert scores["status"][0].startswith("no score: 7 of 10 pairs lack a word")


def test_new_senses_are_cached_apart_from_the_workflows_or_not_at_all(folder, monkeypatch):
    def refuse(*_, **__):
        raise PermissionError

    with monkeypatch.context() as read_only:
        read_only.setattr(Inventory, "save", refuse)
        first = sensecomp.load(folder).senses("umpire", "M1")
    assert not list(folder.glob("results/store/**/umpire*"))
    assert first.equals(sensecomp.load(folder).senses("umpire", "M1"))
    assert [path.parts[-4] for path in folder.glob("results/store/**/umpire*")] == ["asked"]


def test_a_word_seen_once_and_a_long_phrase(run):
    assert run.senses("zebra")[["sense", "share", "status"]].values.tolist() == [[1, 1, "too rare to have senses"]]
    rows = run.compare(" ".join(["bank water"] * 50), "zebra")
    assert np.isfinite(rows["similarity"].dropna()).all() and rows["rarest_count"][0] == 1


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["senses", "bank-j"], "Did you mean bank-n"),
        (["compare", "muddy bank", "wet shoer"], "unknown word: shoer. Did you mean shore-n"),
        (["senses", "bnak"], "Did you mean bank-n"),
        (["compare", "?!", "mud"], "no word in"),
        (["disambiguate", "The mud is wet", "bank"], "doesn't have the word bank"),
        (["neighbours", "mud", "--model", "M9"], "Choose from: single"),
        (["neighbours", "mud " * 101], "limit of 100 words"),
        (["evaluate", "gone.csv"], "no file gone.csv"),
        (["compositionality", "gone.txt"], "gone.txt: No such file"),
        (["senses", "bank", "--run", "texts"], "no finished run"),
        (["build", "*.doc"], "matches no file"),
    ],
)
def test_bad_input_is_explained(folder, arguments, message):
    assert message in ask(folder, *arguments, succeeds=False)


def test_a_bad_byte_names_the_option_to_set(tmp_path):
    (tmp_path / "a.txt").write_bytes(b"caf\x81 au lait")
    assert ask(tmp_path, "build", "a.txt", succeeds=False).endswith(
        "see byte 3. Name its encoding in --encoding, or leave it out.\n"
    )


def test_a_tagged_corpus_in_another_language(tmp_path):
    topics = [("Geld", "Kredit", "Zins", "Konto"), ("Park", "Baum", "Weg", "Rasen")]
    rng, lines = random.Random(0), []
    for i in range(400):
        a, b = rng.sample(topics[i % 2], 2)
        bank = ("Banken", "Bänke")[i % 2] if i % 3 else "Bank"
        words = [("Die", "der", "DET"), (bank, "Bank", "NOUN"), ("braucht", "brauchen", "VERB"), (a, a, "NOUN"), ("und", "und", "CCONJ"), (b, b, "NOUN"), (".", ".", "PUNCT")]  # fmt: skip
        lines += ["# newdoc", *(f"{n}\t" + "\t".join(word) + "\t_" * 6 for n, word in enumerate(words, 1)), ""]
    (tmp_path / "de.conllu").write_text("\n".join(lines), "utf-8")
    assert ask(tmp_path, "build", "de.conllu", "--model", "blank:de", "--run", "mine", "--json")["words"] == 2400
    run = sensecomp.load(tmp_path / "mine")
    park, money = run.disambiguate(
        ["Die Bänke braucht Baum und Weg.", "Die Banken braucht Geld und Zins."], "Bank", "M1"
    )["top_words"]
    assert park[0][:-2].title() in topics[1] and money[0][:-2].title() in topics[0]


def test_someone_elses_vectors_are_left_alone(run, tmp_path):
    (theirs := tmp_path / "mine.txt").write_text(text := "2 2\nlamp-n 0.1 0.2\nriver-n 0.3 0.4\n")
    with pytest.raises(sensecomp.InputError, match="left alone"):
        run.export(theirs, "static")
    assert theirs.read_text() == text
    for force in (True, False):  # the second replaces the first
        run.export(theirs, "static", force=force)
    assert theirs.read_text() != text
