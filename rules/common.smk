# Each step's result is a folder results/store/<stage>/<rule>-<key>/. The key is a hash of the step's parameters, its
# upstream keys, its code and its environment; step.json in the folder spells them out. scripts/sensecomp/plan/ works
# out the steps that the config needs, and a rule looks up its inputs and parameters there by key.
# results/<name>/ holds only a manifest that points into the store, the tables and the report.

import sys
from pathlib import Path

ROOT = Path(str(workflow.current_basedir)).resolve().parent
sys.path.insert(0, str(ROOT / "scripts"))

from sensecomp.errors import InputError
from sensecomp.plan.resources import local_memory_mb, request
from sensecomp.plan.run import plan_run
from sensecomp.plan.store import RuleFiles

RUN = f"results/{config['name']}"


wildcard_constraints:
    key="[0-9a-f]{12}",


# Without a budget, --cores 16 on a small machine would start more jobs than its memory holds.
if workflow.local_exec and workflow.is_main_process and not {"mem", "mem_mb"} & set(workflow.global_resources.keys()):
    workflow.register_resource("mem_mb", local_memory_mb())


def beside(path):
    return (ROOT / "rules" / str(path)).resolve()


def make_plan():
    ours = {
        each.name: RuleFiles(each.output[0].split("{key")[0], beside(each.script), beside(each.conda_env))
        for each in workflow.rules
        if each.script
    }
    try:
        return plan_run(config, ours)
    except InputError as error:
        sys.exit(f"\n{error}\n")


def step_of(name, wildcards):
    return STORE.find(name, wildcards.get("key"))


def inputs_of(name):
    """Upstream steps by name. Code and users' files count by their content, which is in the key, not by their age."""

    def inputs(wildcards):
        step = step_of(name, wildcards)
        outside = {"files": step.files, "code": step.code}
        return step.inputs | {kind: [ancient(str(path)) for path in paths] for kind, paths in outside.items()}

    return unpack(inputs)


def record_of(name):
    return lambda wildcards: step_of(name, wildcards).record


def memory_of(name):
    return lambda wildcards, attempt: request(step_of(name, wildcards)).memory_mb * attempt


def minutes_of(name):
    return lambda wildcards, attempt: request(step_of(name, wildcards)).minutes * attempt
