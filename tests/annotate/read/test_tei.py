import pytest

from reading import read


def tei(body, prolog=""):
    return f'{prolog}<TEI xmlns="http://www.tei-c.org/ns/1.0"><text><body>{body}</body></text></TEI>'


@pytest.mark.parametrize(
    ("inside", "expected"),
    [
        ("a <subst>\n <del>cart</del>\n <add>wagon</add>\n</subst>s", "a wagons"),
        ("lan<del>d</del><add>e</add> <restore><del>kept</del></restore>", "lane kept"),
        ("<app><rdg>hill</rdg><lem>dale</lem></app> <app><rdg>one</rdg><rdg>two</rdg></app>", "dale one"),
        ("<app><rdgGrp><lem>dale</lem><rdg>vale</rdg></rdgGrp><rdg>hill</rdg></app>", "dale"),
        ("<choice><abbr>wch</abbr><expan>which</expan></choice> <choice><orig>vp</orig><reg>up</reg></choice>", "which up"),
        ("<choice><unclear>lane</unclear><unclear>lame</unclear></choice>", "lane"),
        ('har\n  <lb break="no"/>vest', "harvest"),
        ('har-<lb break="no"/>\n vest', "harvest"),
        ('well-<lb break="no"/>known', "well-known"),
        ("har-<lb/>vest har¬\n<lb/>vest har\xad<lb/>vest", "harvest harvest harvest"),
        ('har<lb type="inWord"/>vest har<lb rend="hyphen"/>\nvest', "harvest harvest"),
        ('har<pc force="weak">-</pc>\n<lb/>vest har<g ref="char:EOLhyphen"/>vest', "harvest harvest"),
        ('har-<fw type="catch">vest</fw>\n<pb/><fw>THE FARM</fw>\n<lb/>vest', "harvest"),
        ('har\n<pb break="no"/>\n<fw>12</fw>\n<lb/>vest', "harvest"),
        ("one<lb/>two<fw>HEAD</fw>three<note><p>Aside.</p></note>, four", "one two three, four"),
        ('one<gap unit="word"><desc>torn</desc></gap>two<figure><figDesc>A cow</figDesc></figure>', "one two"),
        ("<list><item>oats</item><item>rye</item></list><table><row><cell>a</cell><cell>b</cell></row></table>", "oats rye a b"),
        ('oats<ref target="#n1">1</ref>, see <ref target="#c2">below</ref>', "oats, see below"),
        ('har-<pb n="4"/>vest har-<cb/>vest har¬<pb/><cb/><fw>12</fw>vest har<pb/>vest', "harvest harvest harvest harvest"),
        ("well-<pb/>known in 1850-<pb/>60", "well-known in 1850-60"),
        ('end<milestone unit="section"/>Next<milestone unit="verse"/>, har<milestone unit="page"/>vest', "end Next, harvest"),
        ("(<persName><forename>Ann</forename><surname>Hay</surname></persName>'s)", "(Ann Hay's)"),
        ("<forename>Ann</forename><nameLink>d'</nameLink><surname>Arcy</surname>", "Ann d'Arcy"),
        ('oats<ref target="notes.xml#n1">1</ref> rye<ref target="n2">2</ref> in <ref target="a.xml">1848</ref>', "oats rye in 1848"),
        ("ſeed ﬁeld", "seed field"),
    ],
)  # fmt: skip
def test_the_reading_text(tmp_path, inside, expected):
    assert read(tmp_path, {"a.xml": tei(f"<p>{inside}</p>")}).text == [expected]


def test_what_lies_between_paragraphs(tmp_path):
    body = "<head>One</head><note><p>By the editor</p></note><quote><l>A line</l><l>of verse</l></quote><list><item>Oats</item></list><sp><speaker>ANN</speaker><l>Go <stage>aside</stage> home</l></sp>"
    found = read(tmp_path, {"a.xml": tei(body)})
    assert found.text == ["A line", "of verse", "Oats", "Go home"]
    assert found.lost["notes"] == {"cases": 1, "words": 3}


@pytest.mark.parametrize(
    ("declared", "saved"),
    [("ISO-8859-2", "iso-8859-2"), ("UTF-16", "utf-16"), ("ISO-8859-2", "utf-8"), ("UTF-16", "utf-8")],
)
def test_the_declared_encoding(tmp_path, declared, saved):
    data = tei("<p>Łódź</p>", f'<?xml version="1.0" encoding="{declared}"?>').encode(saved)
    assert read(tmp_path, {"a.xml": data}).text == ["Łódź"]


def test_entities_of_a_dtd_that_is_not_at_hand(tmp_path):
    data = '<!DOCTYPE TEI.2 SYSTEM "tei2.dtd"><TEI.2><text><body><p>Caf&eacute; &amp; bar</p></body></text></TEI.2>'
    assert read(tmp_path, {"a.xml": data}).text == ["Café & bar"]
