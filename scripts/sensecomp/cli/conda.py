"""Provide a conda that Snakemake accepts, and that installs from conda-forge alone.

A user's own conda adds its channels to every environment, and may stop until their terms of service are accepted.
Neither can be turned off from outside, so we keep a conda of our own in the user's cache.
"""

import asyncio
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from packaging.version import Version
from platformdirs import user_cache_path

from sensecomp.errors import InputError
from sensecomp.files.atomic import whole_or_absent
from sensecomp.files.turns import taking_turns

OLDEST = Version("24.7.1")
SPECS = ["conda 26.7.*", "python 3.14.*"]
# `#!final` keeps the user's settings from adding to these. Their proxies, certificates and mirrors still apply.
SETTINGS = """\
channels: #!final
  - conda-forge
channel_priority: strict #!final
pinned_packages: [] #!final
notify_outdated_conda: false
"""


def provide_conda() -> Path:
    """Ours, which is installed on first use. Where conda-forge is out of its reach, the user's, if recent enough."""
    prefix = user_cache_path("sensecomp") / "conda"
    try:
        _set_up(prefix)
    except OSError as error:
        problem = f"Can't install conda in {prefix}: {error}"
        theirs = _users_conda()
        if not theirs:
            raise InputError(f"{problem}\nCheck the connection, or put conda {OLDEST} or later on the PATH.") from None
        print(f"{problem}\nUsing {theirs}, with its own channels.", file=sys.stderr)
        return theirs
    return prefix / "condabin" / "conda"


def use_conda() -> None:
    """Make it what `conda` means in the programs that this one starts."""
    os.environ["PATH"] = f"{provide_conda().parent}{os.pathsep}{os.environ['PATH']}"
    os.environ.pop("BASH_FUNC_conda%%", None)  # an exported shell function would come before the PATH
    os.environ.pop("CONDA_ROOT", None)  # it would read that conda's settings in place of its own


def _set_up(prefix: Path) -> None:
    settings = prefix / ".condarc"  # written last, so it marks a finished install
    if settings.exists() and settings.read_text() == SETTINGS:
        return
    prefix.parent.mkdir(parents=True, exist_ok=True)
    with taking_turns(prefix):
        if not settings.exists():
            print(f"Installing conda in {prefix}", file=sys.stderr)
            asyncio.run(_install(prefix))
        with whole_or_absent(settings) as scratch:
            scratch.write_text(SETTINGS)


async def _install(prefix: Path) -> None:
    import rattler

    try:
        records = await rattler.solve(["conda-forge"], SPECS, virtual_packages=rattler.VirtualPackage.detect())
        await rattler.install(records, prefix, show_progress=False)
    except Exception as error:  # rattler's errors share no base class
        raise ConnectionError(str(error)) from error


def _users_conda() -> Path | None:
    found = shutil.which("conda")
    if not found:
        return None
    version = re.search(r"\d+\.\d+\.\d+", subprocess.run([found, "--version"], capture_output=True, text=True).stdout)
    return Path(found) if version and Version(version[0]) >= OLDEST else None


if __name__ == "__main__":  # `make` links conda into the virtual environment
    try:
        conda, link = provide_conda(), Path(sys.argv[1], "conda").absolute()
    except InputError as error:
        sys.exit(str(error))
    if conda != link:
        link.unlink(missing_ok=True)
        link.symlink_to(conda)
