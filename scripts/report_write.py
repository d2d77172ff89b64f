import pandas as pd

from job import Job, run
from sensecomp.report.document import write_report
from sensecomp.report.layout import Layout
from sensecomp.report.results import Results


def main(job: Job) -> None:
    layout, reference = Layout.of(**job.settings["layout"]), pd.DataFrame(job.settings["reference"])
    write_report(Results(job.input("tables").parent), layout, reference, job.out)


if __name__ == "__main__":
    run(main)
