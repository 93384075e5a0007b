"""Members of staff, by a part of their name or by their hours."""

import datetime as dt
from collections.abc import Sequence

from dora.dialogue import commands as c
from dora.dialogue.english import EVERYDAY, TITLES, untitled
from dora.dialogue.facts import HOURS
from dora.dialogue.hearing.utterance import Span, Utterance, overlap
from dora.dialogue.model import Intent
from dora.dialogue.queries import OPEN
from dora.dialogue.schema import Domain, Kind
from dora.dialogue.text import fold

_WITH = ("with", "WITH", "see")  # after which a first name needs no capital
_ROLES = frozenset(
    {
        "coach",
        "instructor",
        "teacher",
        "tutor",
        "trainer",
        "guide",
        "host",
        "staff",
        "chef",
        "leader",
    }
)


def staff_field(domain: Domain) -> str | None:
    """Who gives a service: what a booking holds, unless that is a place beside a person."""
    terms = (name for name in domain.fields if domain.kind(name) is Kind.TERM)
    return next((name for name in terms if name in _ROLES), domain.rules.holds)


def staff_named(utterance: Utterance, domain: Domain) -> list[tuple[str, Span]]:
    """Each whose first name has a capital or follows "with", or who is given a title."""
    holds, found = domain.rules.holds, []
    for name in utterance.world.lexicon.values((domain.name, holds or "")):
        words, (first, *rest) = name.split(), untitled(name) or [""]
        forms = [first.title()] * (bool(rest) and first not in EVERYDAY)
        forms += [f"{lead} {first}" for lead in _WITH if rest and first not in EVERYDAY]
        forms += [f"{words[0]} {words[-1]}"] * (fold(words[0]) in TITLES)
        places = ((utterance.text.find(form), len(form)) for form in forms if holds != domain.label)
        ends = ((at, at + size) for at, size in places if at >= 0)
        found += [(name, span) for span in ends if not utterance.text[span[1] :][:1].isalpha()][:1]
    return found


def by_name(utterance: Utterance, found: Sequence[c.Command]) -> list[c.Command]:
    """The one whom the turn names, unless that is the customer's own name."""
    domain, holds = utterance.domain, utterance.domain.rules.holds
    if not holds or any(getattr(each, "field", "") == holds for each in found):
        return []
    theirs = [each.span for each in found if isinstance(each, c.Identify)]
    named = [
        n for n, at in staff_named(utterance, domain) if not any(overlap(at, s) for s in theirs)
    ]
    want = c.Want(
        domain=domain.name, field=holds, values=(*named,), source="words", confidence=c.DOUBTFUL
    )
    return [want] * (len(named) == 1)


def asks_who(utterance: Utterance) -> bool:
    """Whether it asks who gives a service, and not when they are in."""
    told = any(action.slot in (*HOURS, OPEN) for action in utterance.state.last_actions)
    goes_on = told and not (utterance.marks or utterance.state.value(utterance.domain.label))
    return utterance.means(Intent.STAFF) and not (utterance.means(Intent.HOURS) or goes_on)


def who_works(utterance: Utterance, found: Sequence[c.Command]) -> list[c.Command]:
    """ "Who works evenings?" is answered by each one's hours."""
    domain, holds = utterance.domain, utterance.domain.rules.holds
    if not (holds and utterance.means(Intent.STAFF)):
        return list(found)
    others = [e for e in found if not (isinstance(e, c.Ask) and e.field in (None, holds, *HOURS))]
    named = any(isinstance(each, c.Want) and each.field == holds for each in found)
    if asks_who(utterance):
        if holds == domain.label or any(isinstance(e, c.Ask) and e.entry for e in found):
            return list(found)
        rest = (each for each in others if getattr(each, "field", "") != holds)
        return [*rest, c.Ask(domain=domain.name, field=staff_field(domain), source=c.LINKER)]
    if named:  # "is Noor in today?"
        days = [e.values[0] for e in found if isinstance(e, c.Want) and e.field == "day"]
        asked = (each.date for each in found if isinstance(each, c.Ask) and each.date)
        date = dt.date.fromisoformat(days[0]) if days else next(asked, None)
        return [*others, c.Ask(domain=domain.name, field="hours", date=date, source=c.LINKER)]
    if any(isinstance(each, c.Ask) for each in others):
        return list(found)
    others = [each for each in others if not getattr(each, "bound", None)]  # the "evenings"
    anyone = [c.Forget(domain=domain.name, field=holds)] * (holds != domain.label)
    return [*others, *anyone, c.Ask(domain=domain.name, field="hours", source=c.LINKER)]
