rule compose:
    """The similarity of each pair under each model of one experiment."""
    input:
        ratings=rules.read_ratings.output.ratings,
        selections=each("experiment", "selections", rules.select.output.vectors),
        word2vec=each("experiment", "word2vec", rules.add_word2vec.output.vectors),
        transformer=each("experiment", "transformer", rules.encode.output.vectors),
    output:
        predictions=directory(EXPERIMENT / "predictions"),
    log:
        EXPERIMENT / "predictions.log",
    conda:
        environment_of("experiment")
    threads: threads_of("experiment")
    resources:
        mem_mb=memory("experiment", 900),
        runtime=minutes("experiment", seconds=20),
    params:
        choice=choice_of("experiment"),
        dataset=setting_of("dataset", "name"),
    script:
        "../scripts/compose_pairs.py"
