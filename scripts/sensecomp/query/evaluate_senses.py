"""Score a run's inducers on sense-labelled sentences."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from sensecomp.annotate.instances import annotate_instances
from sensecomp.benchmarks.catalogue import find_sense_benchmark
from sensecomp.benchmarks.instances import READERS
from sensecomp.corpus.text import Text
from sensecomp.query.evaluate import bootstrap_of, fetched
from sensecomp.query.stored import StoredRun


class Labelled(NamedTuple):
    instances: pd.DataFrame  # with the fields of `Instance.record`
    text: Text
    positions: np.ndarray  # of each instance in it


def built_in(run: StoredRun, name: str) -> Labelled:
    """Fetched, and annotated as the corpus was."""
    found = find_sense_benchmark(name, bootstrap_of(run)["seed"])
    with fetched(found.sources) as folders:
        instances = list(READERS[found.format](*folders, **found.options))
    texts, targets, places = [i.text for i in instances], [i.target for i in instances], [i.place for i in instances]
    text, positions = annotate_instances(texts, targets, places, run.reader.tagger, run.vocabulary)
    return Labelled(pd.DataFrame(instance.record() for instance in instances), text, positions)
