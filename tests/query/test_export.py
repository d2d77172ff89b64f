import bz2
import gzip
import lzma
import random

import numpy as np
import pytest
import zstandard

from sensecomp.errors import InputError
from sensecomp.query.export import check_vectors, without_spaces, write_vectors

NAMES, VECTORS = ["café-n", "café-n#1"], np.random.default_rng(0).normal(size=(2, 5)).astype(np.float32)
OPENERS = {"": open, ".gz": gzip.open, ".GZ": gzip.open, ".bz2": bz2.open, ".xz": lzma.open, ".zst": zstandard.open}


@pytest.mark.parametrize("compression", OPENERS)
@pytest.mark.parametrize("name", ["v.txt", "v.bin", "v.BIN", "v.vec", "v"])
def test_a_file_is_what_its_name_says_and_may_be_written_again(gensim, tmp_path, name, compression):
    write_vectors(out := tmp_path / (name + compression), zip(NAMES, VECTORS), 2, 5)
    with OPENERS[compression](out, "rb") as file:
        (tmp_path / "plain").write_bytes(file.read())
    loaded = gensim("load", tmp_path / "plain", binary=name.lower() == "v.bin")
    assert list(loaded) == NAMES and np.array_equal(list(loaded.values()), VECTORS)
    check_vectors(out)


@pytest.mark.parametrize("name", ["v.zip", "v.bin.zip", "v.npy", "v.csv.gz", "v.tar.gz"])
def test_a_name_that_promises_another_format_is_refused(tmp_path, name):
    with pytest.raises(InputError, match=r"End its name with \.txt or \.bin"):
        check_vectors(tmp_path / name, force=True)


@pytest.mark.parametrize("name", ["v.txt", "v.bin.gz", "v.txt.xz", "v.bz2", "v.zst"])
@pytest.mark.parametrize("content", [b"My thesis\n", b"2 2\nthe 0.1 0.2\nbank-n 0.3 0.4\n"])
def test_other_files_and_other_programs_vectors_are_left_alone(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match="left alone"):
        check_vectors(tmp_path / name)
    check_vectors(tmp_path / name, force=True)


def test_spaces_become_underscores():
    names = ["new york-n", "new_york-n", "ad\u00a0hoc-j", "bank-n"]
    assert without_spaces(names) == ["new__york-n", "new_york-n", "ad_hoc-j", "bank-n"]


@pytest.mark.parametrize("seed", range(5))
def test_names_stay_distinct_and_hold_no_space(seed):
    rng = random.Random(seed)
    names = sorted({"".join(rng.choices("a_ \t\n\u2009", k=rng.randint(1, 4))) + "-n" for _ in range(300)})
    written = without_spaces(names)
    assert len(set(written)) == len(names) and all(name.split() == [name] for name in written)
    assert all(new == old for new, old in zip(written, names) if old.split() == [old])
