import itertools

import pytest

from reading import read
from sensecomp.annotate.read.tagged import token
from sensecomp.errors import InputError

ROWS = [("The", "DT", "the"), ("Nuns", "NNS", "nun"), ("gave", "VVD", "give"), ("vivid", "JJ", "vivid"), ("adverts", "NNS", "advert")]  # fmt: skip
WORDS = "the-x nun-n give-v vivid-j advert-n"


def vertical(line, sentence="s"):
    tokens = "".join(line.format(n=n, word=w, tag=t, lemma=lemma, lower=w.lower()) + "\n" for n, (w, t, lemma) in enumerate(ROWS, 1))  # fmt: skip
    return "<text>\n" + f'  <{sentence} id="1">\n{tokens}  </{sentence}>\n' * 2 + "</text>\n"


@pytest.mark.parametrize("first", ["", "{n}\t", "t{n}\t", "    ", "\t\t"])
def test_the_columns_may_come_in_any_order(tmp_path, first):
    for columns in itertools.permutations(["{tag}", "{lemma}", "{lower}", "{n}"]):
        text = vertical(first + "\t".join(["{word}", *columns, "nmod"]), "sentence")
        assert read(tmp_path, {"a.vrt": text}).words == [WORDS, WORDS], columns


@pytest.mark.parametrize("lemma", ["|{lemma}|", "|{lemma}|other|", "{lemma}-n", "{lemma}_SUBST", "[{lemma}]", "|{lemma}..nn.1|"])  # fmt: skip
@pytest.mark.parametrize("name", ["a.vrt", "a.txt"])
def test_marks_around_lemmas(tmp_path, lemma, name):
    assert read(tmp_path, {name: vertical("{word}\t{tag}\t" + lemma)}).words == [WORDS, WORDS]


def test_columns_that_the_file_names(tmp_path):
    text = "<!-- #vrt positional-attributes: word parts lemma lex/ pos -->\nbarnyards\tbarn|yard\tbarnyard\t|\tN\n"
    assert read(tmp_path, {"a.vrt": text}).words == ["barnyard-n"]


def test_entities_and_missing_lemmas(tmp_path):
    text = "M&amp;S\tNP\tM&amp;S\nsells\tVVZ\tsell\nzorbs\tNNS\t&lt;unknown&gt;\nglorps\tNNS\t|\nhay\tNN\thay\n"
    assert read(tmp_path, {"a.vrt": text}).words == ["m&s-n sell-v zorbs-n glorps-n hay-n"]


def test_treetaggers_output_needs_no_suffix(tmp_path):
    assert read(tmp_path, {"a.txt": "".join("\t".join(row) + "\n" for row in ROWS)}).words == [WORDS]


@pytest.mark.parametrize(
    ("tags", "expected"),
    [
        ("RT RL RG RGR RA REX RR21 AV0", "r"),
        ("ND1 NNT1 NPM1 NC NMEA NCFS000", "n"),
        ("VLfin VSinf VMIP3S0 VV0", "v"),
        ("JK AQ0MS0 AJC", "j"),
        ("RP AVP DT0 ORD VM VM0 VMfin VMINF VMPP VAFIN MC NEG", "x"),
    ],
)
def test_tag_sets(tags, expected):
    assert {token("a", tag, "a").split("\t")[2] for tag in tags.split()} == {f"a-{expected}"}


def test_the_bncs_classes_follow_c5(tmp_path):
    words = [("Those", "DT0", "ADJ"), ("first", "ORD", "ADJ"), ("lambs", "NN2-VVZ", "SUBST"), ("ran", "VVD", "VERB"), ("off", "AVP", "ADV")]  # fmt: skip
    text = "".join(f'<w c5="{c5}" hw="{word.lower()}" pos="{pos}">{word} </w>' for word, c5, pos in words)
    assert read(tmp_path, {"a.xml": f"<bncDoc><s>{text}</s></bncDoc>"}).words == ["those-x first-x lambs-n ran-v off-x"]


def test_sentences_without_tags_are_left_to_the_tagger(tmp_path):
    rest = "\t_" * 6 + "\n"
    conllu = f"1\tCows\tcow\tNOUN{rest}\n1\tHens\t_\t_{rest}2\tlay\t_\t_{rest}\n"
    found = read(tmp_path, {"a.conllu": conllu, "b.vrt": "<s>\nPigs\nroot\n</s>\n"})
    assert (found.text, found.words) == (["Cows", "Hens lay", "Pigs root"], ["cow-n"])


@pytest.mark.parametrize("line", ["{lemma}\t{word}\t{tag}", "{lemma}\t{tag}\t{word}", "{n}\t{lemma}-n\t{word}\t{tag}"])
def test_the_lemma_may_come_before_the_word(tmp_path, line):
    found = read(tmp_path, {"a.vrt": vertical(line)})
    assert found.words == [WORDS, WORDS] and found.text[0] == "The Nuns gave vivid adverts"


@pytest.mark.parametrize("line", ["{0}\t{1}\t{2}\n", "{2}\t{1}\t{0}\n"])
def test_lemmas_that_are_longer_than_their_words(tmp_path, line):
    rows = [("Kuh", "NN", "Kuh"), ("geht", "VVFIN", "gehen"), ("Hund", "NN", "Hund"), ("gehst", "VVFIN", "gehen")]
    assert read(tmp_path, {"a.vrt": "".join(line.format(*row) for row in rows)}).words == [
        "kuh-n gehen-v hund-n gehen-v"
    ]


@pytest.mark.parametrize("line", ["{word} {tag} {lemma}", "{word}   {tag}", "{n} {word}"])
def test_spaces_between_columns_are_refused(tmp_path, line):
    with pytest.raises(InputError, match=r"a\.vrt: line 3 is not .* with tabs between"):
        read(tmp_path, {"a.vrt": vertical(line)})


def test_a_bare_word_may_hold_a_space(tmp_path):
    assert read(tmp_path, {"a.vrt": '<s n="1">\nNew York\nnever\nsleeps\n</s>\n'}).text == ["New_York never sleeps"]
