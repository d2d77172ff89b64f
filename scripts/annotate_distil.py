import pyarrow as pa
import pyarrow.parquet as pq

from job import Job, run
from sensecomp.annotate.distil import agreement, distil, hold_out
from sensecomp.files.plain import read_json, write_json


def main(job: Job) -> None:
    tagged = pa.concat_tables(pq.ParquetFile(lesson / "tagged.parquet").read() for lesson in job.inputs("lessons"))
    training, held_out = hold_out(tagged)
    tagger = distil(training, read_json(job.input("lessons") / "tokeniser.json"), job.settings["seed"])
    tagger.save(job.out)
    write_json(job.out / "agreement.json", agreement(tagger, held_out))


if __name__ == "__main__":
    run(main)
