from snakemake.utils import min_version

min_version("9.27")


configfile: f"{workflow.current_basedir}/config/config.yaml"


include: "rules/common.smk"
include: "rules/fetch.smk"
include: "rules/annotate.smk"
include: "rules/count.smk"
include: "rules/induce.smk"
include: "rules/select.smk"
include: "rules/baselines.smk"
include: "rules/compose.smk"
include: "rules/evaluate.smk"
include: "rules/report.smk"
include: "rules/site.smk"
include: "rules/bench.smk"


checked(full_config, config)  # now, so that a bad config stops the run at once


rule all:
    """Both papers, our own models and the report."""
    input:
        results_of_run,


rule papers:
    """Both papers and their report."""
    input:
        results_of_run,


rule tables:
    """The tables and the manifest, without the report."""
    input:
        tables_of_run,


rule reddy_tuning:
    """Also Reddy et al.'s 36-point grid."""
    input:
        results_of_run,


rule tune:
    """Also the candidates for our own models, on the development sets."""
    input:
        results_of_run,


rule ablation:
    """Also our own models with each part taken out."""
    input:
        results_of_run,


rule word2vec:
    """Also added word2vec vectors, trained on the same corpus, as a baseline."""
    input:
        results_of_run,


rule transformer:
    """Also a pretrained sentence transformer, as a baseline."""
    input:
        results_of_run,


rule robustness:
    """Also the claims under other seeds, samples, readings and caps, and the diagnostics."""
    input:
        results_of_run,


rule prefetch:
    """The data and the environments that the run needs, so that no job has to download."""
    input:
        sources_of_run,
        expand(rules.environment.output, environment=["fetch", "annotate", "model", "report"]),


rule mirror:
    """A mirror of every source, in mirror/."""
    input:
        expand(rules.pack.output, archive=ARCHIVES),
