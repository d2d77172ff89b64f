rule sweep:
    """The scores at each point of the config's sweep, as one table and one plot."""
    input:
        inputs_of("sweep"),
    output:
        folder=directory("results/store/report/sweep-{key}"),
    log:
        "results/store/logs/sweep-{key}.log",
    conda:
        "../envs/report.yaml"
    threads: 1
    resources:
        mem_mb=memory_of("sweep"),
        runtime=minutes_of("sweep"),
    params:
        step=record_of("sweep"),
    script:
        "../scripts/sweep.py"


rule collect:
    """The run's scores beside the published ones, its predictions, and a verdict on each claim."""
    input:
        inputs_of("collect"),
    output:
        scores=shown(f"{RUN}/scores.tsv", "Data", "Scores"),
        predictions=shown(f"{RUN}/predictions.tsv", "Data", "Predictions"),
        claims=shown(f"{RUN}/claims.tsv", "Data", "Claims"),
        comparisons=shown(f"{RUN}/comparisons.tsv", "Data", "Paired tests"),
        contrasts=f"{RUN}/contrasts.tsv",
        manifest=f"{RUN}/manifest.json",
        sweep=[f"{RUN}/sweep.{suffix}" for suffix in ("tsv", "png", "pdf") if config.get("sweep")],
    log:
        f"results/store/logs/collect-{NAME}.log",
    conda:
        "../envs/model.yaml"
    threads: 1
    resources:
        mem_mb=memory_of("collect"),
        runtime=minutes_of("collect"),
    params:
        step=record_of("collect"),
    script:
        "../scripts/collect.py"


rule write_report:
    """The report as HTML and Markdown, with its tables and figures as files of their own."""
    input:
        inputs_of("write_report"),
        tables=rules.collect.output,
        manifest=rules.collect.output.manifest,
    output:
        html=shown(f"{RUN}/report.html", "Report", "Do the findings hold?"),
        markdown=f"{RUN}/report.md",
        summary=f"{RUN}/summary.txt",
        tables=directory(f"{RUN}/tables"),
        figures=shown(directory(f"{RUN}/figures"), "Figures", "{figure}", patterns=["{figure}.png"]),
    log:
        f"results/store/logs/write_report-{NAME}.log",
    conda:
        "../envs/report.yaml"
    threads: 1
    resources:
        mem_mb=memory_of("write_report"),
        runtime=minutes_of("write_report"),
    params:
        step=record_of("write_report"),
    script:
        "../scripts/write_report.py"


onsuccess:
    if all(is_current(the_plan(), Path(RUN), name) for name in ("collect", "write_report")):
        print(Path(RUN, "summary.txt").read_text("utf-8"))
