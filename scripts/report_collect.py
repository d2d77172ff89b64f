import os
from pathlib import Path

from job import Job, run
from sensecomp.evaluate.claims import contrasts, judge
from sensecomp.evaluate.tables import load_scores, unscored, with_published, write_table
from sensecomp.files.plain import read_tsv, write_json, write_tsv
from sensecomp.store.manifest import FORMAT, Descriptions, Manifest, StoredInventory
from sensecomp.store.names import CLAIMS, COMPARISONS, CONTRASTS, PREDICTIONS, SCORES, UNSCORED, UNTESTED
from sensecomp.store.steps import ancestry


def manifest(job: Job) -> Manifest:
    """The plan's entries, with the paths of this job's inputs in place of the wildcards' values."""
    planned = job.settings["manifest"]

    def paths(name: str, /, **row: str) -> list[str]:
        return [os.path.relpath(path, job.out.parent) for path in job.inputs(name, **row)]

    def path(name: str, /, **row: str) -> str | None:
        return next(iter(paths(name, **row)), None)

    models, inventories, rows = {}, {}, job.snakemake.params.choice.rows
    for name, model in planned["models"].items():
        (space,), relations = paths("spaces", space=model["space"]), path("relations", relations=model["relations"])
        models[name] = model | {"space": space, "relations": relations}
    for name, entry in planned["inventories"].items():
        (space,), folders = paths("spaces", space=entry["row"]["space"]), paths("senses", **entry["row"])
        cache = str(Path(space).with_name("asked") / entry["row"]["inducer"])
        inventories[name] = StoredInventory(
            space=space, inducer=entry["inducer"], code=entry["code"], folders=folders, cache=cache
        )
    described = dict.fromkeys((row["name"], row["space"]) for row in rows["descriptions"])
    return planned | {
        "format": FORMAT,
        **{name: path(name) for name in ("corpus", "documents", "tagger", "relations")},
        **{name: path(name) for name in ("sense_example", "activation_example")},
        "senses": [Descriptions(inducer=n, folders=paths("descriptions", name=n, space=s)) for n, s in described],
        "models": models,
        "inventories": inventories,
        "benchmarks": {row["name"]: path("ratings", name=row["name"]) for row in rows["ratings"]},
        "steps": [os.path.relpath(step, job.out.parent) for step in ancestry(job.snakemake.input)],
    }


def main(job: Job) -> None:
    scores = with_published(load_scores(job.inputs("scores") + job.inputs("sense_scores")), job.settings["published"])
    judged = judge(job.settings["claims"], scores)
    predictions = (row for folder in job.inputs("predictions") for row in read_tsv(folder / "predictions.tsv"))
    write_tsv(job.out / "predictions.tsv", PREDICTIONS, predictions)
    write_table(job.out / "scores.tsv", SCORES, scores)
    write_table(job.out / "unscored.tsv", UNSCORED, unscored(scores))
    write_table(job.out / "claims.tsv", CLAIMS, judged.claims)
    write_table(job.out / "comparisons.tsv", COMPARISONS, judged.comparisons)
    write_table(job.out / "untested.tsv", UNTESTED, judged.untested)
    write_table(job.out / "contrasts.tsv", CONTRASTS, contrasts(scores, job.settings["manifest"]["roles"]))
    write_json(job.out / "manifest.json", manifest(job))


if __name__ == "__main__":
    run(main)
