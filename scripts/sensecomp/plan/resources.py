"""The memory and time that each step asks for. docs/cluster.md sets them beside what was measured."""

from math import ceil
from pathlib import Path
from typing import Any, NamedTuple

import psutil

from sensecomp.plan.store import Step

MEMORY_PER_CORE = 3500  # MB; on few cores, more jobs at once than this allows gain nothing

# rule: (MB, MB for each megabyte of text, seconds, seconds for each megabyte)
COSTS: dict[str, tuple[float, float, float, float]] = {
    "fetch": (500, 0, 900, 0),
    "pack": (500, 0, 60, 0),
    "clean": (400, 0.5, 5, 0.05),
    "sample": (500, 0, 5, 0.005),
    "teach": (700, 0, 15, 0),
    "distil": (500, 35, 15, 0.5),
    "tag": (450, 18, 15, 0.1),
    "tag_with_spacy": (700, 30, 15, 9),
    "index": (1000, 0.33, 10, 0.02),
    "read_instances": (600, 0.08, 10, 0.001),
    "read_phrases": (1000, 0.12, 10, 0.01),
    "space": (1500, 0.08, 10, 0.01),
    "relations": (2000, 0.08, 10, 0.015),
    "induce": (1200, 0.28, 30, 0.05),
    "assign": (1200, 0.15, 30, 0.02),
    "describe": (1300, 0.15, 10, 0.03),
    "select": (1400, 0.12, 10, 0.03),
    "sense_example": (1200, 0.15, 15, 0.001),
    "activation_example": (1200, 0.1, 10, 0.002),
    "train_word2vec": (1500, 0.5, 30, 2.5),
    "encode": (2500, 0, 300, 0),
    "diagnose": (1200, 0.1, 60, 0.01),
    "bench": (6000, 0, 900, 0),
}
LIGHT = (600.0, 0.0, 20.0, 0.0)
SLOWER = 4  # how much slower than ours a cluster's core or disk may be
BUSIEST = 450  # occurrences of a very frequent content word in a megabyte of text


class Request(NamedTuple):
    memory_mb: int
    minutes: int


def request(step: Step) -> Request:
    memory, memory_rate, seconds, seconds_rate = COSTS.get(step.rule, LIGHT)
    text = step.upstream["corpus"][0].megabytes if "corpus" in step.upstream else step.megabytes
    memory, seconds, params = memory + memory_rate * text, seconds + seconds_rate * text, step.record["params"]
    if step.rule in ("induce", "assign", "sense_example"):  # clustering is quadratic in the contexts
        inducers = params.get("inducers") or [step.upstream["inventory"][0].record["params"]]
        square = max(_square_mb(inducer, text) for inducer in inducers)
        memory, seconds = memory + square, seconds * max(1, square / 400) * (1 + len(inducers) / 4)
    if "space" in step.upstream:  # its stored vectors, beyond those of the default spaces
        space = step.upstream["space"][0].record["params"]
        memory += max(4e-6 * space.get("words", 0) * (space.get("svd") or space.get("dimensions", 0)) - 240, 0)
    if step.rule == "space" and params.get("svd"):  # the whole matrix, sparse and dense
        columns = params["dimensions"] * (2 * params["window"] if params.get("positions") else 1)
        memory, seconds = (
            memory + 5e-6 * params["words"] * columns,
            seconds + 3e-10 * params["words"] * columns * params["svd"],
        )
    if step.rule in ("score", "score_senses", "collect"):
        memory += 0.004 * params.get("bootstrap", params).get("resamples", 100_000)
    return Request(50 * ceil(memory / 50), 5 + ceil(SLOWER * seconds / 60))


def _square_mb(inducer: dict[str, Any], text: float) -> float:
    if inducer["method"] not in ("graph", "hierarchical"):
        return 0
    contexts = min(inducer.get("max_contexts") or float("inf"), BUSIEST * text)
    return contexts**2 * (5e-6 if inducer["method"] == "graph" else 2e-5) + contexts * 0.016


def local_memory_mb() -> int:
    """What all local jobs together may use, unless the user sets `--resources mem_mb`."""
    limits, groups = [psutil.virtual_memory().total], Path("/proc/self/cgroup")
    for line in groups.read_text().splitlines() if groups.exists() else ():  # a container's or an allocation's limit
        group = Path("/sys/fs/cgroup", line.split(":", 2)[2].lstrip("/"))
        files = [file for folder in (group, *group.parents) if (file := folder / "memory.max").is_file()]
        limits += [int(limit) for file in files if (limit := file.read_text().strip()).isdigit()]
    return int(min(0.8 * min(limits) / 1e6, MEMORY_PER_CORE * max(psutil.cpu_count() or 1, 2)))
