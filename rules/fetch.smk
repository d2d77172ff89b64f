rule fetch:
    """One source's files, verified against its digest."""
    input:
        inputs_of("fetch"),
    output:
        folder=directory("results/store/fetch/fetch-{key}"),
    log:
        "results/store/logs/fetch-{key}.log",
    localrule: True
    conda:
        "../envs/fetch.yaml"
    threads: 1
    resources:
        mem_mb=memory_of("fetch"),
        runtime=minutes_of("fetch"),
    params:
        step=record_of("fetch"),
    script:
        "../scripts/fetch.py"
