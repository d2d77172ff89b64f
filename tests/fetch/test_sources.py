import hashlib
import os
import shlex
import shutil
import socket
import subprocess
import tarfile

import pytest
import zstandard

from sensecomp.errors import InputError
from sensecomp.fetch import sources
from sensecomp.fetch.sources import fetch

WANTED = {"data/a b[1].txt": b"one\r\ntwo\n", "data/deep/c.txt": "café".encode() * 9000}
OTHERS = {"data/skip.txt": b"no", "README": b"no", ".gitattributes": b"*.txt text eol=crlf\n"}


def files_in(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr(sources, "PAUSES", (0, 0))


@pytest.fixture
def source(tmp_path):
    """A source whose repository has moved on since the pinned commit, and its mirror in `tmp_path`."""
    repository = tmp_path / "repository"

    def git(*arguments):
        identity = ["-c", "user.name=t", "-c", "user.email=t@example.org", "-c", "commit.gpgsign=false"]
        return subprocess.check_output(["git", *identity, *arguments], cwd=repository, text=True).strip()

    repository.mkdir()
    git("init", "-q")
    for files in (WANTED, OTHERS):
        for name, content in files.items():
            (repository / name).parent.mkdir(parents=True, exist_ok=True)
            (repository / name).write_bytes(content)
        git("add", *files)
    git("commit", "-qm", "pinned")
    commit = git("rev-parse", "HEAD")
    with zstandard.open(tmp_path / "s.tar.zst", "wb") as stream, tarfile.open(fileobj=stream, mode="w|") as tar:
        for name in WANTED:
            tar.add(repository / name, name)
    (repository / "data/deep/c.txt").write_text("changed")
    git("commit", "-qam", "later")
    git("config", "uploadpack.allowFilter", "true")
    listing = "".join(f"{hashlib.sha256(WANTED[name]).hexdigest()}  {name}\n" for name in sorted(WANTED))
    patterns = {"include": ["data/*.txt"], "exclude": ["data/skip.txt"], "files": 2}
    digest = hashlib.sha256(listing.encode()).hexdigest()
    return {"url": repository.as_uri(), "commit": commit, "archive": "s.tar.zst", "digest": digest, **patterns}


def test_git_gives_exactly_the_pinned_files(source, tmp_path):
    fetch("s", source, None, tmp_path / "out")
    assert files_in(tmp_path / "out") == WANTED


def test_the_mirror_gives_the_same_without_the_repository(source, tmp_path):
    fetch("s", source | {"url": (tmp_path / "gone").as_uri()}, tmp_path, tmp_path / "out")
    assert files_in(tmp_path / "out") == WANTED


@pytest.mark.parametrize("mirrored", [False, True])
def test_a_wrong_digest_is_refused(source, tmp_path, mirrored):
    with pytest.raises(InputError, match=r"have the digest .* replace it"):
        fetch("s", source | {"digest": "0" * 64}, tmp_path if mirrored else None, tmp_path / "out")


@pytest.mark.parametrize("share", [0, 0.1, 0.5, 0.9])
def test_a_truncated_archive_is_named(source, tmp_path, share):
    archive = tmp_path / "s.tar.zst"
    archive.write_bytes(archive.read_bytes()[: int(share * archive.stat().st_size)])
    with pytest.raises(InputError, match=r"s\.tar\.zst"):
        fetch("s", source, tmp_path, tmp_path / "out")


def test_with_neither_it_names_the_mirror_and_the_quick_start(source, tmp_path):
    with pytest.raises(InputError, match=r"(?s)The mirror has no .*SENSECOMP_MIRROR.*--quickstart"):
        fetch("s", source | {"url": (tmp_path / "gone").as_uri()}, tmp_path / "typo", tmp_path / "out")


def test_a_silent_server_is_given_up_on(source, tmp_path, monkeypatch):
    monkeypatch.setattr(sources, "PATIENCE", 0.5)
    with socket.create_server(("127.0.0.1", 0)) as server, pytest.raises(InputError, match="no answer"):
        fetch("s", source | {"url": f"git://127.0.0.1:{server.getsockname()[1]}/s"}, None, tmp_path / "out")


def flaky_git(folder, monkeypatch, command, failures):
    """Put a git on the path whose `command` fails that many times, and leaves a lock behind."""
    (folder / "bin").mkdir()
    count = shlex.quote(str(folder / "failures"))
    (folder / "failures").touch()
    (folder / "bin/git").write_text(f"""#!/bin/sh
case " $* " in *" {command} "*)
    if [ $(wc -l < {count}) -lt {failures} ]; then
        echo >> {count}; touch .git/shallow.lock .git/index.lock; echo "fatal: early EOF" >&2; exit 128
    fi
esac
exec {shlex.quote(shutil.which("git"))} "$@"
""")
    (folder / "bin/git").chmod(0o755)
    monkeypatch.setenv("PATH", f"{folder / 'bin'}{os.pathsep}{os.environ['PATH']}")


@pytest.mark.parametrize("command", ["ls-remote", "fetch", "checkout"])
def test_a_broken_connection_is_tried_again(source, tmp_path, monkeypatch, command):
    flaky_git(tmp_path, monkeypatch, command, 2)
    fetch("s", source, None, tmp_path / "out")
    assert files_in(tmp_path / "out") == WANTED


def test_the_third_failure_is_reported(source, tmp_path, monkeypatch):
    flaky_git(tmp_path, monkeypatch, "fetch", 3)
    with pytest.raises(InputError, match="early EOF"):
        fetch("s", source, None, tmp_path / "out")


def test_git_starts_no_maintenance(source, tmp_path, monkeypatch):
    monkeypatch.setenv("GIT_TRACE", str(tmp_path / "trace"))
    fetch("s", source, None, tmp_path / "out")
    trace = (tmp_path / "trace").read_text()
    assert "git fetch" in trace and "maintenance run" not in trace and "git gc" not in trace
