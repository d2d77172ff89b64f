"""The files that users bring."""

import bz2
import csv
import gzip
import io
import json
import lzma
import random
import tarfile
import textwrap
import zipfile
from xml.sax.saxutils import escape

import numpy as np
import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
import zstandard

from sensecomp.annotate.clean import clean
from sensecomp.annotate.own_tags import annotate
from sensecomp.annotate.paragraphs import read_shard, sample_paragraphs
from sensecomp.annotate.sentences import find_sentences
from sensecomp.annotate.spellings import spelling_variants
from sensecomp.annotate.tokens import SCHEMA, as_annotation
from sensecomp.errors import InputError
from tiny import new_folder

DOCUMENTS = [
    ["The café by the river bank sells tea & cake to all who walk in from the rain.", "It shuts at six."],
    ["A bank lends money to the people who least need it, and to no one else at all."],
    ["Bats hunt moths at dusk, when the light is low and the air is still warm.", "They sleep by day."],
]


def zipped(files):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def tarred(files):
    with tarfile.open(fileobj=(buffer := io.BytesIO()), mode="w") as archive:
        for name, data in files.items():
            (entry := tarfile.TarInfo(name)).size = len(data)
            archive.addfile(entry, io.BytesIO(data))
    return buffer.getvalue()


def parquet(**columns):
    pq.write_table(pa.table(columns), buffer := io.BytesIO())
    return buffer.getvalue()


def table(separator):
    csv.writer(buffer := io.StringIO(), delimiter=separator).writerows([["id", "Text"], *enumerate(ROWS), []])
    return buffer.getvalue()


def workbook():
    book = openpyxl.Workbook()
    book.active.append(["About this corpus"])
    sheet = book.create_sheet()
    for row in [["Letters"], [], ["id", "text"], *enumerate(ROWS)]:
        sheet.append(row)
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()


