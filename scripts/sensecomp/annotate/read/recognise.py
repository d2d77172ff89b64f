"""Tell a file's format from its suffix and its first lines."""

import re

from sensecomp.annotate.read.documents import NotText
from sensecomp.annotate.read.furniture import is_finished
from sensecomp.annotate.read.vertical import STRUCTURE, find_columns

SUFFIXES = {
    **dict.fromkeys(("jsonl", "ndjson"), "jsonl"),
    **dict.fromkeys(("vrt", "vert"), "vertical"),
    **dict.fromkeys(("md", "markdown", "rmd", "qmd"), "markdown"),
    **{suffix: suffix for suffix in ("conllu", "tei", "json", "csv")},
}
# How a file of each format starts. The first that matches counts.
STARTS = {
    "bnc": r"(?s)\s*(?=<).*?<bncDoc\b",
    "tei": r"(?s)\s*(?=<).*?<(\w+:)?(TEI|teiCorpus)\b",
    "jsonl": r'\s*\{ *"',
    "json": r'\s*(\[\s*)?\{\s*"',
    "conllu": r"(\s*#.*\n)*+\s*1(-\d+)?(\t[^\t\n]*){9}",
    "vertical": r"(\s*<.*>[ ]*\n)++\s*[^\t\n]+\t[^\t\n ]+[\t\n]",
    "wikiextractor": r'\s*<doc( [^\n]*title="[^\n]*"> *\n|( [^<>\n]*)?> *\n\s*+[^<])',
}
MARKUP = r"(?i)\s*<(\?xml|!doctype|html|doc\b)"
TEXT_SUFFIXES = r"|txt|text|\d+"
VECTORS = r"\d+ \d+\n\S+( -?\d[\d.e+-]*){2}"


def recognise(start: str, suffix: str, field: str) -> str | None:
    """`start` is the file's first whole lines."""
    if re.match(VECTORS, start):
        raise NotText("it holds word vectors")
    if suffix == "json" and re.match(r"\{.*\}\s*\n\{", start):
        return "jsonl"
    if format := SUFFIXES.get(suffix) or next((format for format in STARTS if re.match(STARTS[format], start)), None):
        return format
    lines = [line for line in start.split("\n") if line.strip()]
    rows = [line.strip().split("\t") for line in lines if not STRUCTURE.match(line)]
    if rows and len(rows[0]) > 1 and field.lower() in (cell.strip('"').lower() for cell in rows[0]):
        return "tsv"  # Excel gives one the suffix .txt
    if _is_leipzig(rows):
        return "leipzig"
    # Leipzig's word lists and sources, and tables of metadata, have a word or two in each cell, as tagged text has.
    cells = [cell for row in rows for cell in row]
    if rows and all(len(row) > 1 for row in rows) and 2 * sum(" " in cell.strip() for cell in cells) < len(rows):
        return "vertical" if _is_tagged(lines) else "tsv"
    if suffix == "tsv" or _is_table(lines):
        return "tsv"
    return "text" if re.fullmatch(TEXT_SUFFIXES, suffix) and not re.match(MARKUP, start) else None


def _is_leipzig(rows: list[list[str]]) -> bool:
    """Numbered sentences. A few other lines among them are faults to report; more mean a list of contents."""
    numbered = [row[1] for row in rows if len(row) == 2 and row[0].isdigit() and " " in row[1].strip()]
    if rows and all(len(row) <= 2 and row[0].isdigit() for row in rows):
        return 2 * len(numbered) > len(rows)
    return sum(len(text) for text in numbered if is_finished(text)) > 0.75 * sum(len(row[-1]) for row in rows)


def _is_table(lines: list[str]) -> bool:
    """Every line has the same three or more columns. Tabs that only indent make none."""
    tabs = {line.count("\t") for line in lines}
    return len(lines) > 1 and len(tabs) == 1 and min(tabs) >= 2 and any(line.strip().count("\t") >= 2 for line in lines)


def _is_tagged(lines: list[str]) -> bool:
    columns = find_columns(lines)
    if not columns:
        return False
    rows = [cells for line in lines if len(cells := line.strip().lower().split("\t")) > max(columns)]
    return 2 * sum(row[columns.word][:1] in row[columns.lemma][:2] for row in rows) > len(rows)
