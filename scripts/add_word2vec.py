import numpy as np

from job import Job, run
from sensecomp.baselines.phrases import save_phrases
from sensecomp.corpus.vocabulary import load_phrases
from sensecomp.numeric.similarity import unit


def main(job: Job) -> None:
    table, vectors, notes = np.load(job.input("vectors") / "vectors.npy", mmap_mode="r"), [], {}
    for text, found in load_phrases(job.input("phrases")).items():
        known = {asked: word for asked, word, _ in found if word is not None and word < len(table)}
        vectors.append(unit(table[[known[asked] for asked, _, _ in found if asked in known]]).sum(axis=0))
        notes[text] = [note or f"missing word: {asked}" for asked, _, note in found if note or asked not in known]
    save_phrases(vectors, notes, job.out)


if __name__ == "__main__":
    run(main)
