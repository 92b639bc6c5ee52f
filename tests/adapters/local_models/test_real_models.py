"""These download the models by name, as a user would."""

import json
from pathlib import Path

import pytest

from contractiq_eval.adapters.local_models.embedding import DEFAULT_EMBEDDING_MODEL, load_embedder
from contractiq_eval.adapters.local_models.entailment import DEFAULT_NLI_MODEL, Relation, load_nli
from contractiq_eval.core.errors import InputError
from contractiq_eval.suites.replies.faithfulness import Faithfulness, Strictness
from contractiq_eval.suites.similarity.rules import cosine
from tests.suites.replies.support import files, labelled, thread

pytestmark = pytest.mark.models

SMALL_NLI_MODEL = "cross-encoder/nli-deberta-v3-xsmall"
FILLER = "\n".join(f"Aisle {number} of the warehouse holds garden tools." for number in range(70))


@pytest.mark.parametrize("name", [DEFAULT_NLI_MODEL, SMALL_NLI_MODEL])
def test_models_that_order_their_labels_differently_both_pass_the_probe(name):
    assert Faithfulness.probed(load_nli(name), Strictness.STRICT).probe.count >= 16
    assert load_nli(name) is load_nli(name)


def test_a_fact_beyond_the_window_still_counts():
    pairs = [(f"{FILLER}\nThe refund was approved.", "The refund was approved."), (FILLER, "The refund was approved.")]
    supported, unsupported = load_nli(DEFAULT_NLI_MODEL).relate(pairs)
    assert supported is Relation.ENTAILMENT
    assert unsupported is not Relation.ENTAILMENT


def test_what_is_no_nli_model_is_refused(tmp_path):
    with pytest.raises(InputError, match="Choose an NLI model"):
        load_nli(DEFAULT_EMBEDDING_MODEL)
    with pytest.raises(InputError, match="cannot be loaded"):
        load_nli(str(tmp_path))


def test_embeddings_from_a_folder_agree_with_the_library(tmp_path):
    from sentence_transformers import SentenceTransformer

    texts, model = ["The fee is $4,800.", "The fee is $8,400."], SentenceTransformer(DEFAULT_EMBEDDING_MODEL)
    model.save(str(tmp_path))
    expected = model.similarity(*model.encode(texts)).item()
    assert cosine(*load_embedder(str(tmp_path)).embed(texts)) == pytest.approx(expected, abs=1e-5)


def test_words_beyond_the_window_change_an_embedding():
    ending = " Penguins swim under the ice." * 60
    assert cosine(*load_embedder(DEFAULT_EMBEDDING_MODEL).embed([FILLER, FILLER + ending])) < 0.99


def test_validate_uses_the_default_model_unasked(cli, tmp_path):
    trap = labelled("trap", "Every customer gets a birthday voucher.", "invented_policy")
    data = files(tmp_path, threads=[thread()], replies=[labelled(body="Support refunded $35."), trap])
    result = cli("replies", "validate", *data, "--min-kappa", 1)
    assert (result.code, DEFAULT_NLI_MODEL in result.out) == (0, True)


def test_similarity_uses_the_default_model_unasked(cli):
    assert cli("similarity", "run", "--threshold", 0.8).code == 0
    report = json.loads(Path("TestResults/similarity/report.json").read_text())
    assert report["provenance"]["embeddingModel"] == DEFAULT_EMBEDDING_MODEL


def test_forked_workers_fuzz_with_a_model_that_their_parent_has_used(cli):
    load_embedder(DEFAULT_EMBEDDING_MODEL).embed([FILLER])
    options = "--set", "model=default", "--set", "threshold=0.5", "--examples", 5, "--workers", 2
    result = cli("fuzz", "--suite", "similarity", "--attacks", "off_topic,wrong_number", *options)
    assert (result.code, "5 misses" in result.out) == (0, True)
