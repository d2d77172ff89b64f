"""Markdown, and the HTML in and behind it."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from lxml import etree
from markdown_it import MarkdownIt
from mdit_py_plugins.attrs import attrs_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.front_matter import front_matter_plugin
from mdit_py_plugins.tasklists import tasklists_plugin

from sensecomp.annotate.read.documents import Document, Origin, Tally, chunks
from sensecomp.annotate.read.fields import front_matter
from sensecomp.annotate.read.furniture import without_gutenberg

BLOCKS = ("p", "div", "li", "dt", "dd", "td", "th", "blockquote", "summary", "figcaption", *(f"h{i}" for i in "123456"))
GAPS = {"br": " ", **dict.fromkeys(BLOCKS, "\n")}
CODE = "//pre | //code[not(ancestor::pre)] | //script | //style | //*[starts-with(@class, 'math ')]"
FOOTNOTE_MARKS = r"//*[@class = 'footnote-ref' or @class = 'footnote-backref'] | //sup[not(re:test(., '[^\W\d_]'))]"
ADDRESS = re.compile(r"(?:https?://|www\.)\S*[^\s.,;:!?)]")
WIKI_LINK = re.compile(r"\[\[(?:[^\[\]\n]*\|)?([^\[\]|\n]*)\]\]")  # [[target]] or [[target|label]]
TOML_FRONT_MATTER = re.compile(r"(?s)\A\+\+\+\n.*?\n\+\+\+\n")
# Obsidian's embeds and callouts, Pandoc's citations, heading ids and fenced divs, and Hugo's and Jekyll's templates
EXTENSIONS = re.compile(
    r"(?m)!\[\[[^\[\]\n]*\]\]|\[!\w+\]|\[-?@[^\[\]\n]*\]|\{[#.][^{}\n]*\}|^:::.*|\{\{[^{}\n]*\}\}|\{%[^{}\n]*%\}"
)


def read_markdown(lines: Iterable[str], tally: Tally) -> Iterator[Document]:
    """What a reader of the rendered page sees, less code, formulas and addresses."""
    origin = None
    for source in without_gutenberg(chunks(lines), tally):
        origin = origin or Origin(fields=front_matter(source))
        source = tally.remove("front_matter", TOML_FRONT_MATTER, source).lstrip("\n")
        source = WIKI_LINK.sub(r"\1", tally.remove("markup", EXTENSIONS, source))
        tokens = _markdown().parse(source, references := {})  # type: ignore[var-annotated]
        if tokens and tokens[0].type == "front_matter":
            tally.add("front_matter", tokens[0].content)
        page = _markdown().renderer.render(tokens, _markdown().options, references)
        yield Document(tally.remove("addresses", ADDRESS, _visible_text(page, tally)), origin=origin)


@cache
def _markdown() -> MarkdownIt:
    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    for plugin in (front_matter_plugin, footnote_plugin, tasklists_plugin, attrs_plugin):
        parser.use(plugin)
    return parser.use(dollarmath_plugin, allow_space=False, allow_digits=False)  # so that prices are not formulas


def _visible_text(page: str, tally: Tally) -> str:
    page = "<div>" + page.replace("\n", " ")
    root = etree.fromstring(page.encode(), etree.HTMLParser(encoding="utf-8", remove_comments=True, huge_tree=True))
    for cause, path in (("code", CODE), ("deletions", "//s | //del"), ("markup", FOOTNOTE_MARKS)):
        for element in root.xpath(path, namespaces={"re": "http://exslt.org/regular-expressions"}):
            tally.add(cause, "".join(element.itertext()))
            element.clear(keep_tail=True)
    parts = []
    for event, element in etree.iterwalk(root, events=("start", "end")):
        parts += [GAPS.get(element.tag, ""), (element.text if event == "start" else element.tail) or ""]
    return "".join(parts)
