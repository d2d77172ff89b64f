import io

import openpyxl
import pytest

from reading import read


def saved(rows, suffix):
    if suffix != "xlsx":
        return "".join({"csv": ",", "tsv": "\t"}[suffix].join(row) + "\n" for row in rows)
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()


@pytest.mark.parametrize("suffix", ["csv", "tsv", "xlsx"])
@pytest.mark.parametrize("title", [[], [["Letters", "", ""], []]])
@pytest.mark.parametrize("first", ["id", ""])
@pytest.mark.parametrize("kind", ["text", "letter;text"])
def test_a_cell_of_data_is_not_the_header(tmp_path, suffix, title, first, kind):
    rows = [*title, [first, "body", "kind"], ["1", "The weir broke", kind], ["2", "A photo", "image"]]
    files = {"a.txt": "Hay dries.", f"b.{suffix}": saved(rows, suffix)}
    found = read(tmp_path, files)
    assert found.text == ["Hay dries."] and "no field 'text'" in found.files[1]["passed_over"]
    assert read(tmp_path, files, field="body").text == ["Hay dries.", "The weir broke", "A photo"]
