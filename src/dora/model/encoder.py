"""The shared encoder: any BERT-like model that transformers loads."""

from typing import Any

from tokenizers import Tokenizer
from torch import Tensor
from transformers import AutoConfig, AutoModel, AutoTokenizer, PreTrainedModel

from dora.errors import DoraError
from dora.model.decoder import MASKED


def pretrained_encoder(name: str) -> tuple[PreTrainedModel, Tokenizer]:
    """A model of the Hugging Face hub, or of a folder."""
    try:
        encoder = AutoModel.from_pretrained(name, use_safetensors=True)
        tokenizer = AutoTokenizer.from_pretrained(name).backend_tokenizer
    except (OSError, ValueError) as error:
        cause = str(error).partition("\n")[0]
        raise DoraError(f"cannot load the encoder {name}: {cause}; check --encoder") from None
    tokenizer.no_padding()
    tokenizer.no_truncation()
    tokenizer.encode_special_tokens = True
    return encoder, tokenizer


def describe(encoder: PreTrainedModel, *, dropout: float) -> dict[str, Any]:
    """The encoder's config, as a checkpoint stores it."""
    settings = encoder.config.to_diff_dict()
    return settings | {name: dropout for name in settings if "dropout" in name and settings[name]}


def build_encoder(settings: dict[str, Any]) -> PreTrainedModel:
    # The fused attention's bf16 backward pass is very slow on a CPU.
    encoder = AutoModel.from_config(AutoConfig.for_model(**settings), attn_implementation="eager")
    encoder.pooler = None
    return encoder


def attention_bias(mask: Tensor) -> Tensor:
    """A [batch, tokens] mask of ones and zeros, in the form that attention adds to its scores."""
    return (1 - mask[:, None, None]) * MASKED
