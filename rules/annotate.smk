rule clean:
    """One source's paragraphs without their noise, and a tally of what was lost."""
    input:
        inputs_of("clean"),
    output:
        folder=directory("results/store/annotate/clean-{key}"),
    log:
        "results/store/logs/clean-{key}.log",
    conda:
        "../envs/annotate.yaml"
    threads: 1
    resources:
        mem_mb=memory_of("clean"),
        runtime=minutes_of("clean"),
    params:
        step=record_of("clean"),
        files=files_of("clean"),
    script:
        "../scripts/clean.py"


rule sample:
    """The paragraphs that the fast tagger is trained and tested on."""
    input:
        inputs_of("sample"),
    output:
        folder=directory("results/store/annotate/sample-{key}"),
    log:
        "results/store/logs/sample-{key}.log",
    conda:
        "../envs/annotate.yaml"
    threads: 1
    resources:
        mem_mb=memory_of("sample"),
        runtime=minutes_of("sample"),
    params:
        step=record_of("sample"),
    script:
        "../scripts/sample.py"


rule teach:
    """A part of that sample, tagged by spaCy."""
    input:
        inputs_of("teach"),
    output:
        folder=directory("results/store/annotate/teach-{key}"),
    log:
        "results/store/logs/teach-{key}.log",
    conda:
        environment_of("teach", "../envs/annotate.yaml")
    threads: 1
    resources:
        mem_mb=memory_of("teach"),
        runtime=minutes_of("teach"),
    params:
        step=record_of("teach"),
        files=files_of("teach"),
    script:
        "../scripts/teach.py"


rule distil:
    """The fast tagger, and its agreement with spaCy on held-out text."""
    input:
        inputs_of("distil"),
    output:
        folder=directory("results/store/annotate/distil-{key}"),
    log:
        "results/store/logs/distil-{key}.log",
    conda:
        "../envs/annotate.yaml"
    threads: 1
    resources:
        mem_mb=memory_of("distil"),
        runtime=minutes_of("distil"),
    params:
        step=record_of("distil"),
    script:
        "../scripts/distil.py"


rule tag:
    """One shard's sentences, lemmas and word classes, from the fast tagger."""
    input:
        inputs_of("tag"),
    output:
        folder=directory("results/store/annotate/tag-{key}"),
    log:
        "results/store/logs/tag-{key}.log",
    conda:
        "../envs/annotate.yaml"
    threads: 1
    resources:
        mem_mb=memory_of("tag"),
        runtime=minutes_of("tag"),
    params:
        step=record_of("tag"),
    script:
        "../scripts/tag.py"


rule tag_with_spacy:
    """One shard's sentences, lemmas and word classes, from spaCy itself."""
    input:
        inputs_of("tag_with_spacy"),
    output:
        folder=directory("results/store/annotate/tag_with_spacy-{key}"),
    log:
        "results/store/logs/tag_with_spacy-{key}.log",
    conda:
        environment_of("tag_with_spacy", "../envs/annotate.yaml")
    threads: 1
    resources:
        mem_mb=memory_of("tag_with_spacy"),
        runtime=minutes_of("tag_with_spacy"),
    params:
        step=record_of("tag_with_spacy"),
        files=files_of("tag_with_spacy"),
    script:
        "../scripts/tag_with_spacy.py"


rule index:
    """The corpus as arrays of word ids, with its vocabulary and an index of occurrences."""
    input:
        inputs_of("index"),
    output:
        folder=directory("results/store/annotate/index-{key}"),
    log:
        "results/store/logs/index-{key}.log",
    conda:
        "../envs/annotate.yaml"
    threads: 1
    resources:
        mem_mb=memory_of("index"),
        runtime=minutes_of("index"),
    params:
        step=record_of("index"),
    script:
        "../scripts/index.py"


rule read_instances:
    """One sense benchmark's instances, annotated as the corpus was."""
    input:
        inputs_of("read_instances"),
    output:
        folder=directory("results/store/annotate/read_instances-{key}"),
    log:
        "results/store/logs/read_instances-{key}.log",
    conda:
        "../envs/annotate.yaml"
    threads: 1
    resources:
        mem_mb=memory_of("read_instances"),
        runtime=minutes_of("read_instances"),
    params:
        step=record_of("read_instances"),
    script:
        "../scripts/read_instances.py"


rule read_phrases:
    """The corpus's word for each word of one benchmark's phrases."""
    input:
        inputs_of("read_phrases"),
    output:
        folder=directory("results/store/annotate/read_phrases-{key}"),
    log:
        "results/store/logs/read_phrases-{key}.log",
    conda:
        "../envs/model.yaml"
    threads: 1
    resources:
        mem_mb=memory_of("read_phrases"),
        runtime=minutes_of("read_phrases"),
    params:
        step=record_of("read_phrases"),
    script:
        "../scripts/read_phrases.py"
