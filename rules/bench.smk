rule bench:
    """Each heavy stage timed beside its peer. `make bench` prints the table."""
    input:
        inputs_of("bench"),
    output:
        measurements="results/store/bench.json",
    log:
        "results/store/logs/bench.log",
    conda:
        "../envs/bench.yaml"
    threads: 1
    resources:
        mem_mb=memory_of("bench"),
        runtime=minutes_of("bench"),
    params:
        step=record_of("bench"),
    script:
        "../scripts/bench.py"
