import numpy as np

from job import Job, run
from sensecomp.corpus.vocabulary import load_phrases
from sensecomp.model.selected import as_whole, save_selected
from sensecomp.numeric.similarity import unit


def main(job: Job) -> None:
    table, phrases = np.load(job.input("vectors") / "vectors.npy", mmap_mode="r"), []
    for text, found in load_phrases(job.input("phrases")).items():
        known = {asked: word for asked, word, _ in found if word is not None and word < len(table)}
        vector = unit(table[[known[asked] for asked, _, _ in found if asked in known]]).sum(axis=0)
        notes = [note or f"missing word: {asked}" for asked, _, note in found if note or asked not in known]
        phrases.append(("", text, as_whole(vector, notes)))
    save_selected(phrases, job.out)


if __name__ == "__main__":
    run(main)
