"""Steps, and their keys in the store.

A step's key is a hash of all that decides its result: its parameters, its upstream keys, the users' files that it
reads, the code that it runs and its environment.
A folder in the store therefore never goes stale, and any run that needs it can use it.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sensecomp.files.digests import data_digest, digest
from sensecomp.plan.code import step_code
from sensecomp.plan.environments import extended
from sensecomp.plan.rules import rule_files

FORMAT = 1  # of everything in the store


@dataclass
class Step:
    rule: str
    key: str
    path: str
    record: dict[str, Any]  # what the key is a hash of
    upstream: dict[str, list["Step"]]
    files: Sequence[Path]  # what it reads outside the store
    code: list[Path]
    megabytes: float  # the size of its work, for resource requests
    environment: Path

    @property
    def inputs(self) -> dict[str, list[str]]:
        return {name: [step.path for step in steps] for name, steps in self.upstream.items()}


class Store:
    def __init__(self) -> None:
        self.steps: dict[tuple[str, str], Step] = {}

    def add(
        self,
        rule: str,
        params: Mapping[str, Any],
        *,
        methods: Sequence[Path] = (),
        packages: Sequence[Mapping[str, Any]] = (),
        files: Sequence[Path] = (),
        after: Sequence[Step] = (),
        megabytes: float = 0,
        pinned: bool = False,
        **inputs: Step | Sequence[Step] | None,
    ) -> Step:
        """`methods` are modules that the script finds by name. A `pinned` result is verified, whatever code made it.

        The steps in `after` save this one work but can't change its result, so they are not in its key.
        `packages` are added to the rule's environment; the parameters must say why.
        """
        prefix, script, environment = rule_files()[rule]
        code, code_digest = step_code() if pinned else step_code(script, environment, *methods)
        upstream = {name: [s] if isinstance(s, Step) else list(s) for name, s in inputs.items() if s}
        record = {
            "format": FORMAT,
            "rule": rule,
            "params": dict(params),
            "upstream": {name: [f"{step.rule}-{step.key}" for step in steps] for name, steps in upstream.items()},
            "code": code_digest,
            "files": data_digest(files) if files else None,
        }
        key = digest(record)
        upstream |= {"after": list(after)} if after else {}
        step = Step(rule, key, prefix + key, record, upstream, files, code, megabytes, extended(environment, packages))
        return self.steps.setdefault((rule, key), step)

    def find(self, rule: str, key: str | None = None, **params: Any) -> Step:
        """A step by its key, or without one the rule's first step with these parameters."""
        if key:
            return self.steps[rule, key]
        return next(s for s in self.steps.values() if s.rule == rule and params.items() <= s.record["params"].items())