ROWS = ["\n".join(document) for document in DOCUMENTS]
TEXTS = {f"{i}.txt": "\n\n".join(document).encode() for i, document in enumerate(DOCUMENTS)}
JSONL = "".join(json.dumps({"title": "T", "Text": "T\n\n" + "\n".join(d)}) + "\r\n\n" for d in DOCUMENTS).encode()
PARQUET = parquet(id=[1, 2, 3, 4], text=[*("\n\n".join(document) for document in DOCUMENTS), None])
WIKI = "".join(
    '<doc id="1" title="A &amp; B">\nA & B\n\n' + escape("\n".join(d)) + "\n</doc>\n" for d in DOCUMENTS
).encode()
BODIES = ("".join(f"<p>{escape(paragraph)}</p>\n" for paragraph in document) for document in DOCUMENTS)
TEI = f'<?xml version="1.0" encoding="UTF-8"?>\n<teiCorpus>{"".join(f"<TEI><body>{b}</body></TEI>" for b in BODIES)}</teiCorpus>'.encode()  # fmt: skip
UNTAGGED = {
    "text": TEXTS,
    "wrapped": {f"{i}": "\n\n".join(textwrap.fill(p, 30) for p in d).encode() for i, d in enumerate(DOCUMENTS)},
    "a paragraph a line": {f"{i}.TXT": "\r\n".join(d).encode("utf-8-sig") for i, d in enumerate(DOCUMENTS)},
    "jsonl": {"a.jsonl": JSONL},
    "jsonl without a suffix": {"wiki_00": JSONL},
    "parquet": {"a.parquet": PARQUET},
    "wikiextractor": {"wiki_00": WIKI},
    "tei": {"a.xml": TEI},
    "markdown": {name.replace("txt", "md"): text for name, text in TEXTS.items()},
    "json": {"a.json": json.dumps([{"id": i, "text": text} for i, text in enumerate(ROWS)], indent=1).encode()},
    "json strings": {"a.json": json.dumps(ROWS).encode()},
    "a json file each": {f"{i}.json": json.dumps({"text": text}, indent=1).encode() for i, text in enumerate(ROWS)},
    "csv": {"a.csv": table(",").encode()},
    "csv from a German Excel": {"a.csv": ("sep=;\r\n" + table(";")).encode("cp1252")},
    "Excel's Unicode text": {"a.txt": table("\t").encode("utf-16")},
    "xlsx": {"a.xlsx": workbook()},
    "xlsx in a zip": {"a.zip": zipped({"a.xlsx": workbook()})},
    "three encodings": {
        name: text.decode().encode(e) for (name, text), e in zip(TEXTS.items(), ["cp1252", "utf-16", "utf-8"])
    },
    "gz in two parts": {"a.jsonl.gz": gzip.compress(JSONL[:50]) + gzip.compress(JSONL[50:])},
    "bz2": {"wiki_00.bz2": bz2.compress(WIKI)},
    "xz": {"a.xml.xz": lzma.compress(TEI)},
    "zst in two frames": {"a.jsonl.zst": zstandard.compress(JSONL[:50]) + zstandard.compress(JSONL[50:])},
    "zip": {"a.ZIP": zipped({**TEXTS, "__MACOSX/._0.txt": b"\0", "x/.DS_Store": b"\0"})},
    "tar": {"a.tar": tarred({f"./{name}": data for name, data in TEXTS.items()})},
    "tgz": {"a.tgz": gzip.compress(tarred(TEXTS))},
    "nested": {"a.tar.zst": zstandard.compress(tarred({"b.zip": zipped({"c.parquet": PARQUET})}))},
    "gz in a tar": {"a.tar": tarred({"a.jsonl.gz": gzip.compress(JSONL)})},
}
UKWAC = """<text id="ukwac:http://example.org/a?b=1&c">
<s>
Zoë\tNP\t<unknown>
was\tVBD\tbe
filing\tVVG\tfile
20\tCD\t@card@
<\tSYM\t<
nails\tNNS\tnail
.\tSENT\t.
Ouch\tUH\touch
</text>
</s>
<text id="ukwac:2">
<s>
Quickly\tRB\tquickly
red\tJJ\tred
</s>
</text>
"""
PARSED = "".join("{0}\t{2}\t{1}\t1\t0\tROOT\n".format(*line.split("\t")) if "\t" in line else line + "\n" for line in UKWAC.splitlines())  # fmt: skip
SKETCH = "".join(line + ("-x\n" if "\t" in line else "\n") for line in UKWAC.replace("text", "doc").splitlines())
WORDS = [
    ("Zoë", "NP0", "zoë", "SUBST", "PROPN"), ("was", "VBD", "be", "VERB", "VERB"), ("filing", "VVG-NN1", "file", "VERB", "VERB"),
    ("20", "CRD", "20", "ADJ", "NUM"), ("nails", "NN2", "nail", "SUBST", "NOUN"), (".", "PUN", ".", "", "PUNCT"), ("Ouch", "ITJ", "ouch", "INTERJ", "INTJ"),
    ("Quickly", "AV0", "quickly", "ADV", "ADV"), ("red", "AJ0", "red", "ADJ", "ADJ"),
]  # fmt: skip
W = [f'<w c5="{c5}" hw="{lemma}" pos="{pos}">{form} </w>' if pos else "<c>. </c>" for form, c5, lemma, pos, _ in WORDS]
BNC = f"""<bncDoc xml:id="A00"><teiHeader><title>Not this</title></teiHeader><!-- a comment --><wtext><p>
<s n="1">{W[0]}<mw>{W[1]}<corr>{W[2]}</corr></mw><unclear/><gap/><hi>{"".join(W[3:7])}</hi></s></p><s n="2">{W[7]}{W[8]}</s></wtext></bncDoc>"""  # fmt: skip
C = [f"{i % 7 + 1}\t{form}\t{lemma}\t{upos}\t_\t_\t0\tdep\t_\t_\n" for i, (form, _, lemma, _, upos) in enumerate(WORDS)]
CONLLU = "# newdoc\n1-2\tZoëwas" + "\t_" * 8 + "\n" + "".join(C[:7]) + "7.1\tgone\tgo\tVERB" + "\t_" * 6 + "\n\n# newdoc id = b\n" + "".join(C[7:])  # fmt: skip
TAGGED = {
    "ukwac": ({"UKWAC-1.xml.gz": gzip.compress(UKWAC.encode("latin-1"))}, {"encoding": "latin-1"}),
    "parsed": ({"ukwac1.xml": PARSED.encode()}, {}),
    "sketch engine": ({"a.vert": SKETCH.encode()}, {}),
    "conllu": ({"a.txt": CONLLU.encode()}, {}),
    "bnc": ({"A00.xml": BNC.encode()}, {}),
    "bnc with its manual": ({"bnc.zip": zipped({"Texts/A/A0/A00.xml": BNC, "Doc/a.png": b"\0", "Etc/b.xml": "<a/>"})}, {"format": "bnc"}),
}  # fmt: skip


def read(tmp_path, files, **options):
    folder = new_folder(tmp_path)
    for name, data in files.items():
        (folder / name).write_bytes(data)
    clean([folder / name for name in files], folder, name="test", **{"format": "auto", **options})
    return read_shard([folder], 0, 1), folder


