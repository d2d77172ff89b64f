from snakemake.utils import min_version

min_version("9.27")


configfile: f"{workflow.current_basedir}/config/config.yaml"


include: "rules/common.smk"
include: "rules/fetch.smk"
include: "rules/annotate.smk"
include: "rules/count.smk"
include: "rules/induce.smk"
include: "rules/select.smk"
include: "rules/compose.smk"
include: "rules/evaluate.smk"
include: "rules/report.smk"


make_plan(frozenset())  # now, so that a bad config stops the run at once


rule papers:
    """Both papers and their report."""
    input:
        rules.collect.output,
        rules.write_report.output,


rule all:
    """Everything that is not opt-in."""
    default_target: True
    input:
        rules.papers.input,


rule reddy_tuning:
    """Reddy et al.'s 36-point grid, added to the run's scores and report."""
    input:
        rules.papers.input,
