"""Where a benchmark's ratings or sense labels are, given its name."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from sensecomp.errors import InputError
from sensecomp.files.locate import workflow_root
from sensecomp.files.packaged import packaged


class Benchmark(NamedTuple):
    file: Path  # within its source, if it has one
    format: str = "table"
    options: Mapping[str, Any] = {}  # for the format's reader
    source: str | None = None  # one of resources/sources.yaml
    without: Sequence[str] = ()  # the benchmarks whose pairs it must not share


class SenseBenchmark(NamedTuple):
    sources: list[str]
    format: str
    options: dict[str, Any]  # for the format's reader


def find_sense_benchmark(name: str, seed: int) -> SenseBenchmark:
    entry = packaged("resources/sense_benchmarks.yaml")[name]
    folds = {"seed": seed} if entry.get("folds") else {}
    return SenseBenchmark(entry["sources"], entry["format"], {"classes": entry["classes"], **folds})


def find_benchmark(name: str, own: Mapping[str, Mapping[str, Any]], home: Path) -> Benchmark:
    """`own` is the config's `benchmarks`, whose paths are seen from `home`."""
    built_in = packaged("resources/benchmarks.yaml")
    if name in own:
        if not (file := (home / Path(own[name]["path"]).expanduser()).resolve()).is_file():
            raise InputError(f"Config key benchmarks.{name}.path: there is no file {file}. Correct it.")
        return Benchmark(file, options={key: value for key, value in own[name].items() if key != "path"})
    if name not in built_in:
        known = [*built_in, *own, *packaged("resources/sense_benchmarks.yaml")]
        raise InputError(f"There is no file {name}, nor a benchmark of that name: {', '.join(known)}.")
    if "path" in (entry := built_in[name]):
        return Benchmark(workflow_root() / "resources" / entry["path"])
    return Benchmark(**entry | {"file": Path(entry["file"])})
