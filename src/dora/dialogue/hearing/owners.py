"""In a turn with two tasks, which of them each question and lost wish belongs to."""

from collections.abc import Sequence

from dora.dialogue import commands as c
from dora.dialogue.commands import Gap
from dora.dialogue.frozen import replace
from dora.dialogue.hearing.utterance import Utterance
from dora.dialogue.model import Tag
from dora.dialogue.text import fold

_OWNING = frozenset({"of", "for", "to", "at"})


def with_their_owners(utterance: Utterance, found: Sequence[c.Command]) -> list[c.Command]:
    if utterance.own:
        return list(found)
    found = [each for each in found if not _is_for_the_next_task(utterance, each, found)]
    if not (owner := _asked_about(utterance)):
        return found
    fields = utterance.world.schema[owner].fields
    return [
        replace(each, domain=owner) if isinstance(each, c.Ask) and each.field in fields else each
        for each in found
    ]


def _asked_about(utterance: Utterance) -> str | None:
    """The domain of the venue in "the postcode of Tor Hotel", if every question leads up to it."""
    asked = [tag.span for tag in utterance.tags(Tag.ASKED)]
    if not asked or utterance.clause(asked[0]) != utterance.clause(asked[-1]):
        return None
    marks = (m for m in utterance.marks if m.exact and m.slot[1] == "name")
    leads = ((m, fold(utterance.text[asked[-1][1] : m.start]).split()) for m in marks)
    owners = {m.slot[0] for m, lead in leads if lead and {*lead} - {"the"} <= _OWNING}
    return owners.pop() if len(owners) == 1 and owners <= {*utterance.state.focus} else None


def _is_for_the_next_task(
    utterance: Utterance, command: c.Command, found: Sequence[c.Command]
) -> bool:
    """The stars in "…and I need a 4 star guesthouse" are nothing that a table lacks."""
    if not (isinstance(command, c.Unheard) and command.gap is Gap.WISH and command.span):
        return False
    others = (e.span for e in found if isinstance(e, c.Want) and e.domain != command.domain)
    return any(span and 0 <= span[0] - command.span[1] <= 1 for span in others)
