"""One run at a time in a store."""

import fcntl
import sys
from functools import cache
from pathlib import Path
from typing import IO

from sensecomp.errors import InputError


@cache  # keeps the file open, and so locked, until the process ends
def lock_store(store: Path) -> IO[str]:
    """Wait for any other run. The system drops this lock when its holder dies, so it never needs removing."""
    store.mkdir(parents=True, exist_ok=True)
    file = (store / "lock").open("a")
    try:
        fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        print(f"Another run is using {store}. Waiting for it to end.", file=sys.stderr, flush=True)
        fcntl.lockf(file, fcntl.LOCK_EX)
    except OSError as error:
        raise InputError(f"Can't lock {store} ({error.strerror}). Work on a file system that has locks.") from None
    return file
