"""What each change reruns. A job runs exactly when its path is new, so these compare DAGs."""

import copy
import json
import os
import shutil
import subprocess
import sys
from functools import cache

import pytest

from dag import jobs
from sensecomp.errors import InputError
from sensecomp.files.packaged import packaged
from sensecomp.plan.run import plan_run
from workflow import ROOT

RUN = {"collect", "write_report"}
SCORE = RUN | {"score"}
COMPOSE = SCORE | {"compose"}
SELECT = COMPOSE | {"select"}
ASSIGN = RUN | {"assign", "score_senses"}
GRAPH = SELECT | ASSIGN | {"induce", "describe"}
TREES = GRAPH | {"sense_example"}
RELATIONS = SELECT | {"relations", "activation_example"}
INDEX = TREES | RELATIONS | {"index", "count", "read_instances", "read_phrases"}
DENSE = SELECT | ASSIGN | {"count"}
DISTIL = INDEX | {"distil", "tag"}
SAMPLE = DISTIL | {"sample", "teach"}
CLEAN = SAMPLE | {"clean", "list_documents"}
OWN = {"corpus": {"paths": ["a.txt"]}}
BENCHMARK = {"benchmarks": {"mine": {"path": "a.txt"}}, "experiments": {"reddy-table3": {"dataset": "mine"}}}
INDUCERS = packaged("config/config.yaml")["inducers"]
MINE = {"inducers": {"mine": INDUCERS["graph"]}, "models": {"multi": {"inducer": "mine"}}}
PLUGIN = {"plugins": {"mine": {"file": "a.py"}}, "models": {"B1": {"composition": "mine"}}}
ENCODED = {"sense_experiments": {"beyond": {"models": {"contextual": {"space": "dense", "inducer": "contextual"}}}}}
TABLE1 = "sense_experiments.kartsaklis-table1"

