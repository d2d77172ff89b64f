from job import Job, run
from sensecomp.evaluate.tables import read_table, write_table
from sensecomp.report.layout import Layout
from sensecomp.report.sweep import sweep_figure, sweep_rows
from sensecomp.store.names import SCORES


def main(job: Job) -> None:
    rows = sweep_rows(job.settings["points"], [read_table(folder / "scores.tsv") for folder in job.inputs("scores")])
    keys = job.settings["keys"]
    write_table(job.out / "sweep.tsv", [*keys, *(column for column in SCORES if column != "published")], rows)
    figure = sweep_figure(keys, rows, Layout.of(**job.settings["layout"]))
    figure.savefig(job.out / "sweep.png", dpi=170)
    figure.savefig(job.out / "sweep.pdf")


if __name__ == "__main__":
    run(main)
