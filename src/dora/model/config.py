"""A checkpoint's `config.json`: the whole shape of the model, and where it came from."""

from dataclasses import dataclass, field
from typing import Any, Literal

FORMAT_VERSION = 2

Preset = Literal["compact", "paper"]


@dataclass(frozen=True, kw_only=True)
class Config:
    """Every list that indexes a weight is stored, so a later schema cannot shift one."""

    format_version: int = FORMAT_VERSION
    preset: Preset
    encoder: dict[str, Any]  # the transformers config
    width: int  # of the heads and the decoders
    dropout: float = 0.0
    domains: tuple[str, ...]
    slots: tuple[tuple[str, str], ...]
    # Only `compact` has the rest.
    features: tuple[str, ...] = ()  # flags that are added to the tokens' embeddings
    requests: tuple[str, ...] = ()
    intents: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()  # none in format 1
    values: tuple[tuple[str, str], ...] = ()  # slot names and the values that can be generated
    actions: tuple[str, ...] = ()  # the policy's vocabulary
    words: tuple[str, ...] = ()  # the generator's vocabulary
    sentences: tuple[str, ...] = ()  # if there are any, the only ones that it may write
    provenance: dict[str, Any] = field(default_factory=dict)
