"""Digests of values and of files."""

import hashlib
import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from sensecomp.files.atomic import whole_or_absent

KNOWN = Path("results/store/digests.json")


def digest(value: Any) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:12]


def file_digest(file: Path) -> str:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def bytes_digest(files: Iterable[Path]) -> str:
    """Of some small files' contents, in order."""
    return digest(list(map(file_digest, files)))


def data_digest(files: Sequence[Path]) -> str:
    """Likewise for a user's files. They may be huge, so one is read again only if its size or times changed."""
    if not files:
        return ""
    known = json.loads(KNOWN.read_bytes()) if KNOWN.exists() else {}
    current = {}
    for file in files:
        status = file.stat()
        stamp, old = [status.st_size, status.st_mtime_ns, status.st_ctime_ns], known.get(str(file), [])
        current[str(file)] = old if old[:-1] == stamp else [*stamp, file_digest(file)]
    if not current.items() <= known.items():
        KNOWN.parent.mkdir(parents=True, exist_ok=True)
        with whole_or_absent(KNOWN) as scratch:
            scratch.write_text(json.dumps(known | current))
    return digest([entry[-1] for entry in current.values()])
