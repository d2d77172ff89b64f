"""Provide a conda that Snakemake accepts."""

import asyncio
import shutil
import subprocess
import sys
from pathlib import Path

from packaging.version import Version
from platformdirs import user_cache_path

OLDEST = Version("24.7.1")
SPECS = ["conda 26.7.*", "python 3.12.*"]


def provide_conda() -> Path:
    """The user's conda if it is recent enough, else ours, which is installed in their cache on first use."""
    if found := shutil.which("conda"):
        version = subprocess.run([found, "--version"], capture_output=True, text=True).stdout.split()
        if version and Version(version[-1]) >= OLDEST:
            return Path(found)
    prefix = user_cache_path("sensecomp") / "conda"
    settings = prefix / ".condarc"  # written last, so it marks a finished install
    if not settings.exists():
        print(f"Installing conda in {prefix}", file=sys.stderr)
        asyncio.run(_install(prefix))
        settings.write_text("channels: [conda-forge]\nchannel_priority: strict\nnotify_outdated_conda: false\n")
    return prefix / "condabin" / "conda"


async def _install(prefix: Path) -> None:
    import rattler

    records = await rattler.solve(["conda-forge"], SPECS, virtual_packages=rattler.VirtualPackage.detect())
    await rattler.install(records, prefix, show_progress=False)


if __name__ == "__main__":  # `make` links conda into the virtual environment
    conda, link = provide_conda(), Path(sys.argv[1], "conda").absolute()
    if conda != link:
        link.unlink(missing_ok=True)
        link.symlink_to(conda)
