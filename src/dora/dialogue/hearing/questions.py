"""What a turn asks about: a field that the tracker knows, or what the linker finds."""

from collections.abc import Iterator, Sequence
from itertools import islice

from dora.dialogue import commands as c
from dora.dialogue.commands import LINKER
from dora.dialogue.facts import HOURS, has_fact
from dora.dialogue.frozen import replace
from dora.dialogue.hearing.flags import seeks_among_them
from dora.dialogue.hearing.linking import Part, parts_of
from dora.dialogue.hearing.links import (
    MOST_LINKED,
    asks_what_it_covers,
    cost_of_cancelling,
    linked_question,
    plain_entry,
)
from dora.dialogue.hearing.marking import CONTACTS
from dora.dialogue.hearing.moments import with_its_moment
from dora.dialogue.hearing.precedence import (
    CLEAR_LINK,
    PLAIN_LINK,
    is_bare,
    is_of_the_venue,
    outranks,
    stands_beside,
)
from dora.dialogue.hearing.topics import column_for
from dora.dialogue.hearing.utterance import Utterance, is_taken, overlap
from dora.dialogue.model import Intent, Tag
from dora.dialogue.opening_hours import every_row
from dora.dialogue.pending import Amendment, ReadBack
from dora.dialogue.queries import OPEN, names_a_row
from dora.dialogue.schema import DOMAINS, Kind, Way
from dora.dialogue.text import fold
from dora.dialogue.venues import Venue

_TOLD_BESIDE = (Kind.FLAG, Kind.MONEY)
_SURELY_ASKED = 0.8
_OTHER_BUSINESS = {
    Intent.BOOK, Intent.AVAILABILITY, Intent.REOPEN, Intent.RECALL, Intent.CHANGE, Intent.CANCEL,
    Intent.LIST, Intent.HELP, Intent.PERSON, Intent.COMPARE, Intent.ANOTHER, Intent.UNDO,
}  # fmt: skip


def questions(utterance: Utterance, taken: Sequence[c.Command]) -> Iterator[c.Command]:
    if terms := cost_of_cancelling(utterance):
        yield terms
        return
    venue = utterance.venue(taken)
    tracked = list(_requests(utterance, taken))
    asks = [each for each in tracked if isinstance(each, c.Ask) and each.field != "reference"]
    links = _links(utterance, taken, asks, venue)
    rows = every_row(utterance.world, utterance.domain) if links and utterance.own else ()
    any_row = venue or next(iter(rows), None)
    if any(isinstance(each, c.Ask) for each in links):
        # The tracker's guess at a fact that the venue lacks was at one of these.
        lacking = [ask for ask in asks if any_row and not has_fact(any_row, ask.field)]
        if len(links) >= len(asks) or utterance.domain.declared:
            tracked = [each for each in tracked if each not in lacking]
            asks = [each for each in asks if each not in lacking]
    if any(has_fact(any_row, ask.field) for ask in asks):
        links = [each for each in links if not is_of_the_venue(utterance, each)]
    further = utterance.own and utterance.text.count("?") > len(asks)
    if len(links) <= len(asks) and not (further and all(getattr(e, "entry", None) for e in links)):
        # They are the same questions. The linker knows the operator's topics, if it is sure.
        links = [each for each in links if outranks(each, asks, any_row, utterance.domain)]
        if len(links) == len(asks):
            entries = all(isinstance(each, c.Ask) and not each.field for each in links)
            tracked = [
                e for e in tracked if e not in asks or (entries and stands_beside(utterance, e))
            ]
    if hours := _when_it_opens(utterance, [*taken, *tracked, *links]):
        tracked += hours
        links = [each for each in links if getattr(each, "field", "") != "description"]
    linked = {each.field for each in links if isinstance(each, c.Ask)}
    for command in (
        *(each for each in tracked if getattr(each, "field", "") not in linked),
        *links,
    ):
        if not isinstance(command, c.Unheard) or _deserves_an_admission(utterance, command, taken):
            yield from with_its_moment(utterance, _as_a_wish(utterance, command, venue))


