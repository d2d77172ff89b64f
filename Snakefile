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


STORE = make_plan()


rule papers:
    """Both papers' results."""
    input:
        rules.collect.output,


rule all:
    """Everything that is not opt-in."""
    default_target: True
    input:
        rules.papers.input,
