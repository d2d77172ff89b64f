rule collect:
    """The run's scores and predictions, and its tables beside the published values."""
    input:
        inputs_of("collect"),
    output:
        scores=f"{RUN}/scores.tsv",
        predictions=f"{RUN}/predictions.tsv",
        manifest=f"{RUN}/manifest.json",
        summary=f"{RUN}/summary.md",
    log:
        f"results/store/logs/collect-{config['name']}.log",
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


onsuccess:
    summary = Path(rules.collect.output.summary)
    if summary.exists():
        print(summary.read_text("utf-8"))
