rule compose:
    """The similarity of each pair under each model of one experiment."""
    input:
        inputs_of("compose"),
    output:
        folder=directory("results/store/compose/compose-{key}"),
    log:
        "results/store/logs/compose-{key}.log",
    conda:
        environment_of("compose", "../envs/model.yaml")
    threads: 1
    resources:
        mem_mb=memory_of("compose"),
        runtime=minutes_of("compose"),
    params:
        step=record_of("compose"),
    script:
        "../scripts/compose.py"
