"""The service in hand is denied: "no, not the valet, it only wants a wash"."""

from collections.abc import Sequence

from dora.dialogue import commands as c
from dora.dialogue.commands import DOUBTFUL, Gap
from dora.dialogue.hearing.linking import parts_of
from dora.dialogue.hearing.naming import denies, named_instead
from dora.dialogue.hearing.utterance import Utterance
from dora.dialogue.model import Intent

_MOST_OFFERED = 4
_MISTAKEN_FOR = (c.Deny, c.Undo, c.Reopen, c.OffTopic)
_FINAL = {Intent.HOLD, Intent.BYE, Intent.CANCEL}


def corrected(utterance: Utterance, found: Sequence[c.Command]) -> list[c.Command] | None:
    """The service that they meant, or the choice anew. None if the turn denies no service."""
    domain, state = utterance.domain, utterance.state
    name, label = domain.name, domain.label
    chosen = state.value(label, name) if domain.declared else None
    wants = (each for each in found if isinstance(each, c.Want) and each.field == label)
    if (
        not chosen
        or any(each.confidence > DOUBTFUL for each in wants)
        or utterance.intents & _FINAL
    ):
        return None
    if not denies(utterance, chosen):
        return None
    meant = tuple(each for each in named_instead(utterance) if each.lower() != chosen.lower())
    if state.opened and len(meant) != 1:
        return None
    asks = any(part.asks for part in parts_of(utterance.text)) and not state.opened
    idle = (*_MISTAKEN_FOR, *(() if asks else (c.Ask, c.Unheard)))
    kept = [e for e in found if not isinstance(e, idle) and getattr(e, "field", "") != label]
    if len(meant) == 1:
        want = c.Want(domain=name, field=label, values=meant, source="words", confidence=DOUBTFUL)
        return [*kept, want, *[c.Change(confidence=DOUBTFUL)] * bool(state.opened)]
    choice = c.Unheard(gap=Gap.CHOICE, domain=name, field=label, options=meant, source="words")
    few = 1 < len(meant) <= _MOST_OFFERED
    return [*kept, c.Forget(domain=name, field=label), choice if few else c.List()]
