import random

import pytest

from sensecomp.annotate import clean as cleaning
from sensecomp.annotate.clean import clean
from sensecomp.annotate.paragraphs import LONGEST, read_shard, sample_paragraphs, wrap
from sensecomp.errors import InputError
from sensecomp.files.plain import read_json
from tiny import new_folder

WIKI = """<doc id="1" title="Ant">
Ant

An ant has formula_12 legs.<br>It is small.
If a < b, see codice_3 there.
</doc>
<doc id="2" title="Category:Ants">
Category:Ants

All about ants.
</doc>
<doc id="3" title="Alien: Return">
Alien: Return

A film.
</doc>
"""
TRANSCRIPT = """<transcripts><title>No</title><content><![CDATA[<p>PRIME MINISTER:</p>
<p>I';ve met the Prime Minister, and</p><p>he <b>agr</b>ees. McGRATH: Why?</p>
<p><strong>JOURNALIST: </strong><br />Q&amp;A with the USA today.</p>]]></content></transcripts>"""
TEI = """<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><p>Header</p></teiHeader><text><body><head>One</head>
<p>It <hi>was</hi>
 late<!-- note -->.<pb/> So <quote><p>be it</p></quote>.</p></body></text></TEI>"""


def cleaned(tmp_path, *texts, format="text", **options):
    folder = new_folder(tmp_path)
    files = [folder / f"{i}.txt" for i in range(len(texts))]
    for file, text in zip(files, texts):
        file.write_bytes(text if isinstance(text, bytes) else text.encode())
    clean(files, folder, name="test", format=format, **options)
    return read_shard([folder], 0, 1)["text"].to_pylist(), read_json(folder / "cleaning.json"), folder


def test_wikipedia_loses_its_noise_and_says_so(tmp_path):
    text, report, _ = cleaned(tmp_path, WIKI, format="wikiextractor", noise=["non_articles", "markup", "placeholders"])
    assert text == ["An ant has legs. It is small.", "If a < b, see there.", "A film."]
    assert (report["documents"], report["words"]) == (2, 15)
    assert report["lost"]["non_articles"] == {"cases": 1, "words": 3}
    assert report["lost"]["placeholders"] == {"cases": 2, "words": 2}


def test_transcripts_lose_labels_duplicates_and_empty_files(tmp_path):
    noise = ["broken_apostrophes", "speaker_labels", "broken_lines", "duplicates"]
    text, report, _ = cleaned(tmp_path, TRANSCRIPT, "", TRANSCRIPT, format="transcripts", noise=noise, built_in=True)
    assert text == ["I've met the Prime Minister, and he agrees.", "Why?", "Q&A with the USA today."]
    assert [report["lost"][cause]["cases"] for cause in ("speaker_labels", "duplicates", "empty")] == [6, 1, 1]


@pytest.mark.parametrize(
    ("raw", "options", "expected"),
    [
        (TEI, {"format": "tei"}, ["It was late. So be it."]),
        ("<CHAPTER ID=1>\nIt' s so.\n<P>\nMembers' say.\n", {"format": "europarl", "noise": ["split_clitics"]}, ["It's so.", "Members' say."]),
        ("  One\n  line.\n  \n Two.", {}, ["One line.", "Two."]),
        (b"\xef\xbb\xbfOne\r\nline.\r\n\r\nTwo\xc2\xa0words.", {}, ["One line.", "Two words."]),
        ("Additional File 7 A table Click here for\n  additional data file Click here for file", {"noise": ["link_labels"]}, ["A table"]),
        ("One\nTwo", {"format": "lines"}, ["One", "Two"]),
        (b"caf\xe9", {"encoding": "latin-1"}, ["café"]),
        ("The/at 1/2/cd ./.", {"noise": ["slash_tags"]}, ["The 1/2 ."]),
    ],
)  # fmt: skip
def test_formats(tmp_path, raw, options, expected):
    assert cleaned(tmp_path, raw, **options)[0] == expected


@pytest.mark.parametrize(
    ("raw", "format", "message"),
    [
        (b"good text\n" * 2000 + b"caf\xe9 x", "text", r"0\.txt is not utf-8 text: see byte 20003.*corpus\.encoding"),
        (b"a\0b", "text", r"0\.txt has NUL bytes"),
        (b"<TEI>\n<body></TEI>", "tei", r"0\.txt: it is not well-formed XML.*line 2"),
    ],
    ids=["encoding", "binary", "xml"],
)
def test_bad_files_are_named(tmp_path, raw, format, message):
    with pytest.raises(InputError, match=message):
        cleaned(tmp_path, raw, format=format, encoding="utf-8")


@pytest.mark.parametrize("seed", range(5))
def test_wrapping_keeps_every_character(seed):
    rng = random.Random(seed)
    paragraph = " ".join("x" * rng.choice([3, 9, 700, 6000]) + rng.choice(["", "", "."]) for _ in range(60))
    pieces = list(wrap(paragraph))
    assert all(0 < len(piece) <= LONGEST and piece == piece.strip() for piece in pieces)
    assert "".join(pieces).replace(" ", "") == paragraph.replace(" ", "")


def test_a_larger_sample_holds_a_smaller_one(tmp_path):
    texts = [f"Document {i}." for i in range(300)]
    small, large, other = (
        set(cleaned(tmp_path, *texts, sample=s, seed=seed)[0]) for s, seed in [(0.1, 0), (0.3, 0), (0.3, 1)]
    )
    assert small < large != other
    assert 60 < len(large) < 120


def test_shards_divide_the_documents_in_order(tmp_path, monkeypatch):
    monkeypatch.setattr(cleaning, "BLOCK", 50)
    text, _, folder = cleaned(tmp_path, *(f"Document {i}.\n\nIts end." for i in range(20)))
    for count in (3, 40):
        shards = [read_shard([folder], shard, count) for shard in range(count)]
        assert [paragraph for shard in shards for paragraph in shard["text"].to_pylist()] == text
        assert all(shard["starts_document"][0].as_py() for shard in shards if len(shard))
    assert sorted(sample_paragraphs([folder], 1000, 0)["text"].to_pylist()) == sorted(set(text))
