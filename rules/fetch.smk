rule fetch:
    """One source's files, verified against its digest."""
    output:
        source=directory(STORE / "fetch/{source}"),
    log:
        STORE / "fetch/{source}.log",
    localrule: True
    conda:
        "../envs/fetch.yaml"
    threads: 1
    resources:
        mem_mb=memory("source", 500),
        runtime=minutes("source", seconds=900),
    params:
        choice=choice_of("source"),
    script:
        "../scripts/fetch_source.py"


rule fetch_transformer:
    """A sentence transformer from Hugging Face, at one revision."""
    output:
        model=directory(STORE / "transformer/{pretrained}/model"),
    log:
        STORE / "transformer/{pretrained}/model.log",
    localrule: True
    conda:
        "../envs/transformer.yaml"
    threads: 1
    resources:
        mem_mb=memory("pretrained", 2000),
        runtime=minutes("pretrained", seconds=900),
    params:
        choice=choice_of("pretrained"),
    script:
        "../scripts/fetch_transformer.py"


rule fetch_encoder:
    """The encoder of the inducer contextual, from Hugging Face at one revision, or from a folder."""
    output:
        model=directory(STORE / "encoder/{encoder}"),
    log:
        STORE / "encoder/{encoder}.log",
    localrule: True
    conda:
        "../envs/contextual.yaml"
    threads: 1
    resources:
        mem_mb=memory("encoder", 2000),
        runtime=minutes("encoder", seconds=900),
    params:
        choice=choice_of("encoder"),
    script:
        "../scripts/fetch_encoder.py"
