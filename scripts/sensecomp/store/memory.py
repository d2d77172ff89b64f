"""How much memory this process has used."""

import resource
import sys
from pathlib import Path


def peak_mb() -> int:
    if sys.platform == "linux":  # getrusage would report the parent's peak if that is higher
        return round(int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) * 1024 / 1e6)
    return round(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6)
