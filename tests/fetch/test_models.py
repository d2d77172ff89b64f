import json

import numpy as np
import pytest

from sensecomp.corpus.text import Line
from sensecomp.errors import InputError
from sensecomp.fetch.models import load_encoder
from sensecomp.induce.encoder import encode

pytestmark = pytest.mark.slow

TOKENS = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *"abcdefghijklmnopqrstuvwxyz"]


@pytest.fixture
def folder(tmp_path):
    """With a tiny untrained BERT."""
    transformers = pytest.importorskip("transformers", reason="needs the extra `contextual`")
    sizes = {"hidden_size": 8, "intermediate_size": 8, "num_hidden_layers": 1, "num_attention_heads": 1}
    transformers.BertForMaskedLM(transformers.BertConfig(vocab_size=len(TOKENS), **sizes)).save_pretrained(tmp_path)
    (tmp_path / "vocab.txt").write_text("\n".join(TOKENS))
    return tmp_path


def test_a_model_in_a_folder_reads_a_sentence_longer_than_its_places(folder):
    targets, _ = encode([Line("a " * 600, "b", " c" * 600)], str(folder), None, 500)
    assert targets.shape == (1, 8)
    assert np.isfinite(targets).all()


def test_a_folder_without_its_tokeniser_is_an_error(folder):
    (folder / "vocab.txt").unlink()
    with pytest.raises(InputError, match="Can't load the encoder"):
        load_encoder(str(folder), None)


def test_weights_that_are_cut_short_are_an_error(folder):
    weights = folder / "model.safetensors"
    weights.write_bytes(weights.read_bytes()[:100])
    with pytest.raises(InputError, match="Can't load the encoder"):
        load_encoder(str(folder), None)


def test_missing_weights_are_not_made_up(folder):
    config = folder / "config.json"
    config.write_text(json.dumps(json.loads(config.read_text()) | {"num_hidden_layers": 2}))
    with pytest.raises(InputError, match="weights are missing"):
        load_encoder(str(folder), None)