def sentences(paragraphs, tagger=None):
    annotation = annotate(paragraphs, tagger)
    found = find_sentences(annotation)
    assert annotation.tokens.byte_offsets()[-1] == len("".join(paragraphs["text"].to_pylist()).encode())
    words = annotation.words.take(found.words).to_pylist()
    return [" ".join(words[a:b]) for a, b in zip(found.sentences, found.sentences[1:])]


@pytest.mark.parametrize("name", UNTAGGED)
def test_every_untagged_format_gives_the_same_documents(tmp_path, name):
    expected = [
        {"text": p, "starts_document": i == 0, "tokens": None, "continues": False, "starts_turn": i == 0}
        for d in DOCUMENTS
        for i, p in enumerate(d)
    ]
    assert read(tmp_path, UNTAGGED[name])[0].to_pylist() == expected


def test_the_taggers_sample_does_not_depend_on_the_order_of_the_files(tmp_path):
    files = {f"{i}.txt": f"Document {i} ends.".encode() for i in range(200)}
    a, b = (sample_paragraphs([read(tmp_path, f)[1]], 150, 0) for f in (files, dict(reversed(files.items()))))
    assert a == b and 30 < len(a) < 70


def test_teis_markup_joins_no_words(tmp_path):
    body = "<p>x<note>A note.</note>y <choice><sic>teh</sic><corr>the</corr></choice> <l>one</l><l>two</l> <w>A</w><w>cat</w><pc>.</pc> wa<lb break='no'/>ter<lb/>way</p>"
    paragraphs, _ = read(tmp_path, {"a.xml": f"<TEI><body>{body}</body></TEI>".encode()})
    assert paragraphs["text"].to_pylist() == ["x y the one two A cat. water way"]


def test_each_leipzig_line_is_a_document(tmp_path):
    paragraphs, _ = read(tmp_path, {"eng-sentences.txt": b"1\t10 years passed\n\n2\tand so on.\n"})
    assert [(*row.values(),) for row in paragraphs.to_pylist()] == [("10 years passed", True, None, False, True), ("and so on.", True, None, False, True)]  # fmt: skip


@pytest.mark.parametrize("name", TAGGED)
def test_tagged_text_keeps_its_own_sentences_tags_and_lemmas(tmp_path, name):
    paragraphs, _ = read(tmp_path, TAGGED[name][0], **TAGGED[name][1])
    assert sentences(paragraphs) == ["zoë-n be-v file-v 20-x nail-n ouch-x", "quickly-r red-j"]
    assert paragraphs["starts_document"].to_pylist() == [True, "bnc" not in name]


def test_tagged_and_untagged_files_mix(tmp_path):
    def tagger(text):
        return as_annotation(pa.table(list(zip(*((t, "", "red-n", False, False, True) for t in text.to_pylist()))), schema=SCHEMA))  # fmt: skip

    paragraphs, folder = read(tmp_path, {"a.txt": b"Red", "b.conllu": CONLLU.encode(), "c.txt": b"Rot"})
    assert sentences(paragraphs, tagger) == ["red-n", "zoë-n be-v file-v 20-x nail-n ouch-x", "quickly-r red-j", "red-n"]  # fmt: skip
    assert len(sample_paragraphs([folder], 1000, 0)["tokens"].drop_null()) == 2, "most is tagged, so that teaches"


