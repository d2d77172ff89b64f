"""The `sensecomp` command."""

import argparse
import os
import sys
from pathlib import Path

from platformdirs import user_cache_path

from sensecomp.conda import provide_conda
from sensecomp.locate import workflow_root


def run(arguments: list[str], quickstart: bool) -> None:
    """Become Snakemake, running the workflow in the current folder."""
    root = workflow_root()
    os.environ["PATH"] = f"{provide_conda().parent}{os.pathsep}{os.environ['PATH']}"
    if Path.cwd() != root:  # all other folders share one set of environments
        os.environ.setdefault("SNAKEMAKE_CONDA_PREFIX", str(user_cache_path("sensecomp") / "envs"))
    if quickstart:  # first among the config files, so that the user's own override it
        flag = next((i for i, a in enumerate(arguments) if a in ("--configfile", "--configfiles")), None)
        preset = str(root / "config" / "quickstart.yaml")
        if flag is None:
            arguments = [*arguments, "--configfile", preset]
        else:
            arguments = [*arguments[: flag + 1], preset, *arguments[flag + 1 :]]
    command = [sys.executable, "-m", "snakemake", "--cores", "all", "--snakefile", str(root / "Snakefile")]
    os.execv(sys.executable, command + arguments)


def main() -> None:
    parser = argparse.ArgumentParser(prog="sensecomp", description="Choose word senses before composing.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    runner = commands.add_parser(
        "run",
        help="run the workflow in the current folder",
        description="Run the workflow in the current folder. Other arguments go to Snakemake.",
        allow_abbrev=False,
    )
    runner.add_argument("--quickstart", action="store_true", help="use the small quick-start data")
    options, rest = parser.parse_known_args()
    run([part for a in rest for part in (a.split("=", 1) if a.startswith("--configfile") else [a])], options.quickstart)
