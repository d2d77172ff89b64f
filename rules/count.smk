rule count:
    """The first-order vectors of one space. A blend sets other spaces side by side."""
    input:
        corpus=rules.index.output.corpus,
        parts=each("space", "parts", SPACE / "vectors"),
    output:
        space=directory(SPACE / "vectors"),
    log:
        SPACE / "vectors.log",
    conda:
        "../envs/model.yaml"
    threads: 1
    resources:
        mem_mb=memory("space", 1500, per_mb=0.08),
        runtime=minutes("space", seconds=10, per_mb=0.01),
    params:
        choice=choice_of("space"),
    script:
        "../scripts/count_space.py"


rule relations:
    """The grammatical triples, for word sketches, and the thesaurus that activates exemplars."""
    input:
        corpus=rules.index.output.corpus,
    output:
        relations=directory(CORPUS / "relations/{relations}"),
    log:
        CORPUS / "relations/{relations}.log",
    conda:
        "../envs/model.yaml"
    threads: 1
    resources:
        mem_mb=memory("relations", 2000, per_mb=0.08),
        runtime=minutes("relations", seconds=20, per_mb=0.05),
    params:
        choice=choice_of("relations"),
    script:
        "../scripts/count_relations.py"


rule train_word2vec:
    """A baseline: skip-gram vectors for the corpus's content words."""
    input:
        corpus=rules.index.output.corpus,
    output:
        vectors=directory(CORPUS / "word2vec/{word2vec}/vectors"),
    log:
        CORPUS / "word2vec/{word2vec}/vectors.log",
    priority: 1  # the longest job of all
    conda:
        "../envs/word2vec.yaml"
    threads: 1
    resources:
        mem_mb=memory("word2vec", 1500, per_mb=0.5),
        runtime=minutes("word2vec", seconds=30, per_mb=2.5),
    params:
        choice=choice_of("word2vec"),
    script:
        "../scripts/count_word2vec.py"
