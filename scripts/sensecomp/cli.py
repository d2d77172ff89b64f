"""The `sensecomp` command."""

import argparse
import os
import sys
from pathlib import Path

from platformdirs import user_cache_path

from sensecomp.errors import InputError
from sensecomp.locate import workflow_root

OWN_CONFIG = Path("sensecomp.yaml")


def run(arguments: list[str], quickstart: bool) -> None:
    """Become Snakemake, running the workflow in the current folder."""
    from sensecomp.conda import provide_conda

    root = workflow_root()
    split = ("--configfile=", "--configfiles=", "--profile=")
    arguments = [part for a in arguments for part in (a.split("=", 1) if a.startswith(split) else [a])]
    flags = [i for i, argument in enumerate(arguments) if argument in ("--configfile", "--configfiles")]
    preset, options = str(root / "config/quickstart.yaml") if quickstart else None, []
    if flags and preset:  # first, so that the user's own files override it
        arguments.insert(flags[-1] + 1, preset)
    elif not flags and (preset or OWN_CONFIG.exists()):
        options += ["--configfile", preset or str(OWN_CONFIG)]
    if "--profile" in arguments[:-1]:  # one of ours goes by its name
        place = arguments.index("--profile") + 1
        ours = root / "profiles" / arguments[place].removeprefix("profiles/")
        arguments[place] = str(ours) if ours.is_dir() and not Path(arguments[place]).exists() else arguments[place]
    elif "SNAKEMAKE_PROFILE" not in os.environ:
        options += ["--cores", "all"]
    os.environ["PATH"] = f"{provide_conda().parent}{os.pathsep}{os.environ['PATH']}"
    if Path.cwd() != root or " " in str(root):  # other folders share one set of environments; conda can't take a space
        os.environ.setdefault("SNAKEMAKE_CONDA_PREFIX", str(user_cache_path("sensecomp") / "envs"))
    options += ["--workflow-profile", str(root / "profiles/default"), "--snakefile", str(root / "Snakefile")]
    os.execv(sys.executable, [sys.executable, "-P", "-m", "snakemake", *options, *arguments])


def init() -> None:
    if OWN_CONFIG.exists():
        raise InputError(f"{OWN_CONFIG} exists already. Edit it, or move it away first.")
    body = (workflow_root() / "config/config.yaml").read_text("utf-8").split("\n\n", 1)[1]
    header = (
        "# `sensecomp run` reads this file. These are the defaults: edit any, and delete those that you leave alone."
    )
    OWN_CONFIG.write_text(f"{header}\n\n{body}", "utf-8")
    print(f"Wrote {OWN_CONFIG}. Edit it, then: sensecomp run")


def prune(dry_run: bool) -> None:
    from sensecomp.plan.prune import prune

    unused, size = prune(Path("results"), dry_run)
    steps = [str(path) for path in unused if path.suffix != ".log"]
    print("\n".join([*steps, f"{'Would remove' if dry_run else 'Removed'} {len(steps)} steps, {size / 1e6:,.0f} MB."]))


def main() -> None:
    parser = argparse.ArgumentParser(prog="sensecomp", description="Choose word senses before composing.")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, summary: str, details: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=summary, description=details, allow_abbrev=False)

    runner = command(
        "run",
        "run the workflow in the current folder",
        f"Run the workflow here, by default with {OWN_CONFIG} if there is one. Other arguments go to Snakemake.",
    )
    runner.add_argument("--quickstart", action="store_true", help="use the small quick-start data")
    command("init", "write a commented config to edit", f"Write the default config, with comments, to {OWN_CONFIG}.")
    pruner = command("prune", "free the space that no run uses", "Remove the steps that no run in results/ uses.")
    pruner.add_argument("-n", "--dry-run", action="store_true", help="only list them")

    options, rest = parser.parse_known_args()
    if rest and options.command != "run":
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    try:
        if options.command == "run":
            run(rest, options.quickstart)
        elif options.command == "init":
            init()
        else:
            prune(options.dry_run)
    except (InputError, OSError) as error:
        sys.exit(str(error))