def _links(
    utterance: Utterance, taken: Sequence[c.Command], asks: list[c.Ask], venue: Venue | None
) -> list[c.Command]:
    """One for each part that asks: the tags come in fragments, and miss second questions."""
    domain, intents = utterance.domain, utterance.intents
    tagged = [tag.span for tag in utterance.tags(Tag.ASKED) if not is_taken(tag.span, taken)]
    blank = any(
        venue and ask.domain == venue.domain and not has_fact(venue, ask.field) for ask in asks
    )
    blank = blank or (domain.declared and any(ask.field not in domain.fields for ask in asks))
    surely = Intent.AMENITY in intents or blank
    # The tracker's requests know only the built-in fields.
    more = utterance.own or domain.declared or len(domain.fields) > len(DOMAINS[domain.name].fields)
    beyond = len(tagged) > len(utterance.tracked.requests) and Intent.REOPEN not in intents
    wishes = [each for each in taken if getattr(each, "field", "") != domain.label]
    valued = any(each.shape not in CONTACTS for each in utterance.stretches)
    idle = not (intents & _OTHER_BUSINESS - {Intent.AVAILABILITY} or valued)
    unanswered = (
        idle
        and venue
        and not utterance.tracked.requests
        and not any(isinstance(each, c.Wish) for each in wishes)
    )
    strange = not tagged and utterance.tracked.requests  # it heard a fact, and no word for it
    if not (surely or beyond or (more and (tagged or utterance.own or unanswered or strange))):
        return []
    found: dict[object, c.Command] = {}
    parts = parts_of(utterance.text)
    if asking := [part.span for part in parts if part.asks]:
        tagged = [span for span in tagged if any(overlap(span, each) for each in asking)]
    worded = (part for part in parts if fold(part.text) and (part.asks or not asking))
    for part in islice(worded, MOST_LINKED):
        marked = any(part.span[0] <= start < part.span[1] for start, _ in tagged)
        untagged = part.asks and (
            (surely and not tagged) or (idle and not is_taken(part.span, wishes))
        )
        if marked or untagged:
            link = linked_question(utterance, part.span, venue)
            if isinstance(link, c.Ask) and not link.field and _only_orders(utterance, parts):
                continue
            if isinstance(link, c.Ask) and link.field != domain.label:
                found.setdefault((link.field, link.entry), link)
            elif isinstance(link, c.Want | c.Compare) or (marked and not isinstance(link, c.Ask)):
                found[part.span] = link
        elif utterance.own and part.asks and (ask := _passed_over(utterance, part, parts, venue)):
            found.setdefault((ask.field, ask.entry), ask)
    whole = [(0, len(utterance.text))] if surely and not tagged else []
    return list(found.values()) or [linked_question(utterance, span, venue) for span in whole]


def _when_it_opens(utterance: Utterance, found: Sequence[c.Command]) -> list[c.Command]:
    """ "Is it open?" in a directory, beside a search that took the tracker's attention."""
    if not utterance.means(Intent.HOURS) or utterance.domain.timetabled:
        return []
    if Intent.AVAILABILITY in utterance.intents and utterance.domain.way is Way.NIGHTS:
        return []  # a room that is open is free
    heard = any(getattr(each, "field", "") in (*HOURS, OPEN) for each in found)
    heard = heard or any(isinstance(each, c.Ask) and each.entry for each in found)
    if utterance.own and any(isinstance(e, c.Ask) for e in found) and utterance.text.count("?") < 2:
        rows = every_row(utterance.world, utterance.domain)
        heard = heard or not any(has_fact(row, field) for row in rows for field in HOURS)
    field = column_for(utterance.domain, "openhours") if not heard else None
    return [c.Ask(domain=utterance.domain.name, field=field, source="words")] if field else []


