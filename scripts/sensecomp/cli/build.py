"""`sensecomp build`: annotate and count a user's own text, with no config to write."""

import os
import re
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml
from tqdm import tqdm

from sensecomp.cli.launch import snakemake_command
from sensecomp.errors import InputError
from sensecomp.files.packaged import packaged
from sensecomp.files.plain import read_json

OPTIONS = {
    "corpus.format": "--format",
    "corpus.encoding": "--encoding",
    "corpus.field": "--field",
    "annotate.model": "--model",
}


def build(paths: Sequence[str], run: str | None, cores: str, chosen: dict[str, str | None]) -> dict[str, Any]:
    """`chosen` has values for the keys of `OPTIONS`. A `run` that isn't results/<name> gets its own results/."""
    paths = [os.path.abspath(os.path.expanduser(path)) for path in paths]
    name = re.sub(r"[^\w-]+", "-", Path(paths[0]).name.split(".")[0], flags=re.ASCII).strip("-_") or "corpus"
    folder = Path(run or f"results/{name}{'-text' * (name.lower() in ('store', 'reference'))}").expanduser().absolute()
    folder = folder if folder.parent.name == "results" else folder / "results/run"
    if (manifest := folder / "manifest.json").exists():
        before = read_json(manifest)["config"]
        if before["experiments"] or before["sense_experiments"] or (not run and before["corpus"]["paths"] != paths):
            raise InputError(f"{folder} holds another run. Choose a new folder with --run, or delete that one.")

    defaults = packaged("config/config.yaml")
    config: dict[str, Any] = {"name": folder.name, "corpus": {"paths": paths}, "annotate": {}}
    config |= {key: dict.fromkeys(defaults[key]) for key in ("experiments", "sense_experiments")}
    config["examples"] = {"word": None, "compound": None}
    for (section, key), value in ((key.split("."), value) for key, value in chosen.items() if value):
        config[section][key] = os.path.abspath(value) if key == "model" and os.path.isdir(value) else value
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "config.yaml").write_text(yaml.safe_dump(config, sort_keys=False), "utf-8")
    home = Path.cwd()
    os.chdir(folder.parent.parent)
    _follow(snakemake_command(["tables", "--cores", cores, "--configfile", str(folder / "config.yaml")]), folder)
    os.chdir(home)

    corpus = read_json(folder / read_json(manifest)["corpus"] / "corpus.json")
    documents = sum(source["documents"] for source in corpus["sources"])
    return {"run": run or os.path.relpath(folder), "documents": documents, "words": corpus["words"]}


def _follow(command: list[str], folder: Path) -> None:
    """Show Snakemake's progress as one bar, and of a failure only its cause. build.log has the rest."""
    log = folder / "build.log"
    with (
        log.open("w", encoding="utf-8") as file,
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as process,
        tqdm(desc="Building", bar_format="{desc}: {n_fmt} of {total_fmt} steps, {elapsed}", leave=False) as bar,
    ):
        for line in process.stdout or ():
            file.write(line)
            if done := re.match(r"(\d+) of (\d+) steps", line):
                bar.total = int(done[2])
                bar.update(int(done[1]) - bar.n)
            elif line.startswith(("Creating conda", "Another run")):
                bar.write(line.strip(), sys.stderr)
    if process.returncode:
        text = log.read_text("utf-8")
        found = re.search(r"(?m)^(?:Error in \w+: |(?=Config key))(.+)", text)
        message = found[1] if found else f"{text[-1500:]}\nThe build failed. See {log}."
        message = re.sub(r"(?i)(the )?config key ", "", message).replace("corpus.paths", "the paths")
        raise InputError(re.sub("|".join(OPTIONS), lambda key: OPTIONS[key[0]], message))
