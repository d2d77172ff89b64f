"""The jobs that Snakemake itself finds for a config, without running any."""

from pathlib import Path
from typing import NamedTuple

from snakemake.api import SnakemakeApi
from snakemake.settings.types import ConfigSettings, DAGSettings, OutputSettings, Quietness, ResourceSettings

from workflow import ROOT


class Job(NamedTuple):
    rule: str
    wildcards: dict
    inputs: dict
    choice: object
    environment: Path
    threads: int
    memory_mb: int


def jobs(config, *targets):
    """By what tells one from another: its first output, and for a run's own files, its request."""
    with SnakemakeApi(OutputSettings(dryrun=True, quiet={Quietness.ALL})) as api:
        workflow = api.workflow(ResourceSettings(cores=16), ConfigSettings(config=config), snakefile=ROOT / "Snakefile")
        workflow.dag(DAGSettings(targets=frozenset(targets))).execute_workflow("dryrun")
        return {
            job.input.get("request") or job.output[0]: Job(
                job.rule.name,
                dict(job.wildcards),
                dict(job.input),
                job.params.get("choice"),
                Path(str(job.conda_env_spec.file)).resolve(),
                job.threads,
                job.resources.mem_mb,
            )
            for job in workflow._workflow.dag.jobs
            if job.output
        }