# Each key of the schema: the key to change, its new value, the rules that must then run, and the config to start from.
CHANGES = {
    "name": ("name", "other", RUN),
    "mirror": ("mirror", "elsewhere", set()),
    "seed": ("seed", 1, TREES),
    "corpus.name": ("corpus.name", "nltk", CLEAN | {"fetch"}),
    "corpus.paths": ("corpus.paths", ["a.txt"], CLEAN),
    "corpus.format": ("corpus.format", "lines", CLEAN, OWN),
    "corpus.encoding": ("corpus.encoding", "latin-1", CLEAN, OWN),
    "corpus.sample": ("corpus.sample", 0.5, CLEAN),
    "corpus.seed": ("corpus.seed", 1, SAMPLE),
    "corpus.max_repeats": ("corpus.max_repeats", None, INDEX),
    "annotate.tagger": ("annotate.tagger", "spacy", INDEX | {"tag_with_spacy"}),
    "annotate.model": ("annotate.model", "en_core_web_md", SAMPLE),
    "annotate.training_words": ("annotate.training_words", 10**6, SAMPLE),
    "annotate.shard_megabytes": ("annotate.shard_megabytes", 64, INDEX | {"tag"}),
    "spaces.*.dimensions": ("spaces.kartsaklis.dimensions", 500, TREES | {"count"}),
    "spaces.*.window": ("spaces.reddy.window", 5, GRAPH | {"count", "activation_example"}),
    "spaces.*.weighting": ("spaces.kartsaklis.weighting", "ppmi", TREES | {"count"}),
    "spaces.*.words": ("spaces.kartsaklis.words", 500, TREES | {"count"}),
    **{f"relations.{key}": (f"relations.{key}", 50, RELATIONS) for key in ("window", "top", "words", "dimensions")},
    "inducers.*.method": ("inducers.mine", INDUCERS["hierarchical"] | {"max_senses": 3}, SELECT | {"induce", "describe"}, MINE),
    "inducers.*.classes": ("inducers.graph.classes", ["n"], GRAPH),
    "inducers.*.edge_threshold": ("inducers.graph.edge_threshold", 0.09, GRAPH),
    **{f"inducers.*.{key}": (f"inducers.graph.{key}", 30, GRAPH) for key in ("window", "word_g2_threshold", "collocation_g2_threshold", "rounds")},
    "inducers.*.linkage": ("inducers.hierarchical.linkage", "average", TREES - ASSIGN | RUN),  # Table 1 sets its own
    "inducers.*.distance": ("inducers.hierarchical.distance", "cosine", TREES - ASSIGN | RUN),
    **{f"inducers.*.{key}": (f"inducers.hierarchical.{key}", 5, TREES) for key in ("min_senses", "max_senses", "min_contexts", "max_contexts")},
    "inducers.*.components": ("inducers.dirichlet.components", 3, ASSIGN),
    "models.*.inducer_space": ("models.M2.inducer_space", "topics", SELECT | {"induce", "describe"}, {"models": {"M2": {"selector": "recast"}}}),
    "inducers.*.model": ("inducers.contextual.model", "other", ASSIGN | {"fetch_encoder"}, ENCODED),
    "inducers.*.revision": ("inducers.contextual.revision", "v1", ASSIGN | {"fetch_encoder"}, ENCODED),
    "inducers.*.split_below": ("inducers.contextual.split_below", 0.1, ASSIGN, ENCODED),
    "batches": ("batches", 3, TREES),
    "models.*.space": ("models.single.space", "kartsaklis", SELECT),
    "models.*.inducer": ("models.multi.inducer", "hierarchical", SELECT | {"induce", "describe"}),
    "models.*.selector": ("models.multi.selector", "guided", COMPOSE),  # guided's selections are there already
    "models.*.settings.top": ("models.multi.settings.top", [3], SELECT),
    "models.*.settings.activation": ("models.dynamic.settings.activation", [1, 30], SELECT | {"activation_example"}),
    "models.*.words": ("models.M2.words", "nouns", SELECT),
    "models.*.composition": ("models.M2.composition", "add", COMPOSE),
    "benchmarks.*.path": ("benchmarks.mine.path", "b.txt", SELECT | {"read_ratings", "read_phrases", "induce", "describe"}, BENCHMARK),
    "benchmarks.*.columns": ("benchmarks.mine.columns", {"rating": 3}, SELECT | {"read_ratings", "read_phrases", "induce", "describe"}, BENCHMARK),
    "experiments.*.dataset": ("experiments.reddy-table3.dataset", "men", SELECT | {"fetch", "read_ratings", "read_phrases", "induce", "describe"}),
    "experiments.*.models": ("experiments.kartsaklis-table4.models", ["M1"], COMPOSE),
    "sense_experiments.*.dataset": (f"{TABLE1}.dataset", "semeval2010-verbs", ASSIGN | {"read_instances"}),
    "sense_experiments.*.models.*.space": (f"{TABLE1}.models.graph.space", "kartsaklis", ASSIGN),
    "sense_experiments.*.models.*.inducer": (f"{TABLE1}.models.graph.inducer", "hierarchical", ASSIGN),
    "sense_experiments.*.models.*.grid": (f"{TABLE1}.models.hierarchical.grid", {"linkage": ["single"]}, ASSIGN),
    "corpus.metadata": ("corpus.metadata", "b.txt", RUN | {"list_documents"}, OWN),
    "corpus.field": ("corpus.field", "body", CLEAN, OWN),
    "corpus.merge_spellings": ("corpus.merge_spellings", True, INDEX),
    "annotate.stopwords": ("annotate.stopwords", ["be"], INDEX),
    "relations.thesaurus": ("relations.thesaurus", "windows", RELATIONS),
    "relations.grammar": ("relations.grammar", "any", RELATIONS | {"count"}),
    "spaces.*.relations": ("spaces.kartsaklis.relations", True, TREES | {"count"}),
    "relations.association": ("relations.association", "logdice", RELATIONS),
    "spaces.*.file": ("spaces.mine.file", "b.txt", SELECT | {"count"}, {"spaces": {"mine": {"file": "a.txt"}}, "models": {"B1": {"space": "mine"}}}),
    "spaces.*.blend": ("spaces.phrasal.blend.positions", 1, SELECT | {"count"}),
    **{f"spaces.*.{key}": (f"spaces.positions.{key}", value, DENSE) for key, value in {"smoothing": 1, "positions": False, "svd": 50, "svd_power": 1}.items()},
    "inducers.*.strongest_edges": ("inducers.graph.strongest_edges", 9, GRAPH),
    **{f"inducers.*.{key}": (f"inducers.hierarchical.{key}", True, TREES) for key in ("keep_target", "standardise")},
    **{f"inducers.*.{key}": (f"inducers.best-senses.{key}", value, ASSIGN) for key, value in {"senses": 2, "position_weight": 3, "merge_above": 0.9, "clusters": 9, "split_below": 0.9}.items()},
    **{f"models.*.settings.{key}": (f"models.best.settings.{key}", 0.55, SELECT) for key in ("share", "nearby", "sharpness", "pull", "fit_power", "scaling")},
    "models.*.settings.order": ("models.best.settings.order", 1, COMPOSE),
    "inducer_space": ("inducer_space", "reddy", RUN, {"inducers": {"mine": INDUCERS["graph"]}}),
    "models.*.settings.max_contexts": ("models.best.settings.max_contexts", 9, SELECT),
    "models.*.settings.keep": ("models.multi.settings.keep", 2, SELECT, {"models": {"multi": {"selector": "several", "settings": {"keep": 1}}}}),
    **{f"models.*.settings.{key}_weight": (f"models.best.settings.{key}_weight", 9, COMPOSE) for key in ("verb", "head", "other")},
    "models.*.settings.stretch": ("models.B1.settings.stretch", 9, COMPOSE, {"models": {"B1": {"composition": "dilation"}}}),
    "plugins.*.file": ("plugins.mine.file", "b.py", COMPOSE, PLUGIN),
    "plugins.*.parameters": ("plugins.mine.parameters", {"k": 2}, COMPOSE, PLUGIN),
    "plugins.*.environment": ("plugins.mine.environment", "needs.yaml", COMPOSE, PLUGIN),
    **{f"defaults.{key}": (f"defaults.{key}", "M1", RUN) for key in ("phrases", "verbs", "compounds", "senses")},
    **{f"baselines.word2vec.{key}": (f"baselines.word2vec.{key}", 9, COMPOSE | {"train_word2vec", "add_word2vec"}) for key in ("dimensions", "window", "epochs")},
    "baselines.transformer.model": ("baselines.transformer.model", "other", COMPOSE | {"fetch_transformer", "encode"}),
    "baselines.transformer.revision": ("baselines.transformer.revision", "v1", COMPOSE | {"fetch_transformer", "encode"}),
    **{f"plugins.*.{key}": (f"plugins.mine.{key}", 2, RUN, PLUGIN) for key in ("memory_mb", "threads")},
    **{f"papers_defaults.{key}": (f"papers_defaults.{key}", "M1", RUN) for key in ("phrases", "verbs", "compounds", "senses")},
    "experiments.*.role": ("experiments.kartsaklis-table4.role", None, RUN),
    "experiments.*.contrast": ("experiments.beyond.contrast", ["static"], RUN),
    "experiments.*.diagnose.model": ("experiments.kartsaklis-table4.diagnose.model", "M4", RUN | {"diagnose", "judge_variants"}),
    "experiments.*.diagnose.beside": ("experiments.kartsaklis-table4.diagnose.beside", [], RUN | {"diagnose", "judge_variants"}),
    "sense_experiments.*.role": (f"{TABLE1}.role", None, RUN),
    "sense_experiments.*.contrast": (f"{TABLE1}.contrast", ["graph"], RUN),
    "examples.word_model": ("examples.word_model", "B1", RUN),
    "examples.compound_model": ("examples.compound_model", "B1", RUN),
    "examples.word": ("examples.word", "bank-n", RUN | {"sense_example"}),
    "examples.compound": ("examples.compound", "river-n bank-n", RUN | {"activation_example"}),
    "sweep": ("sweep", {"relations.top": [10, 100]}, SELECT | {"relations", "sweep"}),
    "evaluate.min_count": ("evaluate.min_count", 5, SELECT | ASSIGN | {"read_ratings", "read_phrases", "induce", "describe"}),
    "evaluate.resamples": ("evaluate.resamples", 500, SCORE | {"score_senses"}),
    "evaluate.seed": ("evaluate.seed", 1, SCORE | {"score_senses"}),
}  # fmt: skip


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in "ab":
        (tmp_path / f"{name}.txt").write_text(name)
        (tmp_path / f"{name}.py").write_text(f"import helper\ndef compose(vectors, *, k=1): return {name}")
    (tmp_path / "needs.yaml").write_text("dependencies: [toolz]")


