"""Find a user's own files, and notice when they change."""

import glob
import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from sensecomp.errors import InputError

TEXT_SUFFIXES = ("", ".txt", ".text", ".md")


def find_corpus_files(patterns: Sequence[str], format: str) -> list[Path]:
    """The files that `corpus.paths` names, each once. Hidden files in folders are passed over."""
    files: dict[Path, None] = {}
    for pattern in map(os.path.expanduser, patterns):
        matches = [pattern] if os.path.exists(pattern) else sorted(glob.glob(pattern, recursive=True))
        found = [file.resolve() for match in matches for file in _files(match)]
        if not found:
            raise InputError(
                f"Config key corpus.paths: {pattern!r} matches no file, seen from {Path.cwd()}. Correct it."
            )
        files.update(dict.fromkeys(found))
    for file in files:
        if format == "auto" and file.suffix.lower() not in TEXT_SUFFIXES:
            raise InputError(f"Can't tell the format of {file}. Set corpus.format, or leave it out of corpus.paths.")
    return list(files)


def _files(match: str) -> Iterator[Path]:
    paths = glob.glob(os.path.join(glob.escape(match), "**"), recursive=True) if os.path.isdir(match) else [match]
    return (Path(path) for path in sorted(paths) if os.path.isfile(path))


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
