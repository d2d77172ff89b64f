# A wildcard names a choice. Its value is a word and a short hash of that choice's own settings, files, code and
# environment, such as kartsaklis-487869a1. Paths nest, so a path names all that its result came from, and can't go stale.
# sensecomp.plan lists the values that the config needs. results/<name>/ holds only the tables, the report, and a
# manifest that points into the store.

import os
import sys
from functools import cache
from math import ceil
from pathlib import Path

sys.path.insert(0, str(Path(str(workflow.current_basedir)).resolve().parent / "scripts"))

from sensecomp.config.check import full_config
from sensecomp.errors import InputError
from sensecomp.files.packaged import packaged
from sensecomp.plan.choices import NONE
from sensecomp.plan.run import plan_run
from sensecomp.store.latest import mark_completed
from sensecomp.store.lock import lock_store
from sensecomp.store.manifest import OPT_IN, PLANNED, opted_in, record_plan
from sensecomp.store.requests import is_current, request
from sensecomp.store.users import sign_in

STORE = Path("results/store")
TEXT = STORE / "{text}"  # the clean parts that make up the corpus
TEACHER = TEXT / "{teacher}"  # the spaCy model, and the sample that it tags
TAGGER = TEACHER / "{tagger}"  # what the fast tagger learns from that
CORPUS = TAGGER / "{corpus}"  # the tagged shards, thinned and indexed
SPACE = CORPUS / "count/{space}"
INDUCER = SPACE / "induce/{inducer}"
EXPERIMENT = CORPUS / "compose/{experiment}/{dataset}"
NAME = config.get("name", "open100m")
RUN = Path("results", str(NAME))

VALUE = rf"[\w-]+-[0-9a-f]{{8}}|{NONE}"
FETCHES = ("prefetch", "core_prefetch", "mirror")
SLOWER = 4  # how much slower than ours a cluster's core or disk may be

# Jobs allocate and free large arrays all the time. On Linux, huge pages spare them most of the page faults.
os.environ.setdefault("GLIBC_TUNABLES", "glibc.malloc.hugetlb=1")


wildcard_constraints:
    **dict.fromkeys(["source", "part", "text", "teacher", "tagger", "tagging", "corpus", "dataset", "instances"], VALUE),
    **dict.fromkeys(["space", "relations", "inducer", "description", "grid", "selector", "example"], VALUE),
    **dict.fromkeys(["word2vec", "addition", "pretrained", "transformer", "experiment", "sense_experiment"], VALUE),
    **dict.fromkeys(["documents", "scoring", "diagnosis", "environment", "encoder"], VALUE),
    **dict.fromkeys(["lesson", "shard", "batch"], r"\d+"),


def checked(function, *arguments):
    """End the run with an InputError's message alone."""
    try:
        return function(*arguments)
    except (InputError, OSError) as error:
        sys.exit(f"\n{error}\n")


def asked_only(*targets):
    """Whether the command names no other rule. A workflow that imports ours may have renamed them."""
    named = set(workflow.dag_settings.targets)
    return bool(named) and named <= {getattr(rules, target).rule.name for target in targets}


@cache
def the_plan():
    """The one place that learns which targets were asked for. Snakemake knows them only once it has read the rules."""
    if not workflow.is_main_process:  # a cluster job
        return checked(plan_run, config, opted_in(RUN, PLANNED))
    executes = workflow.execution_settings and not workflow.dryrun  # and doesn't just draw or report
    if executes:
        if "conda" not in map(str, workflow.deployment_settings.deployment_method):
            sys.exit("sensecomp's results are stored under their pinned environments. Add --sdm conda.")
        checked(lock_store, STORE)
    targets = {target for target in OPT_IN if getattr(rules, target).rule.name in workflow.dag_settings.targets}
    targets.update(checked(opted_in, RUN), [] if asked_only("papers") else ["all"])
    plan = checked(plan_run, config, targets)
    if executes:
        checked(record_plan, RUN, sorted(targets), plan.used, asked_only(*FETCHES))
        checked(sign_in, RUN)
        if asked_only("tables") or is_current(Path(rules.write_report.output.record), plan.own["report"]):
            note_completion(plan)  # Snakemake calls no handler when it has nothing to do
    return plan


def note_completion(plan):
    """Make this the latest run, if its tables are up to date."""
    if not asked_only(*FETCHES) and is_current(Path(rules.collect.output.record), plan.own["tables"]):
        checked(mark_completed, RUN)


def choice(name, wildcards):
    """That of a job's wildcard, or that behind the run's own `tables`, `report`, `sweep` or `robustness`."""
    value = wildcards.get(name) or the_plan().own.get(name)
    if value not in the_plan().choices:
        sys.exit(f"\nThe run has no {name} {value or ''}. If the config or the code has just changed, run it again.\n")
    return the_plan().choices[value]


def has(name):
    return lambda wildcards: (wildcards.get(name) or the_plan().own.get(name, NONE)) != NONE


def filled(pattern):
    return lambda wildcards: pattern.format(**wildcards)


def each(name, listed, pattern):
    """The pattern, filled by the job's own wildcards and by each row that a choice lists."""
    return lambda wildcards: [
        str(pattern).format(**dict(wildcards) | row) for row in choice(name, wildcards).rows.get(listed, [])
    ]


def of_target(target, listed, pattern):
    def paths(wildcards):
        if target not in the_plan().targets:
            sys.exit(f"\nName {getattr(rules, target).rule.name} on the command line, so that the run includes it.\n")
        return [pattern.format(**row) for row in the_plan().targets[target][listed]]

    return paths


def request_for(name, record):
    return lambda wildcards: str(checked(request, record, choice(name, wildcards).job.value))


def choice_of(name):
    return lambda wildcards: choice(name, wildcards).job


def setting_of(name, key):
    return lambda wildcards: choice(name, wildcards).job.settings[key]


def environment_of(name):
    """One of envs/, with whatever the choice's methods or spaCy model add to it."""
    return lambda wildcards: str(choice(name, wildcards).environment)


def threads_of(name):
    return lambda wildcards: choice(name, wildcards).threads


def memory(name, mb, per_mb=0):
    """`per_mb` is for each megabyte of text. docs/cluster.md sets the requests beside what was measured."""

    def request_mb(wildcards, attempt):
        size = choice(name, wildcards).size
        return attempt * 50 * ceil((mb + per_mb * size.megabytes + size.memory_mb) / 50)

    return request_mb


def minutes(name, seconds, per_mb=0):
    def request_minutes(wildcards, attempt):
        size = choice(name, wildcards).size
        return attempt * (5 + ceil(SLOWER * size.effort * (seconds + per_mb * size.megabytes) / 60))

    return request_minutes


def shown(path, category, label, **more):
    """An item of `snakemake --report`."""
    return report(path, caption=f"captions/{Path(path).stem}.rst", category=category, labels={"item": label}, **more)
