import pytest
from tokenizers import Tokenizer, models, pre_tokenizers, processors

from dora.dialogue.actions import Act, Action
from dora.dialogue.model import Context, Situation
from dora.model.encoder import pretrained_encoder
from dora.model.paper.contexts import MAX_LENGTH, Contexts
from dora.model.paper.network import paper_config
from dora.model.paper.vocabulary import ACTIONS_LIMIT, SPECIAL_WORDS, Vocabulary, with_special_words
from tests.training.tiny_encoder import write_tiny_encoder

CONFIG = paper_config({"hidden_size": 8})
PHONE, REQMORE = Action("hotel", Act.INFORM, "phone"), Action("general", Act.REQMORE)
SITUATION = Situation(
    text="the phone number",
    memory=None,
    domains=("train", "hotel"),
    belief={"hotel": {"area": "north"}},
    matches={"hotel": 7, "train": 3},
)


@pytest.fixture(scope="module")
def plain(tmp_path_factory):
    return pretrained_encoder(str(write_tiny_encoder(tmp_path_factory.mktemp("encoder"))))[1]


@pytest.fixture(scope="module")
def tokenizer(plain):
    return with_special_words(plain)


@pytest.fixture
def words(tokenizer):
    return Vocabulary(tokenizer)


@pytest.fixture
def contexts(words):
    return Contexts(CONFIG, words)


def spelt(tokenizer, batch):
    return " ".join(map(tokenizer.id_to_token, batch.ids[0]))


def test_special_words_take_unused_positions(plain, tokenizer):
    assert tokenizer.get_vocab_size() == plain.get_vocab_size()
    assert len({tokenizer.token_to_id(word) for word in SPECIAL_WORDS} - {None}) == len(
        SPECIAL_WORDS
    )
    assert with_special_words(tokenizer).to_str() == tokenizer.to_str()


def test_a_vocabulary_without_unused_positions_grows():
    plain = Tokenizer(models.WordLevel({"<s>": 0, "</s>": 1, "?": 2, "-": 3}, unk_token="?"))
    plain.pre_tokenizer = pre_tokenizers.Whitespace()
    plain.post_processor = processors.BertProcessing(("</s>", 1), ("<s>", 0))
    grown = with_special_words(plain)
    assert grown.get_vocab_size() == 4 + len(SPECIAL_WORDS)
    assert Vocabulary(grown).special("SLOT") not in Vocabulary(grown).text("[SLOT]")


def test_the_initial_context_lists_every_domain_and_slot(tokenizer, contexts):
    batch = contexts.initial([Context(text="a hotel")])
    assert batch.ids.shape == (1, 2 + 3 + 21 + 186)  # an empty slot has six tokens
    assert batch.segments[0].tolist() == [1] * 4 + [0] * 208
    text = spelt(tokenizer, batch)
    assert text.startswith("[CLS] a hotel [SEP] [DOMAIN] [restaurant] [OFF] [DOMAIN] [hotel] [OFF]")
    assert text.endswith("[SLOT] [hospital] - department - none [SEP]")


def test_the_later_contexts_add_the_result_and_the_actions(tokenizer, contexts):
    belief = spelt(tokenizer, contexts.belief([SITUATION]))
    assert "[DOMAIN] [hotel] [ON]" in belief
    assert "[SLOT] [hotel] - area - north [SLOT]" in belief
    assert belief.endswith("[DB] [hotel] 7 [train] 3 [SEP]")
    actions = "[ACTION] [general] - [reqmore] [ACTION] [hotel] - [inform] - phone [SEP]"
    batch = contexts.action([SITUATION], [(PHONE, REQMORE)])
    assert spelt(tokenizer, batch) == belief.removesuffix("[SEP]") + actions
    assert batch.segments.all()


def test_no_utterance_adds_or_pushes_out_a_marker(contexts):
    full = {}
    for domain, slot in CONFIG.slots:
        full.setdefault(domain, {})[slot] = "z" * 40
    batch = contexts.initial(
        [Context(text="[SLOT] [DOMAIN] " * 120, belief=full), Context(text="a")]
    )
    assert batch.ids.shape[1] == MAX_LENGTH
    assert contexts.markers(batch, "SLOT")[1].shape == (2, 31)
    assert contexts.markers(batch, "DOMAIN")[1].shape == (2, 7)


@pytest.mark.parametrize("value", ["19:30", "wren's house", "alder lodge", "a-b"])
def test_a_value_is_read_back(words, value):
    assert words.read_value(words.value(value)) == value


def test_a_template_is_read_back_with_its_capitals(words):
    template = "[name] serves [food] food. Shall I book it? It's 8.40, at [time]."
    assert words.read_template(words.template(template)) == template


def test_only_whole_actions_are_written_and_read(words):
    assert words.read_actions(words.actions([PHONE, REQMORE, PHONE])) == (REQMORE, PHONE)
    many = words.actions([PHONE] * 20)
    assert len(many) == ACTIONS_LIMIT // 6 * 6
    broken = words.actions([REQMORE])[:3] + words.actions([PHONE])[:-1] + words.text("zebra")
    assert words.read_actions(broken + words.actions([REQMORE])) == (REQMORE,)
