"""Put a source's files in a folder, from a mirror or from their origin, and verify them."""

import asyncio
import hashlib
import logging
import os
import shutil
import subprocess
import tarfile
import tempfile
import time
from compression import zstd
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NotRequired, TypedDict

from sensecomp.errors import InputError

log = logging.getLogger(__name__)

PATIENCE = 15  # seconds for a server to answer at all
PAUSES = (2, 8)  # seconds before each new try of a repository
GIT_SETTINGS = (
    "core.autocrlf=false",
    "core.eol=lf",
    "http.lowSpeedLimit=1",
    "http.lowSpeedTime=300",
    # Each of these would leave a process at work in .git while we delete it.
    "maintenance.auto=false",
    "gc.auto=0",
    "core.fsmonitor=false",
)
OFFLINE = (
    "Without internet access, set SENSECOMP_MIRROR (or `mirror` in the config) to a data mirror: see docs/data.md. "
    "For a first look, `make run` or `sensecomp run --quickstart` needs only conda-forge."
)


class Source(TypedDict):
    """What fetching uses of an entry of resources/sources.yaml: a repository's `url` and `commit`, or a `package`."""

    url: NotRequired[str]
    commit: NotRequired[str]
    package: NotRequired[str]
    archive: str  # its path in a mirror
    include: list[str]
    exclude: NotRequired[list[str]]
    files: int
    digest: str


def fetch(name: str, source: Source, mirror: Path | None, out: Path) -> None:
    """Fill `out` with the source's files, at their paths in the repository or package."""
    archive = mirror / source["archive"] if mirror else None
    out.mkdir()
    if archive and archive.exists():
        origin = str(archive)
        try:
            with zstd.open(archive) as stream, tarfile.open(fileobj=stream, mode="r|") as tar:
                _unpack(tar, source, out)
        except (tarfile.TarError, zstd.ZstdError, EOFError) as error:
            raise InputError(f"{archive} is cut short or damaged ({error}). Copy it again.") from None
    else:
        origin = source.get("url") or source["package"]
        try:
            if "url" in source:
                _from_git(source, out)
            else:
                _from_conda(source, out)
        except ConnectionError as error:
            absent = f"The mirror has no {archive}. " if archive else ""
            raise InputError(f"Can't download {name} from {origin}: {error}\n{absent}{OFFLINE}") from None
    if (found := digest(out)) != source["digest"]:
        raise InputError(
            f"The files of {name} from {origin} have the digest {found}, not {source['digest']}. "
            "That copy is incomplete or altered: replace it."
        )
    log.info("%s from %s has the right digest", name, origin)


def digest(folder: Path) -> str:
    """SHA-256 of what `sha256sum` prints for the folder's files, sorted by path."""
    paths = sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())
    listing = "".join(f"{hashlib.sha256((folder / path).read_bytes()).hexdigest()}  {path}\n" for path in paths)
    return hashlib.sha256(listing.encode()).hexdigest()


def _wanted(path: str, source: Source) -> bool:
    included = any(fnmatchcase(path, pattern) for pattern in source["include"])
    excluded = any(fnmatchcase(path, pattern) for pattern in source.get("exclude", ()))
    return included and not excluded


def _unpack(tar: tarfile.TarFile, source: Source, out: Path) -> None:
    left = source["files"]
    for member in tar:
        if member.isfile() and _wanted(member.name.removeprefix("./"), source):
            tar.extract(member, out, filter="data")
            left -= 1
            if not left:
                return


def _from_git(source: Source, out: Path) -> None:
    """Each try starts afresh, since a broken one may leave locks or half of the files."""
    for pause in PAUSES:
        try:
            return _check_out(source, out)
        except ConnectionError as error:
            log.warning("Trying %s again in %s s, after: %s", source["url"], pause, error)
            time.sleep(pause)
            shutil.rmtree(out)
            out.mkdir()
    _check_out(source, out)


def _check_out(source: Source, out: Path) -> None:
    """A shallow, blob-less fetch and a sparse checkout, so that only the listed files travel."""

    def git(*arguments: str, stdin: str = "", timeout: float | None = None) -> str:
        try:
            done = subprocess.run(
                ["git", *(part for setting in GIT_SETTINGS for part in ("-c", setting)), *arguments],
                cwd=out,
                input=stdin,
                capture_output=True,
                encoding="utf-8",
                timeout=timeout,
                env={**os.environ, "GIT_TERMINAL_PROMPT": "0"},
            )
        except subprocess.TimeoutExpired:
            raise ConnectionError(f"no answer in {timeout} s") from None
        if done.returncode:
            raise ConnectionError(done.stderr.strip())
        return done.stdout

    git("init", "--quiet")
    git("remote", "add", "origin", source["url"])
    git("ls-remote", "origin", "HEAD", timeout=PATIENCE)
    git("fetch", "--quiet", "--depth=1", "--filter=blob:none", "origin", source["commit"])
    paths = git("ls-tree", "-r", "-z", "--name-only", source["commit"]).split("\0")
    git(
        "sparse-checkout",
        "set",
        "--no-cone",
        "--stdin",
        stdin="".join(f"/{_literal(p)}\n" for p in paths if _wanted(p, source)),
    )
    (out / ".git/info/attributes").write_text("* -text -filter -ident\n")  # the bytes as committed
    git("checkout", "--quiet", source["commit"])
    shutil.rmtree(out / ".git")


def _literal(path: str) -> str:
    return "".join("\\" + character if character in "\\*?[ " else character for character in path)


def _from_conda(source: Source, out: Path) -> None:
    """The package is only unpacked, never installed, so its Linux build serves every platform."""
    import rattler
    from rattler.package_streaming import download_to_path

    async def download(path: Path) -> None:
        place, spec = source["package"].split("::")
        channel, platform = place.split("/")
        query = rattler.Gateway().query([channel], [platform], [spec], recursive=False)  # type: ignore[list-item]
        records = await asyncio.wait_for(query, 3 * PATIENCE)
        await download_to_path(rattler.Client(), next(record.url for found in records for record in found), path)

    with tempfile.TemporaryDirectory(dir=out.parent) as scratch:
        package = Path(scratch, "package.tar.bz2")
        try:
            asyncio.run(download(package))
        except Exception as error:  # rattler's errors share no base class
            raise ConnectionError(str(error) or "no answer") from error
        with tarfile.open(package, "r:bz2") as tar:
            _unpack(tar, source, out)
