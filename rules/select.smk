rule select:
    """The vector that one selector picks for each word of each phrase."""
    input:
        inputs_of("select"),
    output:
        folder=directory("results/store/select/select-{key}"),
    log:
        "results/store/logs/select-{key}.log",
    conda:
        environment_of("select", "../envs/model.yaml")
    threads: 1
    resources:
        mem_mb=memory_of("select"),
        runtime=minutes_of("select"),
    params:
        step=record_of("select"),
    script:
        "../scripts/select_senses.py"
