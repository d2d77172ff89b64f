from job import Job, run
from sensecomp.annotate.instances import annotate_instances
from sensecomp.annotate.tagger import Tagger
from sensecomp.benchmarks.instances import READERS
from sensecomp.corpus.text import save_text
from sensecomp.corpus.vocabulary import Vocabulary
from sensecomp.files.plain import write_json


def main(job: Job) -> None:
    sources = [source / "files" for source in job.inputs("sources")]
    instances = list(READERS[job.settings["format"]](*sources, **job.settings["options"]))
    texts, targets, places = [i.text for i in instances], [i.target for i in instances], [i.place for i in instances]
    text, positions = annotate_instances(
        texts, targets, places, Tagger.load(job.input("tagger")), Vocabulary(job.input("corpus"))
    )
    save_text(text, positions, job.out)
    write_json(job.out / "instances.json", [instance.record() for instance in instances])


if __name__ == "__main__":
    run(main)