def steps(config, *targets):
    return jobs(copy.deepcopy(config), *targets)


@cache
def default_steps():
    return steps({})


def new_steps(before, after):
    return [step for name, step in after.items() if name not in before]


def new_rules(before, after):
    return {step.rule for step in new_steps(before, after)}


def leaves(schema, path=()):
    named = schema.get("additionalProperties")
    if "properties" in schema:
        for key, child in schema["properties"].items():
            yield from leaves(child, (*path, key))
    elif isinstance(named, dict) and "properties" in named:
        yield from leaves(named, (*path, "*"))
    else:
        yield ".".join(path)


@pytest.mark.parametrize("leaf", list(leaves(packaged("config/schema.yaml"))))
def test_each_key_reruns_what_it_affects_and_no_more(leaf):
    assert leaf in CHANGES, "say here what a change of this key must rerun"
    key, value, expected, *start = CHANGES[leaf]
    config = copy.deepcopy(start[0]) if start else {}
    targets = [key.split(".")[1]] if key.startswith("baselines") else ["robustness"] if ".diagnose." in key else []
    before = steps(config, *targets) if config or targets else default_steps()
    *parents, last = key.split(".")
    place = config
    for parent in parents:
        place = place.setdefault(parent, {})
    place[last] = value
    assert new_rules(before, steps(config, *targets)) == expected


