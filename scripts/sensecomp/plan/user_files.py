"""Find a user's own files, and notice when they change."""

import glob
import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from sensecomp.errors import InputError

PACKED = (".gz", ".bz2", ".xz", ".zst", ".zip", ".tgz", ".tbz2", ".txz", ".tzst", ".parquet")
MARKUP = {"vertical": 3, ".vrt": 3, ".vert": 3, "bnc": 7, "conllu": 10, ".conllu": 10}  # bytes for each byte of text


def find_corpus_files(patterns: Sequence[str]) -> list[Path]:
    """The files that `corpus.paths` names, each once. In folders, hidden files and our own results are passed over."""
    files: dict[Path, None] = {}
    for pattern in map(os.path.expanduser, patterns):
        matches = [pattern] if os.path.exists(pattern) else sorted(glob.glob(pattern, recursive=True))
        found = [file.resolve() for match in matches for file in _files(match)]
        if not found:
            raise InputError(
                f"Config key corpus.paths: {pattern!r} matches no file, seen from {Path.cwd()}. Correct it."
            )
        files.update(dict.fromkeys(found))
    return list(files)


def _files(match: str) -> Iterator[Path]:
    paths = glob.glob(os.path.join(glob.escape(match), "**"), recursive=True) if os.path.isdir(match) else [match]
    results = Path("results").absolute()
    ours = os.path.isdir(match) and (results / "store").is_dir() and not Path(match).resolve().is_relative_to(results)
    files = (Path(path) for path in sorted(paths) if os.path.isfile(path))
    return (file for file in files if not (ours and file.resolve().is_relative_to(results)))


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
