from snakemake.utils import min_version

min_version("9.27")


configfile: f"{workflow.current_basedir}/config/config.yaml"


include: "rules/common.smk"
include: "rules/fetch.smk"
include: "rules/annotate.smk"
include: "rules/benchmarks.smk"
include: "rules/count.smk"
include: "rules/induce.smk"
include: "rules/select.smk"
include: "rules/compose.smk"
include: "rules/evaluate.smk"
include: "rules/report.smk"
include: "rules/site.smk"


checked(full_config, config)  # now, so that a bad config stops the run at once


rule all:
    """Both papers, our own models and the report."""
    input:
        rules.write_report.output,


rule tables:
    """The tables and the manifest, without the report."""
    input:
        rules.collect.output,


rule papers:
    """Both papers and their report."""
    input:
        of_target("papers", "scores", rules.score.output.scores),
        of_target("papers", "sense_scores", rules.score_senses.output.scores),
        rules.write_report.output,


rule reddy_tuning:
    """Also Reddy et al.'s 36-point grid."""
    input:
        of_target("reddy_tuning", "sense_scores", rules.score_senses.output.scores),
        rules.all.input,


rule tune:
    """Also the candidates for our own models, on the development sets."""
    input:
        of_target("tune", "scores", rules.score.output.scores),
        of_target("tune", "sense_scores", rules.score_senses.output.scores),
        rules.all.input,


rule ablation:
    """Also our own models with each part taken out."""
    input:
        of_target("ablation", "scores", rules.score.output.scores),
        of_target("ablation", "sense_scores", rules.score_senses.output.scores),
        rules.all.input,


rule good_senses:
    """Also Kartsaklis et al.'s models over best-senses, and that inducer on two more tests."""
    input:
        of_target("good_senses", "scores", rules.score.output.scores),
        of_target("good_senses", "sense_scores", rules.score_senses.output.scores),
        rules.all.input,


rule word2vec:
    """Also added word2vec vectors, trained on the same corpus, as a baseline."""
    input:
        of_target("word2vec", "vectors", rules.add_word2vec.output.vectors),
        rules.all.input,


rule transformer:
    """Also a pretrained sentence transformer, as a baseline."""
    input:
        of_target("transformer", "vectors", rules.encode.output.vectors),
        rules.all.input,


rule contextual:
    """Also the senses that a pretrained encoder finds, on the sense benchmarks and in Kartsaklis et al.'s models."""
    input:
        of_target("contextual", "scores", rules.score.output.scores),
        of_target("contextual", "sense_scores", rules.score_senses.output.scores),
        rules.all.input,


rule robustness:
    """Also the claims under other seeds, samples, readings and caps, and the diagnostics."""
    input:
        rules.judge_variants.output,
        rules.all.input,


rule core_prefetch:
    """The data and the environments that the run needs, so that no job has to download."""
    input:
        of_target("core_prefetch", "sources", rules.fetch.output.source),
        of_target("core_prefetch", "encoders", rules.fetch_encoder.output.model),
        of_target("core_prefetch", "environments", rules.environment.output.version),


rule prefetch:
    """Also the baselines' environments, and the transformer from Hugging Face."""
    input:
        rules.core_prefetch.input,
        of_target("prefetch", "models", rules.fetch_transformer.output.model),
        of_target("prefetch", "environments", rules.environment.output.version),


rule mirror:
    """A mirror of every source, in mirror/."""
    input:
        expand(rules.pack.output, archive=ARCHIVES),
