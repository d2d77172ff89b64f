# Each step's result is a folder results/store/<stage>/<rule>-<key>/. The key is a hash of the step's parameters, its
# upstream keys, its code and its environment; step.json in the folder spells them out. scripts/sensecomp/plan/ works
# out the steps that the config needs, and a rule looks up its inputs and parameters there by key.
# results/<name>/ holds only a manifest that points into the store, the tables and the report.

import os
import re
import sys
from functools import cache
from pathlib import Path

sys.path.insert(0, str(Path(str(workflow.current_basedir)).resolve().parent / "scripts"))

from sensecomp.errors import InputError
from sensecomp.plan.config import packaged
from sensecomp.plan.lock import lock_store
from sensecomp.plan.resources import local_memory_mb, request
from sensecomp.plan.rules import imported_in
from sensecomp.plan.run import OPT_IN, expire_outdated, needed, plan_run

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
    except InputError as error:
        sys.exit(f"\n{error}\n")


@cache
def the_plan():
    """Made on first use, because Snakemake knows the targets and the executor only once it has read the rules."""
    if workflow.is_main_process and not workflow.dryrun:
        checked(lock_store, Path("results/store"))
    # Without a budget, --cores 16 on a small machine would start more jobs than its memory holds.
    if workflow.is_main_process and workflow.local_exec and not {"mem", "mem_mb"} & set(workflow.global_resources):
        workflow.register_resource("mem_mb", local_memory_mb())
    asked = [
        target for target in OPT_IN.values() if any(name.endswith(target) for name in workflow.dag_settings.targets)
    ]
    plan = checked(plan_run, config, asked)
    if workflow.is_main_process and not workflow.dryrun:
        expire_outdated(plan, Path(RUN))
    return plan


def step_of(name, wildcards):
    return the_plan().find(name, **wildcards)


def inputs_of(name):
    """Upstream steps by name. The age of the other inputs says nothing: what matters of them is in the key."""

    def inputs(wildcards):
        step = step_of(name, wildcards)
        others = {"files": step.files, "code": step.code, "after": step.inputs.get("after", [])}
        return step.inputs | {kind: [ancient(str(path)) for path in paths] for kind, paths in others.items()}

    return unpack(inputs)


def record_of(name):
    return lambda wildcards: step_of(name, wildcards).record


def memory_of(name):
    return lambda wildcards, attempt: request(step_of(name, wildcards)).memory_mb * attempt


def minutes_of(name):
    return lambda wildcards, attempt: request(step_of(name, wildcards)).minutes * attempt


def results_of_run(wildcards):
    the_plan()  # takes the lock before Snakemake looks at any result
    return [*rules.collect.output, *rules.write_report.output]


def sources_of_run(wildcards):
    return [step.path for step in needed(the_plan()) if step.rule == "fetch"]


def shown(path, category, label, **more):
    """An item of `snakemake --report`."""
    caption = f"captions/{Path(path).stem}.rst"
    return report(path, caption=caption, category=category, labels={"item": label}, **more)
