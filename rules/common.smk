# Each step's result is a folder results/store/<stage>/<rule>-<key>/. The key is a hash of the step's parameters, its
# upstream keys, its code and its environment; step.json in the folder spells them out. scripts/sensecomp/plan/ works
# out the steps that the config needs, and a rule looks up its inputs and parameters there by key.
# results/<name>/ holds only a manifest that points into the store, the tables and the report.

import sys
from functools import cache
from pathlib import Path

ROOT = Path(str(workflow.current_basedir)).resolve().parent
sys.path.insert(0, str(ROOT / "scripts"))

from sensecomp.errors import InputError
from sensecomp.plan.resources import local_memory_mb, request
from sensecomp.plan.run import OPT_IN, plan_run
from sensecomp.plan.store import RuleFiles

RUN = f"results/{config['name']}"


wildcard_constraints:
    key="[0-9a-f]{12}",


# Without a budget, --cores 16 on a small machine would start more jobs than its memory holds.
if workflow.local_exec and workflow.is_main_process and not {"mem", "mem_mb"} & set(workflow.global_resources.keys()):
    workflow.register_resource("mem_mb", local_memory_mb())


def beside(path):
    return (ROOT / "rules" / str(path)).resolve()


@cache
def make_plan(opted_in):
    ours = {
        each.name: RuleFiles(each.output[0].split("{key")[0], beside(each.script), beside(each.conda_env))
        for each in workflow.rules
        if each.script
    }
    try:
        return plan_run(config, ours, opted_in)
    except InputError as error:
        sys.exit(f"\n{error}\n")


def step_of(name, wildcards):
    opted_in = frozenset(OPT_IN.values()) & set(workflow.dag_settings.targets)
    return make_plan(opted_in).find(name, wildcards.get("key"))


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
