# For sites whose compute nodes have no internet.

ARCHIVES = [source["archive"] for source in packaged("resources/sources.yaml").values()]


rule pack:
    """One source as an archive of a mirror."""
    input:
        source=lambda wildcards: of_target(wildcards.archive, "source", rules.fetch.output.source)(wildcards),
    output:
        archive="mirror/{archive}",
    log:
        STORE / "logs/pack/{archive}.log",
    wildcard_constraints:
        archive="|".join(archive.replace(".", "[.]") for archive in ARCHIVES),
    localrule: True
    conda:
        "../envs/fetch.yaml"
    threads: 1
    resources:
        mem_mb=500,
        runtime=10,
    script:
        "../scripts/fetch_pack.py"


rule environment:
    """The conda environment of one choice's jobs."""
    output:
        version=temp(STORE / "environments/{environment}.txt"),
    log:
        STORE / "environments/{environment}.log",
    localrule: True
    conda:
        environment_of("environment")
    threads: 1
    resources:
        mem_mb=500,
        runtime=10,
    shell:
        "python --version > {output:q} 2> {log:q}"
