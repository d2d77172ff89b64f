rule clean:
    """One part of the text as paragraphs without their noise, and a tally of what was lost."""
    input:
        source=each("part", "source", rules.fetch.output.source),
    output:
        text=directory(STORE / "clean/{part}"),
    log:
        STORE / "clean/{part}.log",
    conda:
        "../envs/annotate.yaml"
    threads: 1
    resources:
        mem_mb=memory("part", 400, per_mb=0.5),
        runtime=minutes("part", seconds=5, per_mb=0.05),
    params:
        choice=choice_of("part"),
    script:
        "../scripts/annotate_clean.py"


rule list_documents:
    """Each document's id, file and fields. Only queries read them."""
    input:
        texts=each("text", "texts", rules.clean.output.text),
    output:
        documents=directory(TEXT / "list_documents/{documents}"),
    log:
        TEXT / "list_documents/{documents}.log",
    conda:
        "../envs/annotate.yaml"
    threads: 1
    resources:
        mem_mb=memory("documents", 600),
        runtime=minutes("documents", seconds=5, per_mb=0.005),
    params:
        choice=choice_of("documents"),
    script:
        "../scripts/annotate_documents.py"


rule sample:
    """The paragraphs that the fast tagger is trained and tested on."""
    input:
        texts=each("text", "texts", rules.clean.output.text),
    output:
        sample=directory(TEACHER / "sample"),
    log:
        TEACHER / "sample.log",
    conda:
        "../envs/annotate.yaml"
    threads: 1
    resources:
        mem_mb=memory("teacher", 500),
        runtime=minutes("teacher", seconds=5, per_mb=0.005),
    params:
        choice=choice_of("teacher"),
    script:
        "../scripts/annotate_sample.py"


rule teach:
    """A part of that sample, tagged by spaCy."""
    input:
        sample=rules.sample.output.sample,
    output:
        lesson=directory(TEACHER / "teach/{lesson}"),
    log:
        TEACHER / "teach/{lesson}.log",
    conda:
        environment_of("teacher")
    threads: 1
    resources:
        mem_mb=memory("teacher", 700),
        runtime=minutes("teacher", seconds=15),
    params:
        choice=choice_of("teacher"),
    script:
        "../scripts/annotate_teach.py"


rule distil:
    """The fast tagger, and its agreement with spaCy on held-out text."""
    input:
        lessons=each("teacher", "lessons", rules.teach.output.lesson),
    output:
        tagger=directory(TAGGER / "distil"),
    log:
        TAGGER / "distil.log",
    conda:
        "../envs/annotate.yaml"
    threads: 1
    resources:
        mem_mb=memory("tagger", 500, per_mb=35),
        runtime=minutes("tagger", seconds=15, per_mb=0.5),
    params:
        choice=choice_of("tagger"),
    script:
        "../scripts/annotate_distil.py"


rule tag:
    """One shard's sentences, lemmas and word classes, from the fast tagger."""
    input:
        texts=each("text", "texts", rules.clean.output.text),
        tagger=rules.distil.output.tagger,
    output:
        shard=directory(TAGGER / "tag/{tagging}/{shard}"),
    log:
        TAGGER / "tag/{tagging}/{shard}.log",
    conda:
        "../envs/annotate.yaml"
    threads: 1
    resources:
        mem_mb=memory("tagging", 450, per_mb=18),
        runtime=minutes("tagging", seconds=15, per_mb=0.1),
    params:
        choice=choice_of("tagging"),
    script:
        "../scripts/annotate_tag.py"


rule tag_with_spacy:
    """One shard's sentences, lemmas and word classes, from spaCy itself."""
    input:
        texts=each("text", "texts", rules.clean.output.text),
    output:
        shard=directory(TEXT / "tag_with_spacy/{tagging}/{shard}"),
    log:
        TEXT / "tag_with_spacy/{tagging}/{shard}.log",
    conda:
        environment_of("tagging")
    threads: 1
    resources:
        mem_mb=memory("tagging", 700, per_mb=30),
        runtime=minutes("tagging", seconds=15, per_mb=9),
    params:
        choice=choice_of("tagging"),
    script:
        "../scripts/annotate_tag_with_spacy.py"


rule index:
    """The corpus as arrays of word ids, with its vocabulary and an index of occurrences."""
    input:
        texts=each("text", "texts", rules.clean.output.text),
        fast_shards=each("corpus", "fast_shards", rules.tag.output.shard),
        spacy_shards=each("corpus", "spacy_shards", rules.tag_with_spacy.output.shard),
    output:
        corpus=directory(CORPUS / "index"),
    log:
        CORPUS / "index.log",
    conda:
        "../envs/annotate.yaml"
    threads: 1
    resources:
        mem_mb=memory("corpus", 1000, per_mb=0.33),
        runtime=minutes("corpus", seconds=10, per_mb=0.02),
    params:
        choice=choice_of("corpus"),
    script:
        "../scripts/annotate_index.py"
