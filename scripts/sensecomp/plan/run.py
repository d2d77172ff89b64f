"""Everything that a config asks for."""

from collections.abc import Mapping

from sensecomp.files import read_tsv
from sensecomp.locate import workflow_root
from sensecomp.plan.config import Config, check_config
from sensecomp.plan.models import Models
from sensecomp.plan.store import RuleFiles, Store


def plan_run(given: Config, rules: Mapping[str, RuleFiles]) -> Store:
    config, store = check_config(given), Store(rules)
    models = Models(store, config)
    scores = [models.scores(name) for name in config["experiments"]]
    store.add(
        "collect",
        {
            "config": {key: value for key, value in config.items() if key not in ("mirror", "batches")},
            "published": read_tsv(workflow_root() / "resources/published.tsv"),
        },
        scores=scores,
        predictions=[models.predictions(name) for name in config["experiments"]],
        corpus=models.corpus,
        tagger=models.tagger,
    )
    return store
