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
