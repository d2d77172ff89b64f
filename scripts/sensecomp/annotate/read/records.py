"""Files with a document in each row: JSON, Parquet, CSV, TSV and xlsx."""

import csv
import io
import json
import re
import warnings
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import IO

import ijson
import pyarrow as pa
import pyarrow.parquet as pq

from sensecomp.annotate.read.archives import seekable
from sensecomp.annotate.read.documents import IDS, Document, Malformed, NotText, Origin, Tally
from sensecomp.annotate.read.fields import spelt
from sensecomp.annotate.read.prose import read_text
from sensecomp.annotate.read.wikipedia import without_leftovers
from sensecomp.files.decoding import LONGEST_LINE
from sensecomp.files.sheets import name_of

HEADER_WITHIN = 20  # rows
SEPARATORS = "\t,;|"

Record = Origin  # with the text among its fields


def read_records(records: Iterable[Record], field: str, tally: Tally) -> Iterator[Document]:
    """Each one's text is read as a file of text is, less a first line that repeats its title.

    Neighbouring rows with the same id are turns of one document.
    """
    origin, key = Origin(), None
    for number, (place, fields, _) in enumerate(records):
        if not origin.place:
            key = next((key for wanted in IDS for key in fields if name_of(key) == wanted), None)
        continues = key and (own := fields.get(key)) == origin.fields.get(key) and spelt(own).strip()
        if (name := _find(field, fields)) is None:
            raise Malformed(f"{place} {_lacks(field, fields)}")
        if not isinstance(text := fields[name], str | None):
            raise Malformed(f"the field {field!r} of {place} is not text. Mend it")
        text, title = (text or "").encode(errors="replace").decode().replace("\0", " "), str(fields.get("title"))
        if "title" in fields and fields.keys() & {"id", "revid", "url"}:  # as WikiExtractor's --json has them
            text = without_leftovers(text, tally)
        lines = list(io.StringIO(text, newline=None)) or [""]
        others = {other: value for other, value in fields.items() if other != name}
        if "id" in others and key != "id":  # it is the row's, and the document has another
            others["row_id"] = others.pop("id")
        origin = Origin(origin.place if continues else place, others, number)
        for piece in read_text(lines[1:] if len(lines) > 1 and lines[0].strip() == title.strip() else lines, tally):
            yield Document(piece.text, wrapped=piece.wrapped, origin=origin)


def jsonl_records(lines: Iterable[str]) -> Iterator[Record]:
    for number, line in enumerate(lines, 1):
        if line.strip():
            try:
                fields = json.loads(line)
            except (ValueError, RecursionError):
                fields = None
            if not isinstance(fields, dict):
                raise Malformed(f"line {number} is not a JSON object. Write one document a line")
            yield Record(f"line {number}", fields)


def json_records(utf8: io.BufferedReader, field: str) -> Iterator[Record]:
    """The objects or strings of an array, or objects that stand alone."""
    if not re.match(rb'\s*(\[\s*)?[{"]', utf8.peek()):
        raise NotText("it holds neither objects nor strings")
    is_array = utf8.peek().lstrip().startswith(b"[")
    number = 0
    try:
        for number, item in enumerate(ijson.items(utf8, "item" if is_array else "", multiple_values=True), 1):
            fields = item if isinstance(item, dict) else {field: item} if isinstance(item, str) else {}
            if number == 1 and _find(field, fields) is None:
                raise NotText(f"it {_lacks(field, fields)}")
            yield Record(f"item {number}", fields)
    except (ijson.JSONError, UnicodeError):
        raise Malformed(f"item {number + 1} is not valid JSON. Mend it") from None


def parquet_records(stream: IO[bytes], field: str) -> Iterator[Record]:
    with seekable(stream) as file:
        table = pq.ParquetFile(file, buffer_size=2**20)
        names = table.schema_arrow.names
        if (name := _find(field, names)) is None:
            raise NotText(f"it {_lacks(field, names)}")
        columns = [name, *(path for column in table.schema_arrow if column.name != name for path in _readable(column))]
        batches = table.iter_batches(64, columns=columns, use_threads=False)
        for number, fields in enumerate((row for batch in batches for row in _python_rows(batch)), 1):
            yield Record(f"row {number}", fields)


def _readable(column: pa.Field) -> list[str]:
    """The parts of a column that can be fields. Images, sound and vectors can't, and would be slow to read."""
    kind = column.type
    if pa.types.is_struct(kind):
        return [f"{column.name}.{path}" for part in kind for path in _readable(part)]
    is_bulk = "binary" in str(kind) or (pa.types.is_nested(kind) and not str(kind).endswith(": string>"))
    return [] if is_bulk else [column.name]


