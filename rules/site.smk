# For sites whose compute nodes have no internet.

ARCHIVES = [source["archive"] for source in packaged("resources/sources.yaml").values()]


rule pack:
    """One source as an archive of a mirror."""
    input:
        inputs_of("pack"),
    output:
        archive="mirror/{archive}",
    log:
        "results/store/logs/pack/{archive}.log",
    wildcard_constraints:
        archive="|".join(map(re.escape, ARCHIVES)),
    localrule: True
    conda:
        "../envs/fetch.yaml"
    threads: 1
    resources:
        mem_mb=memory_of("pack"),
        runtime=minutes_of("pack"),
    params:
        step=record_of("pack"),
    script:
        "../scripts/pack.py"


rule environment:
    """One conda environment, after checking that it has every package that its scripts import."""
    output:
        packages=temp("results/store/logs/environment-{environment}.txt"),
    log:
        "results/store/logs/environment-{environment}.log",
    localrule: True
    conda:
        "../envs/{environment}.yaml"
    threads: 1
    resources:
        mem_mb=1000,
        runtime=10,
    params:
        modules=lambda wildcards: ", ".join(imported_in(wildcards.environment)),
    shell:
        "python -I -c 'import {params.modules}' 2> {log:q} && echo {params.modules} > {output:q}"
