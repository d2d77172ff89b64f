rule fetch:
    """One source's files, verified against its digest."""
    output:
        source=directory(STORE / "fetch/{source}"),
    log:
        STORE / "fetch/{source}.log",
    localrule: True
    conda:
        "../envs/fetch.yaml"
    threads: 1
    resources:
        mem_mb=memory("source", 500),
        runtime=minutes("source", seconds=900),
    params:
        choice=choice_of("source"),
    script:
        "../scripts/fetch_source.py"