def _python_rows(batch: pa.RecordBatch) -> list[dict[str, object]]:
    """Python's times have no nanoseconds, which pandas writes."""
    try:
        return batch.to_pylist()
    except (ValueError, OverflowError):
        columns = [column.cast(pa.string()) if pa.types.is_temporal(column.type) else column for column in batch]
        return pa.record_batch(columns, batch.schema.names).to_pylist()


def workbook_records(stream: IO[bytes], field: str) -> Iterator[Record]:
    """The rows of each sheet that has the field."""
    from openpyxl import load_workbook

    names: list[str] = []
    found = False
    with seekable(stream) as file, warnings.catch_warnings(action="ignore"):
        try:
            for sheet in load_workbook(file, read_only=True, data_only=True).worksheets:
                sheet.reset_dimensions()  # some programs write wrong ones
                rows = enumerate((list(map(spelt, row)) for row in sheet.values), 1)
                above = 0
                for _, header in islice(rows, HEADER_WITHIN):
                    names = names or header
                    if _is_header(header, field, above):
                        found = True
                        yield from _under(header, ((f"sheet {sheet.title}, row {i}", row) for i, row in rows))
                        break
                    above = max(above, _width(header))
        except Exception as error:  # openpyxl passes on whatever its zip and XML readers raise
            raise Malformed(f"it is not a workbook that can be read ({error}). Save it again as xlsx") from None
    if not found:
        raise NotText(f"it {_lacks(field, names)}")


def table_records(lines: Iterator[str], field: str) -> Iterator[Record]:
    """CSV or TSV. The separator is the one under which a row near the top names the field."""
    csv.field_size_limit(LONGEST_LINE)
    head = list(islice(lines, 1000))
    headers = [(i, s, _cells(line, s)) for i, line in enumerate(head[:HEADER_WITHIN]) for s in SEPARATORS]
    above = [max((_width(cells) for j, _, cells in headers if j < i), default=0) for i in range(HEADER_WITHIN)]
    fitting = [(i, separator, cells) for i, separator, cells in headers if _is_header(cells, field, above[i])]
    if not fitting:
        first = max((_cells("".join(head[:1]), separator) for separator in SEPARATORS), key=len)
        raise NotText(f"it {_lacks(field, first)}")
    start, separator, header = fitting[0]
    body = head[start + 1 :]
    quoting = csv.QUOTE_MINIMAL if separator != "\t" or _is_quoted(body) else csv.QUOTE_NONE
    reader = csv.reader(chain(body, lines), delimiter=separator, quoting=quoting, skipinitialspace=True, strict=True)  # type: ignore[arg-type]

    def rows() -> Iterator[tuple[str, list[str]]]:
        place = f"line {start + 2}"
        try:
            for cells in reader:
                if any(cells[len(header) :]):
                    raise Malformed(f"{place} has more cells than the header. Quote any cell that holds {separator!r}")
                yield place, cells
                place = f"line {start + 2 + reader.line_num}"
        except csv.Error:
            raise Malformed(f"{place} has a quote that isn't closed at the end of its cell. Double it") from None

    yield from _under(header, rows())


def _is_header(cells: Sequence[str], field: str, widest_above: int) -> bool:
    """Only a title may stand above it. Under a row that is as wide, a cell that says `text` is data."""
    return _find(field, cells) is not None and _width(cells) > widest_above


def _width(cells: Sequence[str]) -> int:
    """Up to the last filled cell, since a header may leave its first column unnamed."""
    return max((i for i, cell in enumerate(cells, 1) if cell.strip()), default=0)


def _is_quoted(lines: list[str]) -> bool:
    """Excel quotes a TSV's cells as it does a CSV's. Most programs don't, and then a quote is part of the text."""
    cell = r'(?:^|(?<=\t))"(?:[^"]|"")*+'
    cells = re.findall(rf'(?m){cell}("(?:\t|$)|\Z)?', "".join(lines))
    return bool(cells) and all(cells[:-1]) and (bool(cells[-1]) or len(cells) > 1)


def _cells(line: str, separator: str) -> list[str]:
    return next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])


def _under(header: Sequence[str], rows: Iterable[tuple[str, list[str]]]) -> Iterator[Record]:
    for place, cells in rows:
        if any(cells) and cells != header:
            yield Record(place, dict.fromkeys(header, "") | dict(zip(header, cells)))


def _find(field: str, names: Collection[str]) -> str | None:
    return field if field in names else next((name for name in names if name.strip().lower() == field.lower()), None)


def _lacks(field: str, names: Iterable[str]) -> str:
    choices = [name.strip()[:30] for name in islice(names, 12) if name.strip()]
    if not choices or choices[0].isdigit():  # a row of data, and no header
        return f"has no field {field!r}"
    return f"has no field {field!r}. Set corpus.field to one of {', '.join(choices)}"
