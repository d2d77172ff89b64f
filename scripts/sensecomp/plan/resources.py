"""The memory and time that each step asks for."""

import os
from math import ceil
from typing import NamedTuple

import psutil

from sensecomp.plan.store import Step

MEMORY_PER_CORE = 3000  # MB; on few cores, more jobs at once than this allows gain nothing


class Request(NamedTuple):
    memory_mb: int
    minutes: int


def request(step: Step) -> Request:
    return Request(1500, ceil(60))


def local_memory_mb() -> int:
    """What all local jobs together may use, unless the user sets `--resources mem_mb`."""
    return int(min(0.8 * psutil.virtual_memory().total / 1e6, MEMORY_PER_CORE * max(os.cpu_count() or 1, 2)))
