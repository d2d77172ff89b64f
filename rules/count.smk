rule space:
    """The first-order vectors of one space."""
    input:
        inputs_of("space"),
    output:
        folder=directory("results/store/count/space-{key}"),
    log:
        "results/store/logs/space-{key}.log",
    conda:
        "../envs/model.yaml"
    threads: 1
    resources:
        mem_mb=memory_of("space"),
        runtime=minutes_of("space"),
    params:
        step=record_of("space"),
    script:
        "../scripts/space.py"


rule relations:
    """The thesaurus and collocations that activate exemplars."""
    input:
        inputs_of("relations"),
    output:
        folder=directory("results/store/count/relations-{key}"),
    log:
        "results/store/logs/relations-{key}.log",
    conda:
        "../envs/model.yaml"
    threads: 1
    resources:
        mem_mb=memory_of("relations"),
        runtime=minutes_of("relations"),
    params:
        step=record_of("relations"),
    script:
        "../scripts/relations.py"
