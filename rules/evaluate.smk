rule read_ratings:
    """One benchmark's ratings, in the shape that all share."""
    input:
        inputs_of("read_ratings"),
    output:
        folder=directory("results/store/evaluate/read_ratings-{key}"),
    log:
        "results/store/logs/read_ratings-{key}.log",
    conda:
        "../envs/model.yaml"
    threads: 1
    resources:
        mem_mb=memory_of("read_ratings"),
        runtime=minutes_of("read_ratings"),
    params:
        step=record_of("read_ratings"),
        files=files_of("read_ratings"),
    script:
        "../scripts/read_ratings.py"


rule score:
    """One experiment's correlations with the ratings, and their bootstrap resamples."""
    input:
        inputs_of("score"),
    output:
        folder=directory("results/store/evaluate/score-{key}"),
    log:
        "results/store/logs/score-{key}.log",
    conda:
        "../envs/model.yaml"
    threads: 1
    resources:
        mem_mb=memory_of("score"),
        runtime=minutes_of("score"),
    params:
        step=record_of("score"),
    script:
        "../scripts/score.py"


rule score_senses:
    """One sense experiment's V-measure, paired F and supervised recall, and their resamples."""
    input:
        inputs_of("score_senses"),
    output:
        folder=directory("results/store/evaluate/score_senses-{key}"),
    log:
        "results/store/logs/score_senses-{key}.log",
    conda:
        "../envs/model.yaml"
    threads: 1
    resources:
        mem_mb=memory_of("score_senses"),
        runtime=minutes_of("score_senses"),
    params:
        step=record_of("score_senses"),
    script:
        "../scripts/score_senses.py"


rule sense_example:
    """One word's senses by TF-ICF, and its tree under four linkages."""
    input:
        inputs_of("sense_example"),
    output:
        folder=directory("results/store/evaluate/sense_example-{key}"),
    log:
        "results/store/logs/sense_example-{key}.log",
    conda:
        "../envs/model.yaml"
    threads: 1
    resources:
        mem_mb=memory_of("sense_example"),
        runtime=minutes_of("sense_example"),
    params:
        step=record_of("sense_example"),
    script:
        "../scripts/sense_example.py"


rule activation_example:
    """How activation moves a compound's head towards the compound."""
    input:
        inputs_of("activation_example"),
    output:
        folder=directory("results/store/evaluate/activation_example-{key}"),
    log:
        "results/store/logs/activation_example-{key}.log",
    conda:
        "../envs/model.yaml"
    threads: 1
    resources:
        mem_mb=memory_of("activation_example"),
        runtime=minutes_of("activation_example"),
    params:
        step=record_of("activation_example"),
    script:
        "../scripts/activation_example.py"


rule judge_variants:
    """The scores, and the verdict on each claim, under each variant of the target `robustness`."""
    input:
        inputs_of("judge_variants"),
    output:
        folder=directory("results/store/evaluate/judge_variants-{key}"),
    log:
        "results/store/logs/judge_variants-{key}.log",
    conda:
        "../envs/model.yaml"
    threads: 1
    resources:
        mem_mb=memory_of("judge_variants"),
        runtime=minutes_of("judge_variants"),
    params:
        step=record_of("judge_variants"),
    script:
        "../scripts/judge_variants.py"


rule diagnose:
    """Why the verb's sense scores as it does: the best choice of senses, and frequent against rare verbs."""
    input:
        inputs_of("diagnose"),
    output:
        folder=directory("results/store/evaluate/diagnose-{key}"),
    log:
        "results/store/logs/diagnose-{key}.log",
    conda:
        "../envs/model.yaml"
    threads: 1
    resources:
        mem_mb=memory_of("diagnose"),
        runtime=minutes_of("diagnose"),
    params:
        step=record_of("diagnose"),
    script:
        "../scripts/diagnose.py"
