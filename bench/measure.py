"""Time one side of one stage, in a process of its own so that its peak memory is its own."""

import multiprocessing
import time
from collections.abc import Mapping
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from pathlib import Path
from typing import Any

from sensecomp.store.steps import peak_mb

Folders = Mapping[str, list[Path]]
REPEATS, PATIENCE = 3, 30  # the best of this many runs, but no new one after this many seconds


def compare(stage: str, folders: Folders) -> dict[str, Any]:
    sides, answers = {}, []
    for side in ("peer", "ours"):
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
            sides[side], answer = process.submit(_measure, stage, side, folders).result()
        answers.append(answer)
    module = import_module(f"bench.{stage}")
    return {"stage": module.STAGE, "peer_name": module.PEER, **sides, **module.check(answers[1], answers[0])}


def _measure(stage: str, side: str, folders: Folders) -> tuple[dict[str, float], Any]:
    work = getattr(import_module(f"bench.{stage}"), side)(folders)
    times: list[float] = []
    while len(times) < REPEATS and sum(times) < PATIENCE:
        answer = None
        start = time.process_time()
        answer = work()
        times.append(time.process_time() - start)
    return {"seconds": min(times), "peak_mb": peak_mb()}, answer
