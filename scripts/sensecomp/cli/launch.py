"""The commands that run and tend the workflow."""

import os
import sys
from pathlib import Path

from platformdirs import user_cache_path

from sensecomp.errors import InputError
from sensecomp.files.locate import workflow_root

OWN_CONFIG = Path("sensecomp.yaml")


def run(arguments: list[str], quickstart: bool) -> None:
    os.execv(sys.executable, snakemake_command(arguments, quickstart))


def snakemake_command(arguments: list[str], quickstart: bool = False) -> list[str]:
    """What runs the workflow in the current folder. This also puts conda on the path."""
    from sensecomp.cli.conda import use_conda

    root = workflow_root()
    split = ("--configfile=", "--configfiles=", "--profile=")
    arguments = [part for a in arguments for part in (a.split("=", 1) if a.startswith(split) else [a])]
    flags = [i for i, argument in enumerate(arguments) if argument in ("--configfile", "--configfiles")]
    for place in (flag + 1 for flag in flags if flag + 1 < len(arguments)):  # config/bnc.yaml is ours, if not here
        if not Path(arguments[place]).exists() and arguments[place].startswith("config/"):
            arguments[place] = str(root / arguments[place])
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
    use_conda()
    if Path.cwd() != root or " " in str(root):  # other folders share one set of environments; conda can't take a space
        os.environ.setdefault("SNAKEMAKE_CONDA_PREFIX", str(user_cache_path("sensecomp") / "envs"))
    options += ["--workflow-profile", str(root / "profiles/default"), "--snakefile", str(root / "Snakefile")]
    return [sys.executable, "-P", "-m", "snakemake", *options, *arguments]


def init() -> None:
    if OWN_CONFIG.exists():
        raise InputError(f"{OWN_CONFIG} exists already. Edit it, or move it away first.")
    body = (workflow_root() / "config/config.yaml").read_text("utf-8").split("\n\n", 1)[1]
    header = (
        "# `sensecomp run` reads this file. These are the defaults: edit any, and delete those that you leave alone."
    )
    OWN_CONFIG.write_text(f"{header}\n\n{body}", "utf-8")
    print(f"Wrote {OWN_CONFIG}. Edit it, then: sensecomp run")


def prune(dry_run: bool, yes: bool, force: bool) -> None:
    from sensecomp.store.prune import plan_pruning, prune

    pruning = plan_pruning(Path("results"), force)
    for step in pruning.steps:
        print(step)
    if pruning.spared:
        print(f"Keeping the steps of runs that can't be found: {', '.join(pruning.spared)}.")
        print("If you moved one, query it once with --run. If you deleted them, add --force.")
    amount = f"{len(pruning.steps)} steps, {pruning.size / 1e6:,.0f} MB"
    if dry_run:
        print(f"Would remove {amount}.")
    elif pruning.steps and not yes and sys.stdin.isatty() and not _agrees(f"Remove these {amount}?"):
        print("Removed nothing.")
    else:
        prune(pruning)
        print(f"Removed {amount}.")


def _agrees(question: str) -> bool:
    """It is asked on standard error, which shows even if the output goes to a file."""
    sys.stdout.flush()
    print(f"{question} [y/N] ", end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")
