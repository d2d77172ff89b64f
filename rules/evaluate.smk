rule score:
    """One experiment's correlations with the ratings, and their bootstrap resamples."""
    input:
        predictions=rules.compose.output.predictions,
        ratings=rules.read_ratings.output.ratings,
    output:
        scores=directory(EXPERIMENT / "score/{scoring}"),
    log:
        EXPERIMENT / "score/{scoring}.log",
    conda:
        "../envs/model.yaml"
    threads: 1
    resources:
        mem_mb=memory("scoring", 600),
        runtime=minutes("scoring", seconds=20),
    params:
        choice=choice_of("scoring"),
    script:
        "../scripts/evaluate_phrases.py"


rule score_senses:
    """One sense experiment's V-measure, paired F and supervised recall, and their resamples."""
    input:
        instances=rules.read_instances.output.instances,
        assignments=each("sense_experiment", "assignments", rules.assign.output.labels),
    output:
        scores=directory(CORPUS / "score_senses/{sense_experiment}/{instances}"),
    log:
        CORPUS / "score_senses/{sense_experiment}/{instances}.log",
    conda:
        "../envs/model.yaml"
    threads: 1
    resources:
        mem_mb=memory("sense_experiment", 600),
        runtime=minutes("sense_experiment", seconds=20),
    params:
        choice=choice_of("sense_experiment"),
    script:
        "../scripts/evaluate_senses.py"


rule sense_example:
    """One word's senses by TF-ICF, and its tree under four linkages."""
    input:
        corpus=rules.index.output.corpus,
        space=rules.count.output.space,
    output:
        example=directory(INDUCER / "example/{example}"),
    log:
        INDUCER / "example/{example}.log",
    conda:
        "../envs/model.yaml"
    threads: 1
    resources:
        mem_mb=memory("example", 1200, per_mb=0.15),
        runtime=minutes("example", seconds=15, per_mb=0.001),
    params:
        choice=choice_of("example"),
        inducer=setting_of("inducer", "inducer"),
    script:
        "../scripts/evaluate_sense_example.py"


rule activation_example:
    """How activation moves a compound's head towards the compound."""
    input:
        corpus=rules.index.output.corpus,
        space=rules.count.output.space,
        relations=rules.relations.output.relations,
    output:
        example=directory(SPACE / "example/{relations}/{example}"),
    log:
        SPACE / "example/{relations}/{example}.log",
    conda:
        "../envs/model.yaml"
    threads: 1
    resources:
        mem_mb=memory("example", 1200, per_mb=0.1),
        runtime=minutes("example", seconds=10, per_mb=0.002),
    params:
        choice=choice_of("example"),
    script:
        "../scripts/evaluate_activation_example.py"


rule diagnose:
    """Why one word's sense scores as it does: the best choice of senses, and frequent against rare words."""
    input:
        corpus=rules.index.output.corpus,
        space=rules.count.output.space,
        senses=each("inducer", "batches", rules.induce.output.senses),
        selection=rules.select.output.vectors,
        predictions=rules.compose.output.predictions,
        ratings=rules.read_ratings.output.ratings,
    output:
        scores=directory(EXPERIMENT / "diagnose/{space}/{inducer}/{relations}/{selector}/{diagnosis}"),
    log:
        EXPERIMENT / "diagnose/{space}/{inducer}/{relations}/{selector}/{diagnosis}.log",
    conda:
        "../envs/model.yaml"
    threads: 1
    resources:
        mem_mb=memory("diagnosis", 1200, per_mb=0.1),
        runtime=minutes("diagnosis", seconds=60, per_mb=0.01),
    params:
        choice=choice_of("diagnosis"),
        inducer=setting_of("inducer", "inducer"),
    script:
        "../scripts/evaluate_diagnose.py"


rule judge_variants:
    """The scores and the verdicts under each variant of the target `robustness`, and the diagnostics."""
    input:
        corpora=each("robustness", "corpora", rules.index.output.corpus),
        scores=each("robustness", "scores", rules.score.output.scores),
        sense_scores=each("robustness", "sense_scores", rules.score_senses.output.scores),
        diagnoses=each("robustness", "diagnoses", rules.diagnose.output.scores),
        request=request_for("robustness", RUN / ".robustness.json"),
    output:
        verdicts=RUN / "robustness.tsv",
        scores=RUN / "robustness-scores.tsv",
        diagnostics=RUN / "diagnostics.tsv",
        record=RUN / ".robustness.json",
    log:
        STORE / f"logs/judge_variants-{NAME}.log",
    conda:
        "../envs/model.yaml"
    threads: 1
    resources:
        mem_mb=memory("robustness", 600),
        runtime=minutes("robustness", seconds=20),
    params:
        choice=choice_of("robustness"),
    script:
        "../scripts/evaluate_variants.py"
