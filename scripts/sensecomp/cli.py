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
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--configfile", "--configfiles", nargs="+", action="extend", default=[])
    parser.add_argument("--profile")
    known, arguments = parser.parse_known_args(arguments)
    if quickstart:  # first, so that the user's own files override it
        known.configfile.insert(0, str(root / "config/quickstart.yaml"))
    elif not known.configfile and OWN_CONFIG.exists():
        known.configfile = [str(OWN_CONFIG)]
    options = ["--configfile", *known.configfile] if known.configfile else []
    if known.profile:  # one of ours goes by its name
        ours = root / "profiles" / Path(known.profile.removeprefix("profiles/"))
        options += ["--profile", str(ours) if ours.is_dir() and not Path(known.profile).exists() else known.profile]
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
    pruner = command(
        "prune", "free the space that no run uses", "Remove the steps that no finished run in results/ uses."
    )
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
