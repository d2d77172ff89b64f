"""Expressions and senses as targets, and the commands that study them, on the planted run."""

import csv
import io
import json
import re
import shutil
import sys
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pyarrow.parquet as pq
import pytest

import sensecomp
from planted import topic_of
from sensecomp.cli.main import main
from sensecomp.induce.senses import Inventory
from sensecomp.query.targets import thin_evidence


@pytest.fixture(scope="module")
def run(planted_run, tmp_path_factory):
    """Its documents have their topic as a field, and the river's come first in time."""
    folder = shutil.copytree(planted_run[0], tmp_path_factory.mktemp("targets") / "copy")
    (path,) = folder.glob("results/store/**/documents-*/documents.parquet")
    table = pq.read_table(path)
    topics = [topic_of((folder / "texts" / file[-7:]).read_text()) for file in table["file"].to_pylist()]
    years = [str((1800 if topic == "river" else 1900) + i) for i, topic in enumerate(topics)]
    pq.write_table(table.append_column("topic", [topics]).append_column("year", [years]), path)
    return sensecomp.load(folder / "results/planted")


@pytest.fixture
def ask(run, monkeypatch, capsys, tmp_path):
    def printed(*arguments):
        monkeypatch.chdir(tmp_path)
        monkeypatch.setattr(sys, "argv", ["sensecomp", *arguments, "--run", str(run.folder)])
        monkeypatch.setattr("sensecomp.cli.main._spare_arrow_pandas", lambda: None)
        main()
        return capsys.readouterr().out

    return printed


