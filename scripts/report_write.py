from job import Job, run
from sensecomp.report.document import write_report
from sensecomp.report.results import Results


def main(job: Job) -> None:
    write_report(Results(job.input("tables").parent), job.settings["reference"], job.out)


if __name__ == "__main__":
    run(main)
