# Each step's result is a folder results/store/<stage>/<rule>-<key>/. The key is a hash of the step's parameters, its
# upstream keys, its code and its environment; step.json in the folder spells them out. scripts/sensecomp/plan/ works
# out the steps that the config needs, and a rule looks up its inputs and parameters there by key.
# results/<name>/ holds only a manifest that points into the store, the tables and the report.

import os
import re
import sys
from collections import UserList
from functools import cache
from pathlib import Path

sys.path.insert(0, str(Path(str(workflow.current_basedir)).resolve().parent / "scripts"))

from sensecomp.errors import InputError
from sensecomp.files.packaged import packaged
from sensecomp.plan.config import full_config
from sensecomp.store.lock import lock_store
from sensecomp.plan.named import PLANNED, begin, is_current, opted_in
from sensecomp.plan.resources import local_memory_mb, request
from sensecomp.plan.rules import imported_in
from sensecomp.plan.run import BEYOND, OPT_IN, needed, plan_run

# Jobs allocate and free large arrays all the time. On Linux, huge pages spare them most of the page faults.
os.environ.setdefault("GLIBC_TUNABLES", "glibc.malloc.hugetlb=1")

NAME = config.get("name", "open100m")
RUN = f"results/{NAME}"


wildcard_constraints:
    key="[0-9a-f]{12}",


def checked(function, *arguments):
    """End the run with an InputError's message alone."""
    try:
        return function(*arguments)
    except (InputError, OSError) as error:
        sys.exit(f"\n{error}\n")


@cache
def the_plan():
    """Made on first use, because Snakemake knows the targets and the executor only once it has read the rules."""
    if not workflow.is_main_process:  # a cluster job
        return checked(plan_run, config, opted_in(Path(RUN), PLANNED))
    if not workflow.dryrun:
        if "conda" not in map(str, workflow.deployment_settings.deployment_method):
            sys.exit("sensecomp's results are stored under their pinned environments. Add --sdm conda.")
        checked(lock_store, Path("results/store"))
    # Without a budget, --cores 16 on a small machine would start more jobs than its memory holds.
    if workflow.local_exec and not {"mem", "mem_mb"} & set(workflow.global_resources):
        workflow.register_resource("mem_mb", local_memory_mb())
    # Snakemake's limit on submissions polls once a second for each job so far, which costs a long run much of a core.
    if workflow.local_exec and workflow.scheduling_settings:
        workflow.scheduling_settings.max_jobs_per_timespan = None
    named = workflow.dag_settings.targets  # a workflow that imports ours may give the rules a prefix
    asked = [target for target in OPT_IN for name in named if name.endswith(target)]
    asked += [] if named and all(name.endswith("papers") for name in named) else [BEYOND]
    plan = checked(plan_run, config, asked + opted_in(Path(RUN)))
    if not workflow.dryrun:
        checked(begin, plan, Path(RUN))
    return plan


def step_of(name, wildcards):
    return the_plan().find(name, **wildcards)


def inputs_of(name):
    """Upstream steps by name, and the code, which counts by its content (in the key) and not by its age.

    Never mark a step ancient: when it reruns, Snakemake then skips what follows it, even if that is missing.
    """

    def inputs(wildcards):
        step = step_of(name, wildcards)
        return step.inputs | {"code": [ancient(str(path)) for path in step.code]}

    return unpack(inputs)


def files_of(name):
    """A user's files, whose content is in the key.

    As inputs, braces in their names would be wildcards. As a plain list, moving them would count as a change.
    """
    return lambda wildcards: UserList(step_of(name, wildcards).files)


def environment_of(name, base):
    """The environment `base`, with the packages that the step's plugins or spaCy model need."""
    return lambda wildcards: str(step_of(name, wildcards).environment)


def record_of(name):
    return lambda wildcards: step_of(name, wildcards).record


def memory_of(name):
    return lambda wildcards, attempt: request(step_of(name, wildcards)).memory_mb * attempt


def minutes_of(name):
    return lambda wildcards, attempt: request(step_of(name, wildcards)).minutes * attempt


def tables_of_run(wildcards):
    the_plan()  # takes the lock before Snakemake looks at any result
    return list(rules.collect.output)


def results_of_run(wildcards):
    return [*tables_of_run(wildcards), *rules.write_report.output]


def sources_of_run(wildcards):
    return [step.path for step in needed(the_plan()) if step.rule == "fetch"]


def shown(path, category, label, **more):
    """An item of `snakemake --report`."""
    caption = f"captions/{Path(path).stem}.rst"
    return report(path, caption=caption, category=category, labels={"item": label}, **more)
