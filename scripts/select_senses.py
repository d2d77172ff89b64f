from job import Job, run
from sensecomp.corpus import Corpus
from sensecomp.corpus.vocabulary import load_phrases
from sensecomp.count.relations import Relations
from sensecomp.count.space import Space
from sensecomp.induce.senses import Inventory
from sensecomp.model.model import Model, Parts
from sensecomp.model.records import UNCOMPOSED, Recipe
from sensecomp.model.selected import save_selected
from sensecomp.store.names import setting_name


def main(job: Job) -> None:
    space, inducer = Space(Corpus(job.input("corpus")), job.input("space")), job.snakemake.params.inducer
    senses = Inventory(space, inducer, job.inputs("senses")) if inducer else None
    if job.inputs("own_space"):  # the model's, where its inducer works in another
        space = Space(space.corpus, job.input("own_space"))
    relations = Relations(space.corpus, job.input("relations")) if job.inputs("relations") else None
    recipe = Recipe(selector=job.settings["selector"], compositions=[UNCOMPOSED])
    models = Model.rows("", recipe, lambda: Parts(space, senses, relations))
    phrases = load_phrases(job.input("phrases")).items()
    save_selected(
        ((setting_name(model.setting), text, model.select(found)) for text, found in phrases for model in models),
        job.out,
    )


if __name__ == "__main__":
    run(main)
