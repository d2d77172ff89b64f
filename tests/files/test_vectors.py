import bz2
import gzip
import zipfile

import numpy as np
import pytest

from sensecomp.errors import InputError
from sensecomp.files.vectors import read_vectors
from sensecomp.numeric.similarity import unit

WORDS = ["bank", "café", "river", "7"]
NAMES = [f"{word}-n" for word in WORDS]
VECTORS = np.random.default_rng(0).normal(size=(4, 5)).astype(np.float32)


@pytest.fixture
def by_gensim(gensim):
    def write(path, **options):
        gensim("save", path, words=WORDS, vectors=VECTORS.tolist(), **options)
        return path.read_bytes()

    return write


def assert_read(path):
    found, dimensions = read_vectors(path, [*NAMES, "absent-n"])
    assert dimensions == 5 and list(found) == NAMES
    assert np.array(list(found.values())) == pytest.approx(unit(VECTORS), abs=1e-6)


@pytest.mark.parametrize("options", [{}, {"binary": True}, {"write_header": False}])
def test_what_gensim_writes_is_read_plain_and_compressed(by_gensim, tmp_path, options):
    data = by_gensim(tmp_path / "v", **options)
    (tmp_path / "v.gz").write_bytes(gzip.compress(data))
    (tmp_path / "v.bz2").write_bytes(bz2.compress(data))
    with zipfile.ZipFile(tmp_path / "v.zip", "w") as archive:
        archive.writestr("v.txt", data)
    for path in tmp_path.iterdir():
        assert_read(path)


@pytest.mark.parametrize(
    ("old", "new"), [(b"\n", b" \r\n\r\n"), (b" ", b"\t"), (b" ", b"  "), (b"bank", b"\xef\xbb\xbfBank")]
)
def test_text_as_people_save_it(by_gensim, tmp_path, old, new):
    (tmp_path / "v").write_bytes(by_gensim(tmp_path / "v", write_header=False).replace(old, new))
    assert_read(tmp_path / "v")


def test_a_class_comes_before_a_plain_key_and_lower_case_before_others(tmp_path):
    keys = ["Bank", "bank", "bank-v", "Paris", "PARIS", "run_VERB", "run", "new york", ". . ."]
    (tmp_path / "v").write_text("".join(f"{key} {' '.join(map(str, row))}\n" for key, row in zip(keys, np.eye(9))))
    names = ["bank-n", "bank-v", "paris-n", "run-v", "run-n", "new york-n"]
    found = read_vectors(tmp_path / "v", names).found
    assert [keys[found[name].argmax()] for name in names] == ["bank", "bank-v", "Paris", "run_VERB", "run", "new york"]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "has no vectors"),
        (b"a 1 2\nb 1\n", "line 2 has 1 numbers, where a vector has 2"),
        (b"a 1 2\nb 1 2 3\n", "line 2 has 3 numbers"),
        (b"a 1 2\nb 1  2\nc nan 2\n", "line 3: 'nan' is not a finite number"),
        (b"a 0,5 2\n", "line 1: '0,5'"),
        (b"a,1,2\n", "line 1 is not a word and its numbers"),
        (b"3 2\na 1 2\nb 1 2\n", "promises 3 words, but 2 follow"),
        (b"2 2\na " + bytes(8) + b"\nb " + bytes(5), "word 2, lacks its 2"),
        ("a 1 2".encode("utf-16"), "UTF-16"),
    ],
)
def test_a_bad_file_is_refused_even_where_the_fault_is_in_another_word(tmp_path, data, message):
    (tmp_path / "v.txt").write_bytes(data)
    with pytest.raises(InputError, match=f"v.txt.*{message}"):
        read_vectors(tmp_path / "v.txt", ["a-n"])


def test_a_compressed_file_that_was_cut_short_is_refused(by_gensim, tmp_path):
    (tmp_path / "v.gz").write_bytes(gzip.compress(by_gensim(tmp_path / "v"))[:-20])
    with pytest.raises(InputError, match="cut short"):
        read_vectors(tmp_path / "v.gz", NAMES)
