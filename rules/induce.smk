rule induce:
    """The senses of one batch of a benchmark's words."""
    input:
        corpus=rules.index.output.corpus,
        space=rules.count.output.space,
        phrases=rules.read_phrases.output.phrases,
        encoders=each("inducer", "encoders", rules.fetch_encoder.output.model),
    output:
        senses=directory(INDUCER / "{dataset}/{batch}"),
    log:
        INDUCER / "{dataset}/{batch}.log",
    conda:
        environment_of("inducer")
    threads: threads_of("inducer")
    resources:
        mem_mb=memory("inducer", 1200, per_mb=0.28),
        runtime=minutes("inducer", seconds=30, per_mb=0.05),
    params:
        choice=choice_of("inducer"),
    script:
        "../scripts/induce_senses.py"


rule describe:
    """The sizes, top words and example sentences of the senses of a benchmark's words."""
    input:
        corpus=rules.index.output.corpus,
        space=rules.count.output.space,
        phrases=rules.read_phrases.output.phrases,
        senses=each("inducer", "batches", rules.induce.output.senses),
    output:
        described=directory(INDUCER / "{dataset}/{description}"),
    log:
        INDUCER / "{dataset}/{description}.log",
    conda:
        "../envs/model.yaml"
    threads: 1
    resources:
        mem_mb=memory("description", 1300, per_mb=0.15),
        runtime=minutes("description", seconds=10, per_mb=0.03),
    params:
        choice=choice_of("description"),
        inducer=setting_of("inducer", "inducer"),
    script:
        "../scripts/induce_describe.py"


rule assign:
    """The sense of each instance of one batch of target words, under each inducer of a grid."""
    input:
        corpus=rules.index.output.corpus,
        space=rules.count.output.space,
        instances=rules.read_instances.output.instances,
        encoders=each("grid", "encoders", rules.fetch_encoder.output.model),
    output:
        labels=directory(SPACE / "assign/{grid}/{instances}/{batch}"),
    log:
        SPACE / "assign/{grid}/{instances}/{batch}.log",
    conda:
        environment_of("grid")
    threads: threads_of("grid")
    resources:
        mem_mb=memory("grid", 1200, per_mb=0.15),
        runtime=minutes("grid", seconds=30, per_mb=0.02),
    params:
        choice=choice_of("grid"),
    script:
        "../scripts/induce_assign.py"
