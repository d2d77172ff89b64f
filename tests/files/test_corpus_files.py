import os

import pytest

from sensecomp.errors import InputError
from sensecomp.files.corpus_files import survey, top_folder


@pytest.fixture
def texts(tmp_path, monkeypatch):
    for name in ("a.txt", "sub/b.txt", "a.pdf", "LICENSE", ".git/c", "mine/results/store/d.txt"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text("Hay.")
    monkeypatch.chdir(tmp_path)
    return tmp_path


def test_the_table_of_metadata_is_no_text(texts):
    for name in ("Metadata.csv", "sub/about.csv"):
        (texts / name).write_text("file,text")
    assert survey(["."], "sub/about.csv").files == [texts / "a.txt", texts / "sub/b.txt"]
    assert survey(["Metadata.csv"]).files == [texts / "Metadata.csv"]
    with pytest.raises(InputError, match=r"corpus\.metadata: there is no file lost\.csv"):
        survey(["."], "lost.csv")


def test_files_are_seen_from_the_folder_that_holds_all_that_was_given(texts):
    given = (["sub"], ["sub/b.txt"], ["sub/*/x*"], ["sub", "mine"])
    assert list(map(top_folder, given)) == [*[texts / "sub"] * 3, texts]


def test_what_a_folder_holds_besides_text_is_passed_over(texts):
    (texts / "sub/up").symlink_to(texts)
    (texts / "z.txt").symlink_to(texts / "a.txt")
    found = survey(["."])
    assert found.files == [texts / "a.txt", texts / "sub/b.txt"]
    assert {path.name for path in found.passed_over} == {"a.pdf", "LICENSE", ".git", "results"}


def test_a_file_that_is_named_is_read(texts):
    found = survey([".", "LICENSE"])
    assert texts / "LICENSE" in found.files and texts / "LICENSE" not in found.passed_over


@pytest.mark.parametrize("pattern", [".", "**/*.txt", "sub/gone.txt"])
def test_a_broken_link_is_an_error(texts, pattern):
    (texts / "sub/gone.txt").symlink_to("nowhere")
    with pytest.raises(InputError, match=r"gone\.txt is a broken link"):
        survey([pattern])


@pytest.mark.parametrize("pattern", [".", "**/*.txt", "*/*.txt"])
def test_a_folder_that_cant_be_read_is_an_error(texts, pattern, monkeypatch):
    monkeypatch.setattr(os, "access", lambda path, mode: path.name != "sub")  # chmod doesn't stop root
    with pytest.raises(InputError, match="sub can't be read"):
        survey([pattern])
