rule select:
    """The vector that one selector picks for each word of each phrase."""
    input:
        corpus=rules.index.output.corpus,
        space=rules.count.output.space,
        own_space=each("selector", "own_space", rules.count.output.space),
        phrases=rules.read_phrases.output.phrases,
        senses=branch(has("inducer"), then=each("inducer", "batches", rules.induce.output.senses)),
        relations=branch(has("relations"), then=filled(rules.relations.output.relations)),
    output:
        vectors=directory(SPACE / "select/{inducer}/{relations}/{selector}/{dataset}"),
    log:
        SPACE / "select/{inducer}/{relations}/{selector}/{dataset}.log",
    conda:
        environment_of("selector")
    threads: threads_of("selector")
    resources:
        mem_mb=memory("selector", 1400, per_mb=0.12),
        runtime=minutes("selector", seconds=10, per_mb=0.03),
    params:
        choice=choice_of("selector"),
        inducer=branch(has("inducer"), then=setting_of("inducer", "inducer")),
    script:
        "../scripts/select_senses.py"


rule add_word2vec:
    """A baseline: for each phrase, the sum of its skip-gram vectors, each of length 1."""
    input:
        vectors=rules.train_word2vec.output.vectors,
        phrases=rules.read_phrases.output.phrases,
    output:
        vectors=directory(CORPUS / "word2vec/{word2vec}/{addition}/{dataset}"),
    log:
        CORPUS / "word2vec/{word2vec}/{addition}/{dataset}.log",
    conda:
        "../envs/model.yaml"
    threads: 1
    resources:
        mem_mb=memory("addition", 600),
        runtime=minutes("addition", seconds=20),
    params:
        choice=choice_of("addition"),
    script:
        "../scripts/select_word2vec.py"


rule encode:
    """A baseline: a pretrained sentence transformer's vector for each phrase."""
    input:
        model=rules.fetch_transformer.output.model,
        ratings=rules.read_ratings.output.ratings,
    output:
        vectors=directory(STORE / "transformer/{pretrained}/{transformer}/{dataset}"),
    log:
        STORE / "transformer/{pretrained}/{transformer}/{dataset}.log",
    conda:
        "../envs/transformer.yaml"
    threads: 1
    resources:
        mem_mb=memory("transformer", 2500),
        runtime=minutes("transformer", seconds=300),
    params:
        choice=choice_of("transformer"),
    script:
        "../scripts/select_transformer.py"
