"""Fields, domains and the operator's assistant file: frozen values, read from YAML."""

from dora.dialogue.schema.assistant import Assistant
from dora.dialogue.schema.builtin import DOMAINS, FLAGS, NAMED_DOMAINS, SLOTS
from dora.dialogue.schema.domains import (
    DONTCARE,
    MEASURES,
    WEEKDAYS,
    Domain,
    Field,
    Gate,
    HouseRules,
    Kind,
    Schema,
    Slot,
    Way,
)
from dora.dialogue.schema.files import load_assistant

__all__ = [
    "DOMAINS", "DONTCARE", "FLAGS", "MEASURES", "NAMED_DOMAINS", "SLOTS", "WEEKDAYS", "Assistant",
    "Domain", "Field", "Gate", "HouseRules", "Kind", "Schema", "Slot", "Way", "load_assistant",
]  # fmt: skip
