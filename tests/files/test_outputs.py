import os

import pytest

from sensecomp.errors import InputError
from sensecomp.files.outputs import check_output, writing


@pytest.mark.parametrize("link", [os.symlink, os.link])
def test_an_input_is_known_under_any_name(tmp_path, link):
    (tmp_path / "in.csv").write_text("mine")
    link(tmp_path / "in.csv", tmp_path / "out.csv")
    inputs = [tmp_path / "gone.csv", tmp_path / "in.csv"]
    with pytest.raises(InputError, match="also the input"):
        check_output(tmp_path / "out.csv", inputs)
    check_output(tmp_path / "out.csv", inputs, force=True)


def test_a_read_only_file_is_refused_even_to_root(tmp_path):
    (tmp_path / "out.csv").touch(0o444)
    with pytest.raises(InputError, match="read-only"):
        check_output(tmp_path / "out.csv")
    check_output(tmp_path / "out.csv", force=True)


@pytest.mark.parametrize("make", [os.mkdir, os.mkfifo, lambda path: os.symlink(path, path)])
def test_only_a_file_is_ever_replaced(tmp_path, make):
    make(tmp_path / "out.csv")
    with pytest.raises(InputError, match="Name a file"):
        check_output(tmp_path / "out.csv", force=True)


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(InputError, match=r"no folder .*typo"):
        check_output(tmp_path / "typo/out.csv")


def test_a_link_stays_a_link_and_a_file_keeps_its_permissions(tmp_path):
    (tmp_path / "real").touch(0o600)
    (tmp_path / "link").symlink_to("real")
    with writing(tmp_path / "link") as scratch:
        scratch.write_text("new")
    assert (tmp_path / "link").is_symlink() and (tmp_path / "real").read_text() == "new"
    assert (tmp_path / "real").stat().st_mode & 0o777 == 0o600


def test_a_failed_write_leaves_the_old_file_and_names_it(tmp_path):
    (tmp_path / "out").write_text("old")
    with pytest.raises(InputError, match=r"out: No space"), writing(tmp_path / "out") as scratch:
        scratch.write_text("half")
        raise OSError(28, "No space left on device")
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"out": "old"}
