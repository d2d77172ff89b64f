rule inventory:
    """The folder for one inducer's senses, which gains a file for each word that is induced."""
    input:
        inputs_of("inventory"),
    output:
        folder=directory("results/store/induce/inventory-{key}"),
    log:
        "results/store/logs/inventory-{key}.log",
    conda:
        "../envs/model.yaml"
    threads: 1
    resources:
        mem_mb=memory_of("inventory"),
        runtime=minutes_of("inventory"),
    params:
        step=record_of("inventory"),
    script:
        "../scripts/inventory.py"


rule induce:
    """The senses of one batch of a benchmark's words, in the inventory, and a table of their sizes."""
    input:
        inputs_of("induce"),
    output:
        folder=directory("results/store/induce/induce-{key}"),
    log:
        "results/store/logs/induce-{key}.log",
    conda:
        environment_of("induce", "../envs/model.yaml")
    threads: 1
    resources:
        mem_mb=memory_of("induce"),
        runtime=minutes_of("induce"),
    params:
        step=record_of("induce"),
    script:
        "../scripts/induce.py"


rule assign:
    """The sense of each instance of one batch of target words, under each inducer of a grid."""
    input:
        inputs_of("assign"),
    output:
        folder=directory("results/store/induce/assign-{key}"),
    log:
        "results/store/logs/assign-{key}.log",
    conda:
        environment_of("assign", "../envs/model.yaml")
    threads: 1
    resources:
        mem_mb=memory_of("assign"),
        runtime=minutes_of("assign"),
    params:
        step=record_of("assign"),
    script:
        "../scripts/assign.py"


rule describe:
    """The sizes, top words and example sentences of the senses of the benchmarks' words."""
    input:
        inputs_of("describe"),
    output:
        folder=directory("results/store/induce/describe-{key}"),
    log:
        "results/store/logs/describe-{key}.log",
    conda:
        "../envs/model.yaml"
    threads: 1
    resources:
        mem_mb=memory_of("describe"),
        runtime=minutes_of("describe"),
    params:
        step=record_of("describe"),
    script:
        "../scripts/describe.py"
