import pytest

from sensecomp.corpus import Corpus
from sensecomp.count.relations import Relations
from sensecomp.count.space import Space
from sensecomp.errors import InputError
from tiny import make_corpus, make_relations, make_space, new_folder, random_documents


@pytest.mark.parametrize("share", [0, 0.5, 0.99])
def test_any_stored_file_that_is_cut_short_is_named(tmp_path, share):
    corpus, spaces, relations = make_corpus(tmp_path, random_documents(0)), new_folder(tmp_path), new_folder(tmp_path)
    make_space(spaces, corpus, svd=2)
    make_relations(relations, corpus, thesaurus="windows")
    openers = {
        corpus.folder: lambda folder: Corpus(folder).text,
        next(spaces.iterdir()): lambda folder: Space(corpus, folder),
        next(relations.iterdir()): lambda folder: Relations(corpus, folder).triples,
    }
    for folder, load in openers.items():
        for file in folder.iterdir():
            whole = file.read_bytes()
            file.write_bytes(whole[: int(share * len(whole))])
            with pytest.raises(InputError, match=f"{folder.name}.* is cut short"):
                load(folder)
            file.write_bytes(whole)
