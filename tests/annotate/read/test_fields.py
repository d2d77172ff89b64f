import io
import json
from datetime import datetime

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from reading import listed


def parquet(**columns):
    pq.write_table(pa.table(columns), stream := io.BytesIO())
    return stream.getvalue()


def workbook(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(stream := io.BytesIO())
    return stream.getvalue()


def conllu(*comments):
    return "".join(f"{above}1\tBanks\tbank\tNOUN" + "\t_" * 6 + "\n\n" for above in comments)


def tei(header, attributes=""):
    return (
        f'<TEI xmlns="http://www.tei-c.org/ns/1.0" {attributes}>{header}<text><body><p>Banks.</p></body></text></TEI>'
    )


TOKENS = "<s>\nBanks\tNNS\tbank\nlend\tVBP\tlend\n</s>\n"
ROW = {
    "text": "Banks.",
    "id": 7,
    "meta": {"year": 1850.0},
    "tags": ["a", "b"],
    "none": None,
    "odd": "x\ud800\n y",
    "ok": True,
}
HEADER = """<teiHeader><fileDesc><titleStmt><title>The <hi>W</hi>eir</title>
<author><forename>Ann</forename><surname>Lee</surname></author><author>Bo</author></titleStmt>
<publicationStmt><date when="2019"/></publicationStmt><sourceDesc><bibl><date when="1850-03">March</date></bibl></sourceDesc>
</fileDesc><profileDesc><textClass><keywords><term>novel</term></keywords></textClass></profileDesc></teiHeader>"""
WEIR = {"title": "The Weir", "author": "Ann Lee; Bo", "date": "1850-03", "genre": "novel"}
BNC = """<bncDoc xml:id="X01"><teiHeader><fileDesc><titleStmt><title> Weirs. </title></titleStmt><sourceDesc><bibl>
<author>Lee, A</author><imprint><date value="1991">1991</date></imprint></bibl></sourceDesc></fileDesc><profileDesc>
<creation date="0000">Origination/creation date not known</creation><textClass><catRef targets="WRI"/>
<classCode scheme="DLEE">W misc</classCode></textClass></profileDesc></teiHeader>
<wtext><s><w c5="NN1" hw="weir">weir</w></s></wtext></bncDoc>"""

# A file, and for each of its documents the id and the fields
CASES = {
    "a.txt": ("Banks.", [("a.txt", {})]),
    "a.jsonl": (json.dumps(ROW), [("7", {"meta.year": "1850", "tags": "a; b", "odd": "x y", "ok": "true"})]),
    "a.json": ('[{"text": "Banks.", "year": 1850.0}, "Weirs."]', [("a.json, item 1", {"year": "1850"}), ("a.json, item 2", {})]),
    "a.csv": (",text,speaker,year\n0,Banks.,Ann,1850.0\n1,,Bo,\n2,Weirs.,Cy,\n", [("a.csv, line 2", {"speaker": "Ann", "year": "1850"}), ("a.csv, line 4", {"speaker": "Cy"})]),
    "a.tsv": ("doc_id\ttext\nd1\tBanks.\n", [("d1", {"doc_id": "d1"})]),
    "a.xlsx": (workbook(["Text", "day"], ["Banks.", datetime(1950, 3, 1)]), [("a.xlsx, sheet Sheet, row 2", {"day": "1950-03-01"})]),
    "a.parquet": (
        parquet(text=["Banks."], year=[1850.0], gap=[float("nan")], vector=[[0.5]], tags=[["a"]], sound=[{"bytes": b"\0", "path": "a.wav"}], at=pa.array([10**9 + 1], pa.timestamp("ns"))),
        [("a.parquet, row 1", {"year": "1850", "tags": "a", "sound.path": "a.wav", "at": "1970-01-01 00:00:01.000000001"})],
    ),
    "wiki_00": ('<doc id="3" title="A "B" &amp; C" year=1850>\nBanks.\n</doc>\n<doc speaker=\'Ann\'>\nWeirs.\n</doc>\n', [("3", {"title": 'A "B" & C', "year": "1850"}), ("wiki_00, line 4", {"speaker": "Ann"})]),
    "a.vrt": (
        f'<text id="t" year="1850">\n<doc speaker="Ann">\n{TOKENS}</doc>\n<doc id="d" mood="">\n{TOKENS}</doc>\n</text>\n<text>\n{TOKENS}',
        [("t", {"year": "1850", "speaker": "Ann"}), ("d", {"year": "1850"}), ("a.vrt, line 15", {})],
    ),
    "repeated.conllu": (
        conllu("# newdoc id = d\n# meta::genre = talk\n# sent_id = 1\n# text = Banks\n# speaker = Ann\n", "# s_type = q\n# speaker = Ann\n", "# speaker = Bo\n", "", "# newdoc\n"),
        [("d", {"genre": "talk", "speaker": "Ann"}), ("d", {"genre": "talk", "speaker": "Bo"}), ("d", {"genre": "talk"}), ("repeated.conllu, line 18", {})],
    ),
    "turns.conllu": (conllu("# speaker: Ann\n", "", "# speaker: Bo\n"), [("turns.conllu", {"speaker": "Ann"}), ("turns.conllu", {"speaker": "Bo"})]),
    "tei.xml": (tei(HEADER, 'xml:id="W1"'), [("W1", WEIR)]),
    "many.xml": (f"<teiCorpus>{HEADER.replace('Weir', 'All')}{tei(HEADER)}{tei('')}</teiCorpus>", [("many.xml, text 1", WEIR), ("many.xml, text 2", {})]),
    "bnc.xml": (BNC, [("X01", {"title": "Weirs.", "author": "Lee, A", "date": "1991", "genre": "W misc"})]),
    "yaml.md": (
        "---\ntitle: Emma: a novel\nlang: no # Norwegian\ntags: [a, 'b, c']\nauthor:\n  - Ann\n  - \"Bo #2\"\noutput:\n  html: yes\nabout: >\n  two\n  lines\n---\nBanks.",
        [("yaml.md", {"title": "Emma: a novel", "lang": "no", "tags": "a; b, c", "author": "Ann; Bo #2", "about": "two lines"})],
    ),
    "toml.md": ("+++\ndate = 1850-03-01\n+++\nBanks.", [("toml.md", {"date": "1850-03-01"})]),
    "leipzig.txt": ("12\tBanks lend money.\n", [("12", {})]),
}  # fmt: skip


@pytest.mark.parametrize("name", CASES)
def test_each_format_gives_its_ids_and_fields(tmp_path, name):
    data, expected = CASES[name]
    assert listed(tmp_path, {name: data}).rows == [{"document": id, "file": name, **fields} for id, fields in expected]


PEOPLE = """<teiHeader><profileDesc><particDesc><person xml:id="ann" sex="f"><persName><forename>Ann</forename>
<surname>Lee</surname></persName><age>40</age></person></particDesc></profileDesc></teiHeader>"""
ANN = {"speaker": "ann", "speaker.name": "Ann Lee", "speaker.sex": "f", "speaker.age": "40"}
WORD = '<s><w c5="NN1" hw="weir">weir</w></s>'
# One document, and the fields of its four turns
TALKS = {
    "talk.xml": (
        f'<TEI xml:id="d">{PEOPLE}<text><body><u who="#ann">A.</u><u who="#bo #cy">B.</u><u>C.</u><u who="#ann">D.</u></body></text></TEI>',
        [ANN, {"speaker": "bo; cy"}, {}, ANN],
    ),
    "play.xml": (
        f'<TEI xml:id="d">{PEOPLE}<text><body><head>I</head><sp who="#ann"><speaker>ANN</speaker><l>A.</l></sp><stage>Exit</stage>'
        '<sp who="#ann"><lg><l>B.</l></lg></sp><sp who="bo"><p>C.</p></sp><p>D.</p></body></text></TEI>',
        [ANN, ANN, {"speaker": "bo"}, {}],
    ),
    "bnc.xml": (
        f'<bncDoc xml:id="d">{PEOPLE}<stext><u who="ann">{WORD}</u><u who="bo"><s><unclear/></s></u><u who="ann">{WORD}</u><u who="bo">{WORD}</u>{WORD}</stext></bncDoc>',
        [ANN, ANN, {"speaker": "bo"}, {}],
    ),
    "talk.vrt": (
        f'<text id="d">\n<u who="ann" n="1" sex="f">\n{TOKENS}</u>\n<u who="bo">\n{TOKENS}</u>\n<u who="bo">\n{TOKENS}</u>\n{TOKENS}</text>\n',
        [{"speaker": "ann", "speaker.sex": "f"}, {"speaker": "bo"}, {"speaker": "bo"}, {}],
    ),
    "talk.conllu": (
        conllu("# newdoc id = d\n# speaker = a\n", "# speaker = b\n", "# speaker = a\n", "# speaker = c\n"),
        [{"speaker": speaker} for speaker in "abac"],
    ),
    "talk.csv": (
        "id,doc_id,text\n" + "".join(f"{i},d,Banks.\n" for i in range(4)),
        [{"row_id": str(i), "doc_id": "d"} for i in range(4)],
    ),
}  # fmt: skip


@pytest.mark.parametrize("name", TALKS)
def test_turns_have_their_own_fields_and_leave_their_document_whole(tmp_path, name):
    data, expected = TALKS[name]
    found = listed(tmp_path, {name: data})
    assert found.rows == [{"document": "d", "file": name, **fields} for fields in expected]
    assert [(row["starts_document"], row["starts_turn"]) for row in found.paragraphs] == [
        (i == 0, True) for i in range(4)
    ]
    assert (found.summary["documents"], found.summary["turns"]) == (1, 4)
