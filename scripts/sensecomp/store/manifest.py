"""A run's manifest, through which its parts in the store are found. Its paths are seen from the run's folder."""

from pathlib import Path
from typing import Any, TypedDict

from sensecomp.errors import InputError
from sensecomp.files.atomic import whole_or_absent
from sensecomp.files.damage import damaged
from sensecomp.files.plain import read_json, write_json
from sensecomp.model.records import Composition, Inducer, Lookup, Recipe
from sensecomp.store.names import Experiment

FORMAT = 2
# The targets that add to a run
OPT_IN = ("reddy_tuning", "tune", "ablation", "good_senses", "contextual", "word2vec", "transformer", "robustness")
PLANNED = ".planned.json"  # beside the manifest: `opted_in` and `choices` of the latest plan, finished or not


class StoredModel(Recipe):
    space: str
    relations: str | None
    has_senses: bool  # they are in `inventories`, under the model's name


class StoredInventory(TypedDict):
    space: str
    inducer: Inducer
    code: str | None  # the digest of the code that filled `folders`; None if it is not known
    folders: list[str]  # with the senses that the workflow induced
    cache: str  # for those that queries induce. No rule reads it.


class Descriptions(TypedDict):
    inducer: str
    folders: list[str]


class Manifest(TypedDict):
    format: int
    opted_in: list[str]  # the targets that the run has had
    config: dict[str, Any]
    roles: list[Experiment]
    defaults: dict[str, str]  # the models that queries use
    lookup: Lookup
    corpus: str
    documents: str | None  # None in format 1
    tagger: str
    relations: str  # with the triples. Format 1 has none.
    sense_example: str | None
    activation_example: str | None
    senses: list[Descriptions]
    models: dict[str, StoredModel]
    inventories: dict[str, StoredInventory]  # of each inducer, and of each model that has one
    benchmarks: dict[str, str]
    steps: list[str]  # each after its inputs
    choices: list[str]  # the names of the folders in the store that the run uses


def read_manifest(run: Path) -> Manifest:
    manifest = _read(run / "manifest.json", "format", "corpus", "config", "models")
    if manifest["format"] > FORMAT:
        raise InputError(f"{run} was made by a later version of sensecomp. Upgrade it.")
    if not (run / manifest["corpus"]).is_dir():
        raise InputError(f"{run} lacks parts of its store, {run.parent}/store. Run it again.")
    return _from_format_1(manifest, run) if manifest["format"] == 1 else manifest


def record_plan(run: Path, targets: list[str], choices: list[str], adds: bool = False) -> None:
    """For cluster jobs, which must plan the same run, and for `prune`. A mere fetch `adds` to the last plan."""
    if adds and (run / PLANNED).exists():
        choices = sorted(choices_in(run / PLANNED).union(choices))
    run.mkdir(parents=True, exist_ok=True)
    with whole_or_absent(run / PLANNED) as scratch:
        write_json(scratch, {"opted_in": targets, "choices": choices})


def opted_in(run: Path, file: str = "manifest.json") -> list[str]:
    return _read(run / file, "opted_in")["opted_in"] if (run / file).exists() else []


def choices_in(file: Path) -> set[str]:
    """Those of a manifest or a plan. In format 1, each step's folder had a name of its own."""
    found = _read(file, "opted_in")
    return set(found["choices"]) if "choices" in found else {Path(step).name for step in found["steps"]}


def _read(file: Path, *keys: str) -> Any:
    found = read_json(file)
    for key in keys:
        if not isinstance(found, dict) or key not in found:
            raise damaged(file, f"it has no `{key}`")
    return found


def _from_format_1(old: Any, run: Path) -> Manifest:
    """In memory only: the run's files stay as they are."""
    defaults = old["config"]["defaults"]
    if defaults["phrases"].split(" ")[0] not in old["models"]:  # the run had only the target `papers`
        defaults = {"phrases": "dynamic", "verbs": "B1", "compounds": "single", "senses": "hierarchical"}
    models = {
        name: StoredModel(
            selector={"method": model["selector"], "settings": model["settings"], "words": model["words"]},
            compositions=[Composition(name=n, method=method, setting=s) for n, method, s in model["compositions"]],
            space=model["space"],
            relations=model["relations"],
            has_senses=bool(model["inventory"]),
        )
        for name, model in old["models"].items()
    }
    inventories = {
        name: StoredInventory(
            space=entry["space"],
            inducer=read_json(run / entry["inventory"] / "inducer.json"),
            code=None,
            folders=[entry["inventory"]],
            cache=entry["inventory"],
        )
        for name, entry in old["inventories"].items()
    }
    changed = {
        "roles": [],
        "defaults": defaults,
        "senses": [Descriptions(inducer=inducer, folders=[folder]) for inducer, folder in old["senses"]],
        "models": models,
        "inventories": inventories,
        "choices": sorted(choices_in(run / "manifest.json")),
    }
    return {"documents": None, "sense_example": None, "activation_example": None} | old | changed
