"""Find a user's own files, and notice when they change."""

import glob
import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from sensecomp.annotate.read.names import IS_METADATA, reason_to_pass_over
from sensecomp.errors import InputError

PACKED = (".gz", ".bz2", ".xz", ".zst", ".zip", ".tgz", ".tbz2", ".txz", ".tzst", ".parquet", ".xlsx")
MARKUP = {"vertical": 3, ".vrt": 3, ".vert": 3, "bnc": 7, "conllu": 10, ".conllu": 10}  # bytes for each byte of text


class Survey(NamedTuple):
    files: list[Path]  # to read, in order
    passed_over: dict[Path, str]  # files and folders, each with the reason


def find_corpus_files(patterns: Sequence[str], metadata: str | None = None) -> list[Path]:
    return survey(patterns, metadata).files


def survey(patterns: Sequence[str], metadata: str | None = None) -> Survey:
    """The files that `corpus.paths` names, each once. Only `metadata` and what lies in a folder are left out."""
    table = find_metadata(metadata)
    files: dict[Path, Path] = {}  # by where their links lead
    passed_over: dict[Path, str] = {}
    for pattern in map(os.path.expanduser, patterns):
        found = [entry for match in _matches(pattern) for entry in sorted(_entries(match, ()), key=_by_name)]
        found = [(path, IS_METADATA if table and not why and path.samefile(table) else why) for path, why in found]
        passed_over |= {path: reason for path, reason in found if reason}
        if all(reason for _, reason in found):
            others = "".join(f" {path.name} is passed over, as {reason}." for path, reason in found[:3])
            raise InputError(
                f"Config key corpus.paths: {pattern!r} matches no file of text, seen from {Path.cwd()}.{others}"
                " Correct it."
            )
        for path in (path for path, reason in found if not reason):
            files.setdefault(path.resolve(), path)
    return Survey(list(files.values()), {path: why for path, why in passed_over.items() if path.resolve() not in files})


def find_metadata(name: str | None) -> Path | None:
    if name and not os.path.isfile(os.path.expanduser(name)):
        raise InputError(f"Config key corpus.metadata: there is no file {name}, seen from {Path.cwd()}. Correct it.")
    return Path(os.path.abspath(os.path.expanduser(name))) if name else None


def top_folder(patterns: Sequence[str]) -> Path:
    """The folder that `corpus.paths` names, or else the nearest that holds all that it names."""
    folders = []
    for pattern in patterns:
        path = Path(os.path.abspath(os.path.expanduser(pattern)))
        folders.append(next(folder for folder in (path, *path.parents) if os.path.isdir(folder)))
    return Path(os.path.commonpath(folders))


def printable(path: Path) -> str:
    """Even if the name isn't UTF-8."""
    return str(path).encode(errors="backslashreplace").decode()


def _matches(pattern: str) -> list[Path]:
    if os.path.lexists(pattern):
        return [Path(os.path.abspath(pattern))]
    for folders in Path(pattern).parents:  # glob itself says nothing of a folder that it can't list
        for folder in glob.glob(f"{folders}/", recursive=True) if glob.has_magic(str(folders)) else ():
            _check_readable(Path(folder))
    return [Path(os.path.abspath(match)) for match in sorted(glob.glob(pattern, recursive=True))]


def _entries(path: Path, above: tuple[Path, ...]) -> Iterator[tuple[Path, str]]:
    """Each file under `path`, with any reason to pass it over. `above` has the folders that lead here."""
    if above and (reason := _reason(path)):
        yield path, reason
        return
    _check_readable(path)
    if not path.is_dir():
        yield path, "" if path.is_file() else "it is not an ordinary file"
    elif path.resolve() not in above:  # a link may lead back up
        for child in path.iterdir():
            yield from _entries(child, (*above, path.resolve()))


def _reason(path: Path) -> str:
    if path.name.startswith(".") or path.name == "__MACOSX":
        return "it is hidden"
    if path.name == "results" and ((path / "store").is_dir() or any(path.glob("*/build.log"))):
        return "it holds sensecomp's results"
    return "" if os.path.isdir(path) else reason_to_pass_over(path.name)


def _check_readable(path: Path) -> None:
    if not os.access(path, os.R_OK | os.X_OK if os.path.isdir(path) else os.R_OK):
        cause = "is a broken link" if os.path.islink(path) and not os.path.exists(path) else "can't be read"
        raise InputError(f"Config key corpus.paths: {path} {cause}. Mend that, or leave it out.")


def _by_name(entry: tuple[Path, str]) -> str:
    return str(entry[0])


def text_size(file: Path, format: str = "auto") -> float:
    """A guess at its bytes of running text, which decides only the number and the size of jobs."""
    suffixes = [suffix.lower() for suffix in file.suffixes]
    markup = max(MARKUP.get(name, 1) for name in (format, *suffixes))
    return file.stat().st_size * (4 if suffixes[-1:] and suffixes[-1] in PACKED else 1) / markup


def group_by_size(files: Sequence[Path], size: int) -> list[list[Path]]:
    """Consecutive runs of files, each closed once it reaches `size` bytes."""
    groups: list[list[Path]] = []
    room = 0
    for file in files:
        if room <= 0:
            groups.append([])
            room = size
        groups[-1].append(file)
        room -= file.stat().st_size
    return groups
