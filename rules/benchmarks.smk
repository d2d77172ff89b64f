rule read_ratings:
    """One benchmark's ratings, in the shape that all share, less any pairs of the tests that it must avoid."""
    input:
        source=each("dataset", "source", rules.fetch.output.source),
        without=each("dataset", "without", STORE / "ratings/{dataset}"),
    output:
        ratings=directory(STORE / "ratings/{dataset}"),
    log:
        STORE / "ratings/{dataset}.log",
    conda:
        "../envs/model.yaml"
    threads: 1
    resources:
        mem_mb=memory("dataset", 600),
        runtime=minutes("dataset", seconds=20),
    params:
        choice=choice_of("dataset"),
    script:
        "../scripts/benchmarks_ratings.py"


rule read_phrases:
    """The corpus's word for each word of one benchmark's phrases."""
    input:
        ratings=rules.read_ratings.output.ratings,
        corpus=rules.index.output.corpus,
        tagger=rules.distil.output.tagger,
    output:
        phrases=directory(CORPUS / "phrases/{dataset}"),
    log:
        CORPUS / "phrases/{dataset}.log",
    conda:
        "../envs/model.yaml"
    threads: 1
    resources:
        mem_mb=memory("dataset", 1000, per_mb=0.12),
        runtime=minutes("dataset", seconds=10, per_mb=0.01),
    params:
        choice=choice_of("dataset"),
    script:
        "../scripts/benchmarks_phrases.py"


rule read_instances:
    """One sense benchmark's instances, annotated as the corpus was."""
    input:
        sources=each("instances", "sources", rules.fetch.output.source),
        corpus=rules.index.output.corpus,
        tagger=rules.distil.output.tagger,
    output:
        instances=directory(CORPUS / "instances/{instances}"),
    log:
        CORPUS / "instances/{instances}.log",
    conda:
        "../envs/annotate.yaml"
    threads: 1
    resources:
        mem_mb=memory("instances", 600, per_mb=0.08),
        runtime=minutes("instances", seconds=10, per_mb=0.001),
    params:
        choice=choice_of("instances"),
    script:
        "../scripts/benchmarks_instances.py"
