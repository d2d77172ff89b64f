import json
from xml.sax.saxutils import escape

import pytest

from reading import read


@pytest.mark.parametrize(
    ("raw", "expected"),
    [
        ("---\nauthor: Ann\n---\n# Hay {#hay}\n\nIt *dries*\nslowly.", ["Hay", "It dries slowly."]),
        ('+++\nauthor = "Ann"\n+++\nHay.', ["Hay."]),
        ("A [barn](http://a.org/x_(y)) and [loft][1] <http://b.org> at https://c.org/d\n\n[1]: http://e.org", ["A barn and loft at"]),
        ("![A photo](a.png) ![[b.png]] [[Barns|The barn]] and [[loft]]", ["The barn and loft"]),
        ("Run `ls` now\n\n~~~r\nx <- 1\n~~~\n\n    print(x)\n\n$$\nx^2\n$$", ["Run now"]),
        ("It cost $5 or $6 where $x_i$ holds", ["It cost $5 or $6 where holds"]),
        ("- [x] oats\n- rye\n\n> Q&amp;A\n\n| a | b |\n|---|---|\n| c | d |", ["oats", "rye", "Q&A", "a", "b", "c", "d"]),
        ("Hay[^1] ~~burns~~ dries [@ann2001]\n\n[^1]: Or straw.", ["Hay dries", "Or straw."]),
        ("Hay<sup>1</sup> and rye<sup>[2, 3]</sup> on the 4<sup>th</sup>", ["Hay and rye on the 4th"]),
        ("Project Gutenberg has it. ![Illustration](a.png)", ["Project Gutenberg has it."]),
        ("<!-- hidden -->\n<div>One<br>two</div>\n<script>var x</script>\n\nthr<b>ee</b>", ["One two", "three"]),
    ],
)  # fmt: skip
def test_markdown(tmp_path, raw, expected):
    assert read(tmp_path, {"a.md": raw}).text == expected


@pytest.mark.parametrize(
    ("raw", "expected"),
    [
        ("M&S sold 5&nbsp;tons if a < b > c or list<int>", "M&S sold 5 tons if a < b > c or list<int>"),
        ('<a href="Dairy%20farm">Farm</a>s are <b>big</b>.<br>Very.', "Farms are big. Very."),
        ('<templatestyles src="Quote/styles.css" />Hay<ref name=a>Ann 2001</ref> formula_3 dries.__NOTOC__', "Hay dries."),
        ("<pre>Hay</pre><q>dries</q> <mark>fast</mark><sup>1</sup><!-- or\nnot -->.", "Hay dries fast."),
        ('Run <syntaxhighlight lang="c">int x;\nx++;</syntaxhighlight> now.', "Run now."),
        ("BULLET::::- [[Barn|Barns]] burn.", "Barns burn."),
    ],
)  # fmt: skip
@pytest.mark.parametrize("escaped", [escape, str])
def test_wikiextractors_leftovers(tmp_path, raw, expected, escaped):
    record = json.dumps({"id": "1", "url": "u", "title": "T", "text": escaped(raw)})
    page = f'<doc id="1" url="u" title="T">\nT\n\n{escaped(raw)}\n</doc>\n'
    assert read(tmp_path, {"wiki_00": record, "wiki_01": page}).text == [expected, expected]