def test_a_grammars_content_counts_and_not_its_comments(tmp_path):
    config, text = {"relations": {"grammar": "mine.txt"}}, (ROOT / "resources/grammars/any.txt").read_text("utf-8")
    planned = []
    for version in (text, f"# Mine\n{text}", text.replace("function? function?", "function?")):
        (tmp_path / "mine.txt").write_text(version, "utf-8")
        planned.append(steps(config))
    assert not new_rules(planned[0], planned[1])
    assert new_rules(planned[0], planned[2]) >= RELATIONS and "index" not in new_rules(planned[0], planned[2])


def test_prefetch_gets_the_pinned_model_and_the_environments_that_the_baselines_use():
    fetched, later = steps({}, "prefetch"), steps({}, "transformer", "word2vec")
    ((path, job),) = ((path, job) for path, job in fetched.items() if job.rule == "fetch_transformer")
    assert len(job.choice.settings["revision"]) == 40
    assert {job.inputs["model"] for job in later.values() if job.rule == "encode"} == {path}
    assert {path for path, job in later.items() if job.rule.startswith("fetch")} <= fetched.keys()
    assert {job.environment for job in later.values()} == {job.environment for job in fetched.values()}
    assert "fetch_transformer" not in new_rules({}, steps({}, "core_prefetch"))


