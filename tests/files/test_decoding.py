import io
import random

import pytest

from sensecomp.errors import InputError
from sensecomp.files.decoding import BLOCK, decode_lines
from sensecomp.files.sheets import read_list, read_sheet

SAVED = ["utf-8", "utf-8-sig", "utf-16", "cp1252"]


def decoded(data, *encoding):
    return "".join(decode_lines(io.BytesIO(data), "a.txt", *encoding))


@pytest.mark.parametrize("encoding", SAVED)
@pytest.mark.parametrize(
    "text", ["é", "naïve\n", "BMW “café” – £5", "OTTO è", '<meta charset="utf-16"> né', "a +AGE- b"]
)
def test_short_texts(text, encoding):
    assert decoded(text.encode(encoding)) == text


@pytest.mark.parametrize("seed", range(10))
def test_it_makes_no_difference_where_the_first_accent_falls(seed):
    rng = random.Random(seed)
    text = "a" * (rng.randint(1, 3) * BLOCK + rng.randint(-3, 1)) + "".join(rng.choices("€é \nab", k=rng.choice([1, BLOCK * 3])))  # fmt: skip
    assert all(decoded(text.encode(encoding)) == text for encoding in SAVED)


@pytest.mark.parametrize("encoding", ["cp1251", "koi8-r", "shift_jis", "iso2022_jp", "utf-16-le", "utf-16-be"])
def test_a_named_encoding_is_used_but_never_on_utf8(encoding):
    text = "Банк на реке\n" * 5000
    assert decoded(text.encode(encoding), encoding) == decoded(text.encode(), encoding) == text


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Река вышла из берегов, и мост был закрыт на всю неделю.", "cp1251"),
        ("Το ποτάμι πλημμύρισε και η γέφυρα έκλεισε για όλη την εβδομάδα.", "cp1253"),
        ("川が氾濫して、橋は一週間閉鎖された。", "cp932"),
        ("L'été à Noël, où ça? Très déçu, garçon.", "cp1252"),
        ("Perché è così, città più già.", "cp1252"),
    ],
)
def test_notepads_ansi_in_other_countries(text, encoding):
    assert decoded(text.encode(encoding)) == text


def test_a_stray_byte_in_a_long_utf8_file_is_an_error():
    with pytest.raises(InputError, match=f"not utf-8 text: see byte {6 * BLOCK}"):
        decoded("café\n".encode() * BLOCK + b"\xe9 ")


def test_it_streams():
    stream = io.BytesIO("café\n".encode("cp1252") * 10 * BLOCK)
    assert next(decode_lines(stream, "a.txt")) == "café\n" and stream.tell() <= 2 * BLOCK


@pytest.mark.parametrize("encoding", SAVED)
def test_tables_and_lists(tmp_path, encoding):
    (path := tmp_path / "a.csv").write_text("word;n\r\ncafé;1\r\n", encoding)
    assert read_sheet(path, ["word"]).column("word") == read_list(path, ["word"]) == ["café"]
