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
        "../envs/model.yaml"
    threads: 1
    resources:
        mem_mb=memory_of("induce"),
        runtime=minutes_of("induce"),
    params:
        step=record_of("induce"),
    script:
        "../scripts/induce.py"