def test_occurrences_are_the_same_in_every_form(run, ask, tmp_path):
    frame = run.occurrences("bank", where={"topic": "River", "year": range(1800, 1850)})
    texts = [(run.folder.parent.parent / f"texts/{i:03}.txt").read_text() for i in range(0, 50, 5)]
    assert len(frame) == sum(text.count("bank") for text in texts)
    assert all(row.left + row.match + row.right in texts[int(row.file[-7:-4]) // 5] for row in frame.itertuples())
    arguments = "occurrences", "bank", "--where", "topic=river", "--where", "year=..1849"
    assert ask(*arguments, "--out", "uses.tsv") == f"Wrote {len(frame)} rows to uses.tsv.\n"
    assert ask(*arguments) == (tmp_path / "uses.tsv").read_text()
    for other in (pd.read_csv(tmp_path / "uses.tsv", sep="\t"), pd.DataFrame(json.loads(ask(*arguments, "--json")))):
        assert list(other) == list(frame) and other[["left", "sense"]].values.tolist() == frame[["left", "sense"]].values.tolist()  # fmt: skip
    rows = run.senses("bank", where={"topic": "river", "year": "1800-1849"}).query("contexts > 0")
    assert dict(zip(rows["sense"], rows["contexts"])) == dict(frame["sense"].value_counts())
    assert dict(zip(rows["sense"], rows["documents"])) == dict(frame.groupby("sense")["document"].nunique())


def test_shares_and_shifts_by_a_field(run, ask, tmp_path):
    rows = pd.DataFrame(json.loads(ask("senses", "bank", "--by", "YEAR", "--bin", "100", "--plot", "a.png", "--json")))
    assert rows.equals(run.senses("bank", by="year", bin=100)) and (tmp_path / "a.png").stat().st_size
    assert list(rows["year"][:2]) == ["1800-1899", "1900-1999"]
    assert rows.groupby("sense")["share"].min().max() < 0.05, "no sense is of both the river and money"
    first, second = json.loads(ask("shifts", "umpire", "bank", "--by", "topic", "--json"))
    assert (first["word"], first["p_corrected"]) == ("bank-n", 0.001) and second["status"].startswith("not tested")
    assert len(run.shifts(by="topic", top=3)) == 3


def test_an_expression_has_senses_of_its_own(run):
    uses = run.occurrences("Water Bank")
    text = " ".join(file.read_text() for file in run.folder.parent.parent.glob("texts/*"))
    assert list(uses["match"]) == ["water bank"] * text.count("water bank")
    for model in (None, "hierarchical", "graph"):
        rows = run.senses("water bank", model, top=100)
        assert set(rows["word"]) == {"water bank"} and rows["count"][0] == len(uses) >= rows["contexts"].sum()
    row = run.disambiguate("The boat reached the muddy water bank near the bridge.", "water bank")
    assert (row["word"], row["count"]) == ("water bank", len(uses))
    assert np.array_equal(run.vector("water_bank#1"), run.vector("water bank#1"))


def test_a_sense_stands_for_a_word(run):
    uses = run.occurrences("bank")
    for sense, vector in enumerate(run.sense_vectors("bank"), 1):
        name, topic = f"bank-n#{sense}", uses["topic"][uses["sense"] == sense].mode()[0]
        assert run.occurrences(name).equals(uses[uses["sense"] == sense].reset_index(drop=True))
        assert list(run.senses(name)["sense"]) == [sense] == list({*run.concordance(name)["sense"]})
        assert set(run.sketch(name)["sense"]) == {sense}
        assert np.array_equal(run.sense_vectors(name), [vector])
        assert topic_of(" ".join(word[:-2] for word in run.neighbours(name)["word"])) == topic
        for phrase in (name, f"the dark {name}"):
            assert (run.similarity(phrase, "boat") > run.similarity(phrase, "loan")) == (topic == "river")
        assert run.explain(f"dark {name}")["sense"][1] == sense
    assert set(run.compare("bank#2", "mud")["words1"]) == {"bank-n#2"}
    assert len(run.neighbours("bank#2", "hierarchical")) == 10


def test_disambiguate_keeps_a_tables_other_columns(run, ask, tmp_path):
    (tmp_path / "a.csv").write_text(
        "Id;Sentence;Sense;Word\n007;The boat is near the muddy bank.;mine;bank\n8;No.;;bank\n"
    )
    ask("disambiguate", "a.csv", "--out", "b.csv")
    found, absent = csv.DictReader(io.StringIO((tmp_path / "b.csv").read_text()))
    assert (found["Id"], found["own_Sense"], found["word"], absent["Id"]) == ("007", "mine", "bank-n", "8")
    assert json.loads(ask("disambiguate", "a.csv", "bank", "--json"))[0]["sense"] == int(found["sense"])
    frame = run.disambiguate(pd.DataFrame({"n": [3], "sentence": [found["sentence"]]}, index=[9]), "bank")
    assert frame.loc[9, ["n", "sense"]].tolist() == [3, int(found["sense"])]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["occurrences", "bank#99"], "bank-n has no sense 99"),
        (["neighbours", "bank-n#0"], "numbered from 1"),
        (["senses", "loan mud"], "unseen expression: loan mud"),
        (["senses", "water bnak"], "Did you mean bank-n"),
        (["senses", "bank", "--plot", "a.png"], "--by"),
        (["senses", "bank", "--by", "topic", "--where", "topic=cave"], "no use of bank-n"),
        (["shifts", "--by", "topic", "--where", "topic=cave"], "only one group"),
        (["occurrences", "bank", "--where", "topic=sea"], "Choose from cave, court, money, river, sport"),
    ],
)
def test_bad_input_is_explained(ask, arguments, message):
    with pytest.raises(SystemExit, match=re.escape(message)):
        ask(*arguments)


@pytest.mark.parametrize(
    ("inducer", "sizes", "words", "doubt"),
    [
        ({"method": "distinct"}, [100], 7_000_000, ""),
        ({"method": "distinct"}, [99], 10**8, "few uses"),
        ({"method": "distinct"}, [5000], 10**6, "a small corpus"),
        ({"method": "distinct"}, [30, 20], 10**6, ""),
        ({"method": "distinct", "exactly": 1}, [50], 10**6, ""),
        ({"method": "distinct"}, [11], 10**6, "too rare to have senses"),
        ({"method": "contextual"}, [30], 10**6, ""),
        ({"method": "contextual"}, [29], 10**8, "few uses"),
        ({"method": "embedded"}, [20], 10**6, ""),
        ({"method": {"file": "mine.py"}}, [20], 10**6, ""),
    ],
)
def test_one_sense_is_in_doubt_only_where_the_evidence_is_thin(inducer, sizes, words, doubt):
    space = SimpleNamespace(corpus=SimpleNamespace(vocabulary=SimpleNamespace(counts=np.array([words]))))
    inventory = Inventory(space, inducer | {"min_contexts": 12})
    assert thin_evidence(SimpleNamespace(sizes=np.array(sizes)), inventory).partition(",")[0] == doubt
