"""A child's age, where a business says how old one must be."""

from collections.abc import Sequence

from dora.dialogue import commands as c
from dora.dialogue.frozen import replace
from dora.dialogue.hearing.contents import ages_of
from dora.dialogue.hearing.utterance import Span, Utterance, overlap
from dora.dialogue.schema import MEASURES
from dora.dialogue.text import fold
from dora.dialogue.values.readings import Bound

_OLDEST = 17
_BEFORE = frozenset({"is", "hes", "shes", "whos", "aged", "only", "turned", "are", "theyre"})
_CHILDREN = frozenset({
    "son", "daughter", "boy", "girl", "grandson", "granddaughter", "old", "kids", "children",
})  # fmt: skip
_THEY = frozenset({"he", "she", "they"})


def age_in(utterance: Utterance) -> tuple[int, Span] | None:
    """Just after we have told an age, "what can he do at 13?" gives no time."""
    text, ages = utterance.text, ages_of(utterance.domain)
    words = set(fold(text).split())
    told = ages and any(action.slot == ages for action in utterance.state.last_actions)
    at = 0
    for word in text.split():
        at = text.index(word, at)
        figure = word.rstrip(".,!?")
        span, at = (at, at + len(figure)), at + len(word)
        if not (figure.isdecimal() and int(figure[:3]) <= _OLDEST):
            continue
        lead = fold(text[: span[0]]).split()[-1:]
        aged = _BEFORE.intersection(lead) or fold(text[at:]).startswith("year")
        aged = aged and not fold(text[at:]).startswith(("month", "week"))
        if (aged and words & _CHILDREN) or (told and lead == ["at"] and words & _THEY):
            return _with_the_others(text, int(figure[:3]), span)
    return None


def _with_the_others(text: str, years: int, span: Span) -> tuple[int, Span]:
    """Of "9 and 11", the younger decides."""
    joiner, figure, *_ = (*fold(text[span[1] :]).split(), "", "")
    if joiner != "and" or not figure.isdecimal() or int(figure[:3]) > _OLDEST:
        return years, span
    return min(years, int(figure[:3])), (span[0], text.find(figure, span[1]) + len(figure))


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
    if named or "max" in ages or domain.kind(ages) not in MEASURES:
        told = any(ask.entry or ask.field == ages for ask in asks)
        return [*rest, *[c.Ask(domain=domain.name, field=ages, source=c.LINKER)] * (not told)]
    young = c.Want(domain=domain.name, field=ages, values=("at most", str(years)), span=span)
    kept = (e for e in rest if not isinstance(e, c.Unheard) and getattr(e, "field", "") != ages)
    anew = c.Forget(domain=domain.name, field=domain.label)
    return [*kept, anew, replace(young, bound=Bound(None, years)), c.List(source="age")]


def _is_it(command: c.Command, age: Span) -> bool:
    return overlap(command.span, age) and command.text[:1].isdecimal()
