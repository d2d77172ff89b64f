rule train_word2vec:
    """Skip-gram vectors for the corpus's content words."""
    input:
        inputs_of("train_word2vec"),
    output:
        folder=directory("results/store/count/train_word2vec-{key}"),
    log:
        "results/store/logs/train_word2vec-{key}.log",
    priority: 1  # the longest job of all
    conda:
        "../envs/word2vec.yaml"
    threads: 1
    resources:
        mem_mb=memory_of("train_word2vec"),
        runtime=minutes_of("train_word2vec"),
    params:
        step=record_of("train_word2vec"),
    script:
        "../scripts/train_word2vec.py"


rule add_word2vec:
    """The sum of those vectors, each of length 1, for each phrase."""
    input:
        inputs_of("add_word2vec"),
    output:
        folder=directory("results/store/select/add_word2vec-{key}"),
    log:
        "results/store/logs/add_word2vec-{key}.log",
    conda:
        "../envs/model.yaml"
    threads: 1
    resources:
        mem_mb=memory_of("add_word2vec"),
        runtime=minutes_of("add_word2vec"),
    params:
        step=record_of("add_word2vec"),
    script:
        "../scripts/add_word2vec.py"


rule encode:
    """A pretrained sentence transformer's vector for each phrase."""
    input:
        inputs_of("encode"),
    output:
        folder=directory("results/store/select/encode-{key}"),
    log:
        "results/store/logs/encode-{key}.log",
    conda:
        "../envs/transformer.yaml"
    threads: 1
    resources:
        mem_mb=memory_of("encode"),
        runtime=minutes_of("encode"),
    params:
        step=record_of("encode"),
    script:
        "../scripts/encode.py"
