"""What `build` says of the files that it read."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from sensecomp.annotate.read.names import IS_METADATA
from sensecomp.corpus.documents import MOST_FIELDS, Summary
from sensecomp.files.corpus_files import find_metadata, printable, survey
from sensecomp.files.plain import read_json

NAMED = 3  # files on one line; files.tsv has them all


@dataclass
class File:
    file: str
    format: str = ""
    encoding: str = ""
    words: int = 0  # between spaces
    hard_wrapped: bool = False
    passed_over: str = ""  # the reason


@dataclass
class Removal:
    cause: str
    cases: int
    words: int


def files_read(corpus: Path, paths: Sequence[str], metadata: str | None) -> list[File]:
    """The store knows a file only by its position among those of `paths`, so the names are those that they have now."""
    found, files, first = survey(paths, metadata), [], 0
    for part in read_json(corpus / "files.json"):
        for seen in part["files"]:
            name = _short(found.files[first + seen["position"]]) + seen["member"]
            files.append(
                File(name, seen["format"], seen["encoding"], seen["words"], seen["wrapped"], seen["passed_over"])
            )
        first += part["given"]
    table = find_metadata(metadata)
    unread = {
        path: reason for path, reason in found.passed_over.items() if not table or path.resolve() != table.resolve()
    }
    return files + [File(_short(path), passed_over=reason) for path, reason in unread.items()]


def removals(corpus: Path) -> list[Removal]:
    cases: Counter[str] = Counter()
    words: Counter[str] = Counter()
    for source in read_json(corpus / "corpus.json")["sources"]:
        for cause, lost in source["lost"].items():
            cases[cause] += lost["cases"]
            words[cause] += lost["words"]
    return [Removal(cause, cases[cause], words[cause]) for cause in sorted(cases) if cause != "files_passed_over"]


def describe(files: Sequence[File], removed: Sequence[Removal]) -> Iterator[str]:
    read = [file for file in files if not file.passed_over]
    for format in sorted({file.format for file in read}):
        sizes = [file.words for file in read if file.format == format]
        yield f"Read as {format}: {counted(len(sizes), 'file')}, {counted(sum(sizes), 'word')}"
    remarks = defaultdict(list)
    for file in read:
        if file.hard_wrapped:
            remarks["Taken as hard-wrapped (if not, use --format lines)"].append(file.file)
        if file.encoding and not file.encoding.startswith("utf"):
            remarks[f"Decoded as {file.encoding} (if not, use --encoding)"].append(file.file)
    for remark, names in remarks.items():
        yield f"{remark}: {_listed(names)}"
    for removal in removed:
        cause, words = removal.cause.replace("_", " "), f" ({counted(removal.words, 'word')})" if removal.words else ""
        yield f"{'Mended' if cause == 'broken words' else 'Removed'} {cause}: {removal.cases:,}{words}"
    reasons = defaultdict(list)
    for file in files:
        if file.passed_over:
            reasons[file.passed_over].append(file.file)
    for reason, names in reasons.items():
        hint = ". To use it, add --metadata FILE" if reason == IS_METADATA else ""
        yield f"Passed over {_listed(names)}: {reason.replace('corpus.field', '--field')}{hint}"


def describe_fields(summary: Summary) -> Iterator[str]:
    total, unit = summary["turns"], "documents' turns" if summary["turns"] > summary["documents"] else "documents"
    fields = [name if n == total else f"{name} (in {n:,} of {total:,})" for name, n in summary["fields"].items()]
    if fields:
        yield f"Fields of the {unit}: {', '.join(fields)}"
    for name, column in summary["renamed"].items():
        yield f"The field {name} is called {column}, since answers have a column {name.lower()}"
    if summary["left_out"]:
        yield f"Left out {counted(summary['left_out'], 'field')}: only the commonest {MOST_FIELDS} are kept"
    if summary["unmatched_rows"]:
        yield f"Rows of the metadata that name no file: {_listed(summary['unmatched_rows'])}"
    if summary["files_without_row"]:
        yield f"Files with no row in the metadata: {_listed(summary['files_without_row'])}"


def counted(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"


def _listed(names: Sequence[str]) -> str:
    more = f" and {len(names) - NAMED:,} more" if len(names) > NAMED else ""
    return ", ".join(names[:NAMED]) + more


def _short(path: Path) -> str:
    """From the project's folder."""
    return printable(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)