def _passed_over(
    utterance: Utterance, part: Part, parts: Sequence[Part], venue: Venue | None
) -> c.Ask | None:
    """A question that the tracker took for a request, or passed over beside other business."""
    valued = any(overlap(part.span, (s.start, s.end)) for s in utterance.stretches)
    if valued or _only_orders(utterance, parts) or Intent.CHANGE in utterance.intents:
        return None
    link = linked_question(utterance, part.span, venue) if venue and parts[1:] else None
    told = isinstance(link, c.Ask) and link.field and link.confidence > PLAIN_LINK
    if isinstance(link, c.Ask) and told and utterance.domain.kind(link.field or "") in _TOLD_BESIDE:
        return link
    is_open = fold(part.text).startswith(("what ", "where ", "how ")) and "about" not in part.text
    is_open = is_open or not (utterance.intents or is_bare(utterance, part.text))
    if isinstance(link, c.Ask) and link.entry and is_open and link.confidence > CLEAR_LINK:
        return replace(link, field=None)
    return plain_entry(utterance, part.span)


def _only_orders(utterance: Utterance, parts: Sequence[Part]) -> bool:
    """A request for a service resembles any FAQ entry that names it."""
    ordering = utterance.intents & {Intent.BOOK, Intent.AVAILABILITY, Intent.SOONEST}
    return bool(ordering) and Intent.AMENITY not in utterance.intents and len(parts) == 1


def _requests(utterance: Utterance, taken: Sequence[c.Command]) -> Iterator[c.Command]:
    world, state = utterance.world, utterance.state
    wished = {(each.domain, each.field) for each in taken if isinstance(each, c.Want) and each.span}
    # Beside a yes to a write, a question that no words ask is only the tracker's guess.
    agrees = isinstance(state.pending, ReadBack | Amendment) and Intent.AFFIRM in utterance.intents
    if agrees and utterance.tracked.tags == () and "?" not in utterance.text:
        return
    for owner, fact in utterance.tracked.requests:
        domain = world.schema[owner] if owner in state.focus else utterance.domain
        if fact == "reference":
            yield c.Ask(domain=domain.name, field=fact)
        elif fact == "name" and names_a_row(domain) and not utterance.own:
            yield c.Pick()  # to ask for a name is to leave the choice to us
        elif fact != "name" and (domain.name, fact) not in wished:
            field = column_for(domain, fact)
            if field and asks_what_it_covers(utterance, domain, field):
                continue
            if (
                fact == "price"
                and field != fact
                and not has_fact(utterance.venue(taken, domain.name), field)
            ):
                field = "pricerange" if "pricerange" in domain.fields else field
            yield c.Ask(domain=domain.name, field=field or fact)


def _deserves_an_admission(
    utterance: Utterance, unheard: c.Unheard, taken: Sequence[c.Command]
) -> bool:
    if Intent.AMENITY in utterance.intents:
        return True
    wishes = any(isinstance(each, c.Wish | c.Rank | c.Compare) for each in taken)
    return (
        unheard.confidence > _SURELY_ASKED
        and not wishes
        and not utterance.intents & _OTHER_BUSINESS
    )


def _as_a_wish(utterance: Utterance, command: c.Command, venue: Venue | None) -> c.Command:
    """With no venue to ask about, "do any take dogs?" is a search."""
    narrows = utterance.state.offered[1:] and fold(utterance.text).startswith("which ")
    if not isinstance(command, c.Ask) or not command.field:
        return command
    if (venue or (utterance.own and not narrows)) and not seeks_among_them(utterance):
        return command
    domain = utterance.world.schema[command.domain]
    if domain.kind(command.field) is not Kind.FLAG or command.source != LINKER:
        return command
    return c.Want(
        domain=domain.name,
        field=command.field,
        values=("yes",),
        source=LINKER,
        text=command.text,
        span=command.span,
    )