def test_a_module_beside_a_plugin_counts_as_its_code(tmp_path):
    (tmp_path / "helper.py").write_text("x = 1")
    before = steps(PLUGIN)
    (tmp_path / "helper.py").write_text("x = 1  # one")
    assert not new_rules(before, steps(PLUGIN))
    (tmp_path / "helper.py").write_text("x = 2")
    assert new_rules(before, steps(PLUGIN)) == COMPOSE


def test_tuning_reads_no_test_set_and_the_papers_need_none_of_our_spaces():
    added = new_steps(default_steps(), steps({}, "tune"))
    tuned = {step.wildcards.get("dataset") or step.wildcards["instances"] for step in added if step.rule in ("compose", "score_senses")}  # fmt: skip
    assert {value.rsplit("-", 1)[0] for value in tuned} == {
        "simlex",
        "simverb-dev",
        "spa-verb",
        "gs2011",
        "ml2008",
        "semeval2007-nouns",
    }
    assert not any(step.choice.settings.get("svd") for step in steps({}, "papers").values())


def test_the_edge_threshold_leaves_the_hierarchical_senses_alone():
    fresh = new_steps(default_steps(), steps({"inducers": {"graph": {"edge_threshold": 0.09}}}))

    def words(rule, wildcard):
        return {step.wildcards[wildcard].rsplit("-", 1)[0] for step in fresh if step.rule == rule}

    assert words("induce", "inducer") == words("assign", "grid") == {"graph"}
    assert words("select", "selector") == {"most_similar", "guided"}


def test_swapped_thresholds_are_noticed_and_respelt_ones_are_not():
    swapped = {"word_g2_threshold": 10, "collocation_g2_threshold": 15}
    assert new_rules(default_steps(), steps({"inducers": {"graph": swapped}})) == GRAPH
    assert not new_rules(default_steps(), steps({"inducers": {"graph": {"word_g2_threshold": 15.0}}}))


def test_a_users_files_count_by_their_content(tmp_path):
    config = {"corpus": {"paths": "*.txt"}}
    before, file = steps(config), tmp_path / "a.txt"
    status = file.stat()
    file.touch()
    assert not new_rules(before, steps(config))
    file.write_text("z")
    os.utime(file, ns=(status.st_atime_ns, status.st_mtime_ns))
    assert new_rules(before, steps(config)) == CLEAN, "edited, with its size and time kept"
    file.write_text("a")
    assert not new_rules(before, steps(config))
    (tmp_path / "c.txt").write_text("c")
    assert new_rules(before, steps(config)) == CLEAN, "added"
    (tmp_path / "c.txt").unlink()
    (tmp_path / "b.txt").rename(tmp_path / "b {1}.txt")
    assert new_rules(before, steps(config)) == RUN | {"list_documents"}, "renamed"
    file.unlink()
    assert new_rules(before, steps(config)) == CLEAN, "removed"


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ({"corpus": {"paths": ["*.doc"]}}, "matches no file"),
        ({"sweep": {"spaces.reddy.dimension": [1]}}, "has no spaces.reddy.dimension"),
        ({"sweep": {"relations.top": [0]}}, "relations.top"),
        ({"sweep": {"relations.top": [100]}}, "change no model"),
    ],
)
def test_plans_that_cannot_be_made(config, message):
    with pytest.raises(InputError, match=message):
        plan_run(config)


