"""Steps, and their keys in the store.

A step's key is a hash of all that decides its result: its parameters, its upstream keys, the code that it runs and
its environment. A folder in the store therefore never goes stale, and any run that needs it can use it.
"""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from sensecomp.plan.code import file_digest, with_imports

FORMAT = 1  # of everything in the store


class RuleFiles(NamedTuple):
    prefix: str  # of its output, before the key
    script: Path
    environment: Path


@dataclass
class Step:
    rule: str
    key: str
    path: str
    record: dict[str, Any]  # what the key is a hash of
    upstream: dict[str, list["Step"]]
    files: Sequence[Path]  # what it reads outside the store; their digests are among its parameters
    code: list[Path]
    megabytes: float  # the size of its work, for resource requests

    @property
    def inputs(self) -> dict[str, list[str]]:
        return {name: [step.path for step in steps] for name, steps in self.upstream.items()}


def digest(value: Any) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:12]


class Store:
    def __init__(self, rules: Mapping[str, RuleFiles]) -> None:
        self.rules = rules
        self.steps: dict[tuple[str, str], Step] = {}

    def add(
        self,
        rule: str,
        params: Mapping[str, Any],
        *,
        methods: Sequence[Path] = (),
        files: Sequence[Path] = (),
        after: Sequence[Step] = (),
        megabytes: float = 0,
        pinned: bool = False,
        **inputs: Step | Sequence[Step] | None,
    ) -> Step:
        """`methods` are modules that the script finds by name. A `pinned` result is verified, whatever code made it.

        The steps in `after` save this one work but can't change its result, so they are not in its key.
        """
        prefix, script, environment = self.rules[rule]
        code = [] if pinned else [*with_imports([script, *methods]), environment]
        upstream = {name: [s] if isinstance(s, Step) else list(s) for name, s in inputs.items() if s}
        record = {
            "format": FORMAT,
            "rule": rule,
            "params": dict(params),
            "upstream": {name: [f"{step.rule}-{step.key}" for step in steps] for name, steps in upstream.items()},
            "code": digest(sorted(map(file_digest, code))),
        }
        key = digest(record)
        upstream |= {"after": list(after)} if after else {}
        step = Step(rule, key, prefix + key, record, upstream, files, code, megabytes)
        return self.steps.setdefault((rule, key), step)

    def find(self, rule: str, key: str | None = None) -> Step:
        """A step by its key, or without one the rule's only step."""
        return self.steps[rule, key] if key else next(step for step in self.steps.values() if step.rule == rule)
