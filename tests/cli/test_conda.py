import json
import os
import subprocess

import pytest

from sensecomp.cli import conda
from sensecomp.errors import InputError


@pytest.fixture
def theirs(tmp_path, monkeypatch):
    """An empty cache, and a function that puts a user's conda of some version on the path."""
    monkeypatch.setattr(conda, "user_cache_path", lambda name: tmp_path / "cache")
    monkeypatch.setenv("PATH", str(tmp_path))

    def install(version):
        (tmp_path / "conda").write_text(f"#!/bin/sh\necho conda {version}\n")
        (tmp_path / "conda").chmod(0o755)
        return tmp_path / "conda"

    return install


def test_ours_is_installed_once_and_preferred_to_the_users(theirs, tmp_path, monkeypatch):
    async def install(prefix):
        prefix.mkdir()  # a second install would fail

    monkeypatch.setattr(conda, "_install", install)
    theirs("26.1.0")
    assert conda.provide_conda() == tmp_path / "cache/conda/condabin/conda"
    (tmp_path / "cache/conda/.condarc").write_text("channels: [conda-forge]\n")
    conda.provide_conda()
    assert (tmp_path / "cache/conda/.condarc").read_text() == conda.SETTINGS


def test_the_users_serves_only_where_ours_cannot_be_installed(theirs, monkeypatch, capsys):
    async def install(prefix):
        raise ConnectionError("no route")

    monkeypatch.setattr(conda, "_install", install)
    path = theirs("25.1.0")
    assert conda.provide_conda() == path and "with its own channels" in capsys.readouterr().err
    theirs("4.12.0")
    with pytest.raises(InputError, match=r"(?s)no route.*24\.7\.1 or later"):
        conda.provide_conda()


def test_a_users_channels_and_pins_do_not_reach_our_conda(tmp_path, monkeypatch):
    settings = "channels: [defaults, bioconda]\nchannel_priority: flexible\npinned_packages: [python=3.8]\n"
    (tmp_path / "condarc").write_text(settings + "remote_max_retries: 7\n")
    monkeypatch.setenv("PATH", os.environ["PATH"])  # so that it is put back afterwards
    monkeypatch.setenv("CONDARC", str(tmp_path / "condarc"))
    monkeypatch.setenv("CONDA_CHANNELS", "anaconda")
    monkeypatch.setenv("CONDA_ROOT", str(tmp_path))
    monkeypatch.setenv("BASH_FUNC_conda%%", "() { exit 1; }")
    conda.use_conda()
    shown = json.loads(subprocess.check_output(["bash", "-c", "conda config --show --json"]))
    assert (shown["channels"], shown["channel_priority"], shown["pinned_packages"]) == (["conda-forge"], "strict", [])
    assert shown["remote_max_retries"] == 7