@pytest.mark.parametrize(
    ("file", "expected"),
    [
        ("scripts/sensecomp/report/figures.py", {"write_report"}),
        ("scripts/sensecomp/report/templates/report.html", {"write_report"}),
        ("scripts/sensecomp/evaluate/claims.py", RUN),
        ("scripts/sensecomp/evaluate/spearman.py", SCORE | {"score_senses"}),
        ("scripts/sensecomp/compose/mult.py", COMPOSE),
        ("scripts/sensecomp/select/dynamic.py", SELECT | {"activation_example"}),
        ("scripts/sensecomp/induce/whispers.py", GRAPH),
        ("scripts/sensecomp/annotate/perceptron.py", DISTIL | {"read_ratings"}),
        ("scripts/sensecomp/annotate/noise.py", CLEAN),
        ("scripts/sensecomp/cli/main.py", set()),
        ("scripts/annotate_index.py", INDEX),
        ("scripts/job.py", CLEAN | {"read_ratings"}),
        ("scripts/sensecomp/__init__.py", CLEAN | {"read_ratings"}),
        ("envs/report.yaml", {"write_report"}),
        ("resources/stopwords.txt", INDEX),
    ],
)
def test_editing_a_file_reruns_the_steps_that_use_it(tmp_path, file, expected):
    before = copied_steps(tmp_path)
    with (tmp_path / file).open("a") as stream:
        stream.write("  - toolz\n" if file.startswith("envs") else "edited = 1\n")
    assert {rule for name, rule in copied_steps(tmp_path).items() if name not in before} == expected


def test_comments_docstrings_and_layout_rerun_nothing(tmp_path):
    before = copied_steps(tmp_path)
    for file in tmp_path.glob("scripts/**/*.py"):
        text = file.read_text().replace('    """', '    """Also: ', 1).replace("\n\n\n", "\n\n\n\n")
        file.write_text(f"# A comment\n{text}")
    for file in [*tmp_path.glob("envs/*"), *tmp_path.glob("rules/*.smk"), tmp_path / "config/config.yaml"]:
        file.write_text(f"# A comment\n{file.read_text()}")
    assert copied_steps(tmp_path) == before


def copied_steps(folder):
    """The rule of each job in a copy of the workflow, which is made on first use."""
    if not (folder / "Snakefile").exists():
        shutil.copy(ROOT / "Snakefile", folder)
        for name in ("scripts", "rules", "envs", "config", "resources", "tests"):
            shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    code = "import dag, json; json.dump({k: job.rule for k, job in dag.jobs({}).items()}, open('jobs.json', 'w'))"
    paths = os.pathsep.join(["scripts", "tests"])
    subprocess.run([sys.executable, "-c", code], env=os.environ | {"PYTHONPATH": paths}, check=True)
    return json.loads((folder / "jobs.json").read_text())


def test_a_transformer_in_a_folder_counts_by_its_content(tmp_path):
    (tmp_path / "model").mkdir()
    (tmp_path / "model/weights").write_text("a")
    config = {"baselines": {"transformer": {"model": "model"}}}
    before = steps(config, "transformer")
    (tmp_path / "model/weights").write_text("b")
    assert new_rules(before, steps(config, "transformer")) == COMPOSE | {"fetch_transformer", "encode"}


def test_only_the_target_contextual_needs_an_encoder_and_one_in_a_folder_counts_by_its_content(tmp_path):
    assert not any("contextual" in job.environment.name for job in steps({}, "prefetch").values())
    (tmp_path / "model").mkdir()
    (tmp_path / "model/weights").write_text("a")
    config = {"inducers": {"contextual": {"model": "model"}}}
    before = steps(config, "contextual")
    assert {job.rule for job in before.values() if job.environment.name == "contextual.yaml"} == {"fetch_encoder", "induce", "assign"}  # fmt: skip
    (tmp_path / "model/weights").write_text("b")
    assert new_rules(before, steps(config, "contextual")) == SELECT | ASSIGN | {"fetch_encoder", "induce"}


def test_swapped_plugins_are_noticed(tmp_path):
    config = {"plugins": {name: f"{name}/mine.py" for name in "ab"}, "models": {"B1": {"composition": ["a", "b"]}}}
    found = []
    for order in ("12", "21"):
        for name, number in zip("ab", order):
            (tmp_path / name).mkdir(exist_ok=True)
            (tmp_path / name / "mine.py").write_text(f"def compose(vectors): return {number}")
        found.append(steps(config))
    assert new_rules(*found) == COMPOSE
