"""A child's age, where a business says how old one must be."""

from collections.abc import Sequence

from dora.dialogue import commands as c
from dora.dialogue.frozen import replace
from dora.dialogue.hearing.contents import ages_of, asks_the_age
from dora.dialogue.hearing.utterance import Span, Utterance
from dora.dialogue.model import Intent, Tag
from dora.dialogue.schema import MEASURES
from dora.dialogue.text import fold
from dora.dialogue.values.counts import parse_count
from dora.dialogue.values.readings import Bound, Shape

_OLDEST = 17


def age_in(utterance: Utterance) -> tuple[int, Span] | None:
    """Of "9 and 11", the younger decides. Just after we have told an age, a list is for one."""
    spans = [tag.span for tag in utterance.tags(Tag.AGE)]
    ages = ages_of(utterance.domain) if Intent.LIST in utterance.intents else None
    if ages and any(action.slot == ages for action in utterance.state.last_actions):
        spans += [(s.start, s.end) for s in utterance.stretches if s.shape is Shape.NUMBER]
    for span in spans:
        words = fold(utterance.at(span)["text"]).split()
        counts = (parse_count(word) for word in words if word != "my")
        if years := [each for each in counts if each and each <= _OLDEST]:
            return min(years), span
    return None


def by_age(utterance: Utterance, found: Sequence[c.Command]) -> list[c.Command]:
    """The least age of the service that they name, or else those that the child may do."""
    domain, ages = utterance.domain, ages_of(utterance.domain)
    if not (age := age_in(utterance)):
        return list(found)
    years, span = age
    if not ages:
        return [e for e in found if not (isinstance(e, c.Unheard) and _is_it(e, span))]
    rest = [e for e in found if not (isinstance(e, c.Want | c.Unheard) and _is_it(e, span))]
    asks = [each for each in rest if isinstance(each, c.Ask)]
    named = any(isinstance(each, c.Want) and each.field == domain.label for each in rest)
    named = named or (domain.name in utterance.state.wanted and "what" not in fold(utterance.text))
    lists = Intent.LIST in utterance.intents or utterance.means(Intent.AMONG)
    asked = asks_the_age(utterance) or (
        not lists and any(ask.field == ages and ask.text for ask in asks)
    )
    if named or asked or "max" in ages or domain.kind(ages) not in MEASURES:
        told = any(ask.entry or ask.field == ages for ask in asks)
        return [*rest, *[c.Ask(domain=domain.name, field=ages, source=c.LINKER)] * (not told)]
    young = c.Want(domain=domain.name, field=ages, values=("at most", str(years)), span=span)
    kept = (e for e in rest if not isinstance(e, c.Unheard) and getattr(e, "field", "") != ages)
    anew = c.Forget(domain=domain.name, field=domain.label)
    return [*kept, anew, replace(young, bound=Bound(None, years)), c.List(source="age")]


def _is_it(command: c.Command, age: Span) -> bool:
    """Whether it was made of the age alone, and not of a party that the child is one of."""
    return bool(command.span and age[0] <= command.span[0] < age[1])
