rule sweep:
    """The scores at each point of the config's sweep, as one table and one plot."""
    input:
        scores=each("sweep", "scores", rules.score.output.scores),
        request=request_for("sweep", RUN / ".sweep.json"),
    output:
        table=RUN / "sweep.tsv",
        plots=[RUN / "sweep.png", RUN / "sweep.pdf"],
        record=RUN / ".sweep.json",
    log:
        STORE / f"logs/sweep-{NAME}.log",
    conda:
        "../envs/report.yaml"
    threads: 1
    resources:
        mem_mb=memory("sweep", 600),
        runtime=minutes("sweep", seconds=20),
    params:
        choice=choice_of("sweep"),
    script:
        "../scripts/report_sweep.py"


rule collect:
    """The run's scores beside the published ones, its predictions, a verdict on each claim, and its manifest."""
    input:
        scores=each("tables", "scores", rules.score.output.scores),
        sense_scores=each("tables", "sense_scores", rules.score_senses.output.scores),
        predictions=each("tables", "predictions", rules.compose.output.predictions),
        sweep=branch(has("sweep"), then=rules.sweep.output.record),
        robustness=branch(has("robustness"), then=rules.judge_variants.output.record),
        # The manifest points the report and the queries to these.
        corpus=each("tables", "corpus", rules.index.output.corpus),
        documents=each("tables", "documents", rules.list_documents.output.documents),
        tagger=each("tables", "corpus", rules.distil.output.tagger),
        ratings=each("tables", "ratings", rules.read_ratings.output.ratings),
        spaces=each("tables", "spaces", rules.count.output.space),
        relations=each("tables", "relations", rules.relations.output.relations),
        senses=each("tables", "senses", rules.induce.output.senses),
        descriptions=each("tables", "descriptions", rules.describe.output.described),
        sense_example=each("tables", "sense_example", rules.sense_example.output.example),
        activation_example=each("tables", "activation_example", rules.activation_example.output.example),
        request=request_for("tables", RUN / ".tables.json"),
    output:
        scores=shown(RUN / "scores.tsv", "Data", "Scores"),
        predictions=shown(RUN / "predictions.tsv", "Data", "Predictions"),
        claims=shown(RUN / "claims.tsv", "Data", "Claims"),
        comparisons=shown(RUN / "comparisons.tsv", "Data", "Paired tests"),
        unscored=RUN / "unscored.tsv",
        untested=RUN / "untested.tsv",
        contrasts=RUN / "contrasts.tsv",
        manifest=RUN / "manifest.json",
        record=RUN / ".tables.json",
    log:
        STORE / f"logs/collect-{NAME}.log",
    conda:
        "../envs/model.yaml"
    threads: 1
    resources:
        mem_mb=memory("tables", 1000),
        runtime=minutes("tables", seconds=20),
    params:
        choice=choice_of("tables"),
    script:
        "../scripts/report_collect.py"


rule write_report:
    """The report as HTML and Markdown, with its tables and figures as files of their own."""
    input:
        tables=rules.collect.output,
        request=request_for("report", RUN / ".report.json"),
    output:
        html=shown(RUN / "report.html", "Report", "Do the findings hold?"),
        markdown=RUN / "report.md",
        summary=RUN / "summary.txt",
        tables=directory(RUN / "tables"),
        figures=shown(directory(RUN / "figures"), "Figures", "{figure}", patterns=["{figure}.png"]),
        record=RUN / ".report.json",
    log:
        STORE / f"logs/write_report-{NAME}.log",
    conda:
        "../envs/report.yaml"
    threads: 1
    resources:
        mem_mb=memory("report", 600),
        runtime=minutes("report", seconds=20),
    params:
        choice=choice_of("report"),
    script:
        "../scripts/report_write.py"


onsuccess:
    note_completion(the_plan())
    own = the_plan().own
    if is_current(Path(rules.collect.output.record), own["tables"]):
        for part, files in {"sweep": rules.sweep.output, "robustness": rules.judge_variants.output}.items():
            if part not in own:  # an earlier config may have had it
                for file in files:
                    Path(file).unlink(missing_ok=True)
        if is_current(Path(rules.write_report.output.record), own["report"]):
            print(Path(rules.write_report.output.summary).read_text("utf-8"))
