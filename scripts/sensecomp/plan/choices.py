"""The values of the wildcards, and what each stands for.

A value is a word and a hash of the choice's own settings, files, code and environment. Its path adds its ancestors'
values. So a folder in the store never goes stale, and any run that needs it can use it.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from types import SimpleNamespace
from typing import NamedTuple

from sensecomp.config.environments import extended, read_environment
from sensecomp.config.methods import Definition
from sensecomp.files.digests import bytes_digest, data_digest, digest
from sensecomp.files.locate import workflow_root
from sensecomp.store.code import code_digest, with_imports

Row = dict[str, str]  # wildcards and their values, and perhaps labels by which rows are told apart
Rows = Mapping[str, Sequence[Row]]
NONE = "none"  # the value of a wildcard that doesn't apply, such as the inducer of a model without senses


class Size(NamedTuple):
    """What a rule scales its request by."""

    megabytes: float = 0  # of text
    memory_mb: float = 0  # that the choice's settings and methods add
    effort: float = 1  # a factor on the time


NO_ROWS: Rows = {}
SMALL = Size()


@dataclass
class Choice:
    job: SimpleNamespace  # what its scripts get. A class of ours would be loaded before job.py has found the library.
    rows: Rows  # of the things that it gathers, by the name of their input
    environment: Path
    threads: int
    size: Size


class Choices(dict[str, Choice]):
    """By value."""

    def __init__(self) -> None:
        self._code = cache(_read_code)

    def add(
        self,
        word: str,
        settings: Mapping[str, object],
        scripts: Sequence[str],
        environment: str = "model",
        *,
        rows: Rows = NO_ROWS,
        methods: Sequence[Definition] = (),  # that the scripts find by name
        reads: Sequence[Path] = (),  # other files of ours, such as templates
        files: Sequence[Path] = (),  # a user's
        packages: Sequence[str] = (),
        size: Size = SMALL,
        pinned: bool = False,  # its result is verified, whatever code made it
    ) -> str:
        """Gives its value."""
        sources = [workflow_root() / f"scripts/{script}.py" for script in scripts]
        code, meaning, written = self._code(*sources, *(method.file for method in methods), *reads)
        added = [method.needs.environment for method in methods if method.needs.environment]
        conda, data = extended(workflow_root() / f"envs/{environment}.yaml", added, packages), data_digest(files)
        # Each method is tied to its own code. Its parameters go in as text, since their order may matter to it.
        own = [[repr(method.method), self._code(method.file)[1]] for method in methods]
        identity = [settings] if pinned else [settings, rows, data, meaning, own, read_environment(conda.read_bytes())]
        readable = re.sub(r"[^A-Za-z0-9_]+", "-", word).strip("-")[:40] or "_"
        value = f"{readable}-{digest(identity)[:8]}"

        size = size._replace(memory_mb=size.memory_mb + max((method.needs.memory_mb for method in methods), default=0))
        if value in self:  # it may serve corpora and spaces of several sizes
            size = Size(*map(max, size, self[value].size))
        job = SimpleNamespace(value=value, settings=settings, rows=rows, code=code, code_digest=written)
        job.files, job.files_digest = list(map(str, files)), data
        self[value] = Choice(job, rows, conda, max((method.needs.threads for method in methods), default=1), size)
        return value


def _read_code(*files: Path) -> tuple[list[str], str, str]:
    """All that the files import, the digest of its meaning, and that of its bytes, by which a job notices an edit."""
    code = with_imports(files)
    return list(map(str, code)), code_digest(files), bytes_digest(code)
