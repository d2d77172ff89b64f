"""`sensecomp build`: annotate and count a user's own text, with no config to write."""

import os
import re
import shlex
import subprocess
import sys
from collections.abc import Sequence
from contextlib import chdir
from dataclasses import asdict, dataclass, fields
from pathlib import Path
from typing import Any

import yaml
from tqdm import tqdm

from sensecomp.cli.intake import File, Removal, counted, describe, describe_fields, files_read, removals
from sensecomp.cli.launch import snakemake_command
from sensecomp.corpus.documents import Summary
from sensecomp.errors import InputError
from sensecomp.files.packaged import packaged
from sensecomp.files.plain import read_json, write_tsv

OPTIONS = {
    "corpus.format": "--format",
    "corpus.encoding": "--encoding",
    "corpus.field": "--field",
    "corpus.metadata": "--metadata",
    "annotate.model": "--model",
    "relations.grammar": "--grammar",
}


@dataclass
class Built:
    run: str
    documents: int
    words: int
    files: list[File]
    removed: list[Removal]
    fields: Summary

    def __str__(self) -> str:
        size = f"{counted(self.words, 'word')} in {counted(self.documents, 'document')}"
        last = f"Built {self.run} from {size}; its files.tsv lists every file. Next: sensecomp senses WORD"
        return "\n".join([*describe(self.files, self.removed), *describe_fields(self.fields), last])


def build(paths: Sequence[str], run: str | None, cores: str, chosen: dict[str, str | None]) -> Built:
    """`chosen` has values for the keys of `OPTIONS`. A `run` that isn't results/<name> gets its own results/."""
    folder = _folder(paths[0], run)
    project, manifest, config_file = folder.parent.parent, folder / "manifest.json", folder / "config.yaml"
    paths = [_as_stored(path, project) for path in paths]
    if manifest.exists():
        _check_replaceable(folder, read_json(manifest)["config"], None if run else paths)

    before = config_file.read_text("utf-8") if config_file.exists() else None
    config = _config(folder, paths, chosen, yaml.safe_load(before or "") or {})
    folder.mkdir(parents=True, exist_ok=True)
    config_file.write_text(yaml.safe_dump(config, sort_keys=False), "utf-8")
    with chdir(project):
        try:
            _follow(snakemake_command(["tables", "--cores", cores, "--configfile", str(config_file)]), folder)
        except InputError:
            if before and manifest.exists():  # the run is still the one that those options made
                config_file.write_text(before, "utf-8")
            raise
        corpus = folder / read_json(manifest)["corpus"]
        files = files_read(corpus, paths, config["corpus"].get("metadata"))
    write_tsv(folder / "files.tsv", [field.name for field in fields(File)], map(asdict, files))

    words, found = (
        read_json(corpus / "corpus.json")["words"],
        read_json(folder / read_json(manifest)["documents"] / "fields.json"),
    )
    return Built(run or os.path.relpath(folder), found["documents"], words, files, removals(corpus), found)


def _folder(path: str, run: str | None) -> Path:
    name = Path(os.path.abspath(os.path.expanduser(path))).name.split(".")[0]
    name = re.sub(r"[^\w-]+", "-", name, flags=re.ASCII).strip("-_") or "corpus"
    if name.lower() in ("store", "reference"):
        name += "-text"
    folder = Path(run or f"results/{name}").expanduser().absolute()
    return folder if folder.parent.name == "results" else folder / "results/run"


def _as_stored(path: str, project: Path) -> str:
    """Relative to the project if it lies there or was typed so, which lets the project be copied or moved."""
    path = os.path.expanduser(path)
    whole = Path(os.path.abspath(path))
    if whole.is_relative_to(project) or (project == Path.cwd() and not os.path.isabs(path)):
        return os.path.join(os.curdir, os.path.relpath(whole, project))
    return str(whole)


def _check_replaceable(folder: Path, before: dict[str, Any], paths: Sequence[str] | None) -> None:
    """`paths` is None if the user named the run, and so means to replace it."""
    if before["experiments"] or before["sense_experiments"]:
        raise InputError(f"{folder} holds another run. Choose a new folder with --run, or delete that one.")
    earlier = before["corpus"]["paths"]
    earlier = [earlier] if isinstance(earlier, str) else earlier
    old, new = ([os.path.abspath(folder.parent.parent / path) for path in each] for each in (earlier, paths or ()))
    if paths and old != new:
        raise InputError(
            f"{folder} holds another run, made from {', '.join(earlier) or 'a built-in corpus'}. "
            f"To replace it, add --run {shlex.quote(os.path.relpath(folder))}. Or give --run a new folder."
        )


def _config(
    folder: Path, paths: Sequence[str], chosen: dict[str, str | None], before: dict[str, Any]
) -> dict[str, Any]:
    """The last build's config, if there was one, with the options that are given now."""
    defaults = packaged("config/config.yaml")
    config: dict[str, Any] = {"name": folder.name, "corpus": {}, "annotate": {}, "relations": {}} | before
    config |= {key: dict.fromkeys(defaults[key]) for key in ("experiments", "sense_experiments")}
    config["examples"] = {"word": None, "compound": None}
    config["name"], config["corpus"]["paths"] = folder.name, list(paths)
    for name, value in chosen.items():
        section, key = name.split(".")
        if key == "metadata" and value in ("none", ""):
            config[section].pop(key, None)
        elif value:
            is_path = key == "metadata" or (key == "model" and os.path.isdir(value))
            is_path |= key == "grammar" and os.path.isfile(value)
            config[section][key] = _as_stored(value, folder.parent.parent) if is_path else value
        elif config[section].get(key, defaults[section][key]) != defaults[section][key]:
            print(f"Keeping {OPTIONS[name]} {config[section][key]} from the last build.", file=sys.stderr)
    return config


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
            elif line.startswith(("Creating conda", "Another run", "Warning: ")):
                bar.write(line.strip(), sys.stderr)
    if process.returncode:
        text = log.read_text("utf-8")
        found = re.search(r"(?m)^(?:Error in \w+: |(?=Config key))(.+)", text)
        message = found[1] if found else f"{text[-1500:]}\nThe build failed. See {log}."
        message = re.sub(r"(?i)(the )?config key ", "", message).replace("corpus.paths", "the paths")
        raise InputError(re.sub("|".join(OPTIONS), lambda key: OPTIONS[key[0]], message))