def test_a_long_line_is_shared_out(tmp_path):
    paragraphs, folder = read(tmp_path, {"a.txt": b"The cat sat on the mat. " * 600_000})
    assert all(len(read_shard([folder], shard, 2)) for shard in range(2))
    assert sum(text.count("cat") for text in paragraphs["text"].to_pylist()) == 600_000


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("a.jsonl", b'{"text": "a"}\n{"text": \n', r"a\.jsonl: line 2 is not a JSON object"),
        ("a.jsonl", b'{"body": "a"}', r"line 1 has no field 'text'\. Set corpus\.field to one of body"),
        ("a.jsonl", b'{"text": [1]}', "of line 1 is not text"),
        ("a.parquet", parquet(body=["a"]), "no field 'text'"),
        ("a.parquet", b"PAR1", r"a\.parquet is damaged"),
        ("a.conllu", CONLLU.encode() + b"3\tcut short\n", r"a\.conllu: line 15 is not"),
        ("a.vrt", b"<s>\na\tDT\ta\nb NN b\n", r"a\.vrt: line 3 is not"),
        ("a.vrt", b"pes\tk1gM\tpes\n" * 600, "tagset is unknown"),
        ("a.txt", b"".join(b"%d\tA line.\n" % i for i in range(9)) + b"Another.", "line 10 doesn't start with a number"),
        ("a.txt", b"Title\n" + b"".join(b"%d\tA line.\n" % i for i in range(9)), "line 1 doesn't start with a number"),
        ("a.txt", b"<s>\nThe\tDT\ncat\tNN\n", "line 2 is not a word, a tag and a lemma"),
        ("a.zip", zipped({"x/b.txt": b"tea caf\x81 x"}), r"a\.zip/x/b\.txt is not windows-1252 text: see byte 7\..*corpus\.encoding"),
        ("a.txt.zst", zstandard.compress(b"tea caf\x81 x"), "see byte 7"),
        ("a.tar", tarred({"b.txt": b"tea caf\x81 x"}), "see byte 7"),
        ("a.txt.gz", gzip.compress(WIKI)[:-20], r"a\.txt\.gz is damaged"),
        ("a.txt.zst", zstandard.compress(WIKI)[:-20], r"a\.txt\.zst is damaged"),
        ("a.tar", tarred({"b.txt": WIKI * 9})[:2000], "is damaged"),
        ("a.dat", b"Tea.", r"Can't tell the format of .*a\.dat"),
        ("a.xml", b'<doc id="1"><title>Tea</title><p>It brews.</p></doc>', r"Can't tell the format of .*a\.xml"),
        ("a.txt", b'<doc id="1">\n<p>It brews.</p>\n</doc>', "Can't tell the format"),
        ("a.csv", b"id,body\n1,tea", r"a\.csv: it has no field 'text'\. Set corpus\.field to one of id, body"),
        ("a.csv", b'id,text\n1,tea\n2,"cake\n3,jam', r"a\.csv: line 3 has a quote that isn't closed"),
        ("a.csv", b"id,text\n1,tea, cake", "line 2 has more cells than the header"),
        ("a.json", b'[{"text": "a"}, {"text": ', "item 2 is not valid JSON"),
        ("a.xlsx", b"tea", r"a\.xlsx: it is not a workbook"),
        ("a.txt", b"1 2 3 ...", r"No nouns, verbs, adjectives or adverbs in .*a\.txt"),
        ("a.xml", b"<TEI><teiHeader><p>Only this</p></teiHeader></TEI>", r"No nouns.*a\.xml \(read as tei\)"),
        ("a.vrt", b"pes\tk1gM\tpes\n", r"No nouns.*a\.vrt"),
        ("a.png", b"\x89PNG\r\n\x1a\n\0\0", r"a\.png: it is an image"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 12 else "",
)  # fmt: skip
def test_a_bad_file_is_named_with_the_place(tmp_path, name, data, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, {name: data})


@pytest.mark.parametrize("name", [*UNTAGGED, *TAGGED])
def test_a_mutated_file_is_read_or_refused(tmp_path, name, rounds=25):
    """A brief, seeded fuzz of every reader."""
    files, options = TAGGED.get(name) or (UNTAGGED[name], {})
    (file, data), rng = next(iter(files.items())), random.Random(name)
    scraps = [
        b"",
        b"\t",
        b"\n",
        b"\r",
        b" ",
        b"<",
        b'"',
        b"\\ud800",
        b"\xc2\xa0",
        b"\xe2\x80\xa8",
        b"-",
        b"|",
        b"9" * 30,
    ]
    for _ in range(rounds):
        mutated = bytearray(data)
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(mutated) + 1)
            mutated[at : at + rng.choice([0, 1, 1, 5, 80])] = rng.choice(
                [*scraps, rng.randbytes(1), data[at : at + 40]]
            )
        try:
            paragraphs, _ = read(tmp_path, {file: bytes(mutated)}, **options)
        except InputError as error:
            assert file in str(error)
        else:
            assert all(text and text == " ".join(text.split()) for text in paragraphs["text"].to_pylist())
            if len(paragraphs) and not paragraphs["tokens"].null_count:
                assert all(word[-2] == "-" for sentence in sentences(paragraphs) for word in sentence.split())


def test_spellings_merge_into_the_commoner():
    counts = {"colour-n": 9, "color-n": 3, "color-v": 1, "realise-v": 1, "realize-v": 2, "tour-n": 1, "tor-n": 1, "centre-n": 4, "center-n": 5}  # fmt: skip
    names = np.array(list(counts))
    variants, usual = spelling_variants(pa.array(names), np.array(list(counts.values())))
    assert dict(zip(names[variants], names[usual])) == {"color-n": "colour-n", "realise-v": "realize-v", "centre-n": "center-n"}  # fmt: skip
