"""What an operator's assistant file says, as a frozen value."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from dora.dialogue.schema.builtin import DOMAINS
from dora.dialogue.schema.domains import HouseRules, Schema


@dataclass(frozen=True, kw_only=True)
class Assistant:
    """Its defaults are those of a deployment with no file."""

    name: str | None = None
    locale: str | None = None  # None speaks British English, and asks what "1/5" means
    contact: str | None = None
    voice: Literal["phrases", "model"] = "phrases"
    phrases: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # each with its variants
    booking: HouseRules = field(default_factory=HouseRules)  # each domain's rules include these
    schema: Schema = field(default_factory=lambda: DOMAINS)
