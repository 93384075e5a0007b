"""What a turn asks about: a field that the tracker knows, or what the linker finds."""

import datetime as dt
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from dora.dialogue import commands as c
from dora.dialogue.commands import LINKER, Gap
from dora.dialogue.english import EVERYDAY
from dora.dialogue.facts import HOURS
from dora.dialogue.hearing.contents import in_the_rows
from dora.dialogue.hearing.linking import Part, parts_of
from dora.dialogue.hearing.topics import column_for
from dora.dialogue.hearing.utterance import Span, Utterance, is_taken, overlap
from dora.dialogue.model import Intent, Tag
from dora.dialogue.opening_hours import every_row
from dora.dialogue.queries import names_a_row
from dora.dialogue.schema import DOMAINS, Domain, Kind
from dora.dialogue.text import fold
from dora.dialogue.values.dates import parse_date
from dora.dialogue.values.readings import Shape
from dora.dialogue.values.times import parse_time
from dora.dialogue.venues import Venue

_PRICES = {"price", "pricerange", "rate"}
_VAGUE = (*_PRICES, "type", "food", "duration", *HOURS)  # what other things have too
_OF_HOURS = ("open", "clos", "shut", "hour", "serv")
_OF_A_PART = frozenset({"she", "he", "her", "his", "it", "that"})
_MOST_LINKED = 4  # parts of a turn; each may cost a pass of the encoder
_TOLD_BESIDE = (Kind.FLAG, Kind.MONEY)
_DOING = frozenset({"teaches", "teach", "gives", "runs"})
_BARE = 5  # words
_SURELY_ASKED = 0.8
_CLEAR_LINK = 0.55  # for a turn that the tracker took for no question of ours
_PLAIN_LINK = 1.0  # for an FAQ entry to answer what the tracker took for something else
_OTHER_BUSINESS = {
    Intent.BOOK, Intent.AVAILABILITY, Intent.REOPEN, Intent.RECALL, Intent.CHANGE, Intent.CANCEL,
    Intent.LIST, Intent.HELP, Intent.PERSON, Intent.COMPARE, Intent.ANOTHER, Intent.UNDO,
}  # fmt: skip


def questions(utterance: Utterance, taken: Sequence[c.Command]) -> Iterator[c.Command]:
    venue = utterance.venue(taken)
    tracked = list(_requests(utterance, taken))
    asks = [each for each in tracked if isinstance(each, c.Ask) and each.field != "reference"]
    links = _links(utterance, taken, asks, venue)
    rows = every_row(utterance.world, utterance.domain) if links and utterance.own else ()
    any_row = venue or next(iter(rows), None)
    if any(isinstance(each, c.Ask) for each in links):
        # The tracker's guess at a fact that the venue lacks was at one of these.
        lacking = [ask for ask in asks if any_row and not _has(any_row, ask.field)]
        if len(links) >= len(asks) or utterance.domain.declared:
            tracked = [each for each in tracked if each not in lacking]
            asks = [each for each in asks if each not in lacking]
    if any(_has(venue, ask.field) for ask in asks):
        links = [each for each in links if not _is_of_the_venue(utterance, each)]
    if len(links) <= len(asks):
        # They are the same questions. The linker knows the operator's topics, if it is sure.
        links = [each for each in links if _outranks(each, asks, any_row, utterance.domain)]
        tracked = (
            [each for each in tracked if each not in asks] if len(links) == len(asks) else tracked
        )
    linked = {each.field for each in links if isinstance(each, c.Ask)}
    for command in (
        *(each for each in tracked if getattr(each, "field", "") not in linked),
        *links,
    ):
        if not isinstance(command, c.Unheard) or _deserves_an_admission(utterance, command, taken):
            yield from _with_its_moment(utterance, _as_a_wish(utterance, command, venue))


def _links(
    utterance: Utterance, taken: Sequence[c.Command], asks: list[c.Ask], venue: Venue | None
) -> list[c.Command]:
    """One for each part that asks: the tags come in fragments, and miss second questions."""
    domain, intents = utterance.domain, utterance.intents
    tagged = [tag.span for tag in utterance.tags(Tag.ASKED) if not is_taken(tag.span, taken)]
    blank = any(venue and ask.domain == venue.domain and not _has(venue, ask.field) for ask in asks)
    blank = blank or (domain.declared and any(ask.field not in domain.fields for ask in asks))
    surely = Intent.AMENITY in intents or blank
    # The tracker's requests know only the built-in fields.
    more = utterance.own or domain.declared or len(domain.fields) > len(DOMAINS[domain.name].fields)
    beyond = len(tagged) > len(utterance.tracked.requests) and Intent.REOPEN not in intents
    wishes = [each for each in taken if getattr(each, "field", "") != domain.label]
    idle = not (intents & _OTHER_BUSINESS - {Intent.AVAILABILITY} or utterance.stretches)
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
    for part in islice(worded, _MOST_LINKED):
        marked = any(part.span[0] <= start < part.span[1] for start, _ in tagged)
        untagged = part.asks and (
            (surely and not tagged) or (idle and not is_taken(part.span, wishes))
        )
        if marked or untagged:
            link = _linked(utterance, part.span, venue)
            if isinstance(link, c.Ask) and not link.field and _only_orders(utterance, parts):
                continue
            if isinstance(link, c.Ask) and link.field != domain.label:
                found.setdefault((link.field, link.entry), link)
            elif isinstance(link, c.Want | c.Compare) or (marked and not isinstance(link, c.Ask)):
                found[part.span] = link
        elif utterance.own and part.asks and (ask := _passed_over(utterance, part, parts, venue)):
            found.setdefault((ask.field, ask.entry), ask)
    whole = [(0, len(utterance.text))] if surely and not tagged else []
    return list(found.values()) or [_linked(utterance, span, venue) for span in whole]


def _passed_over(
    utterance: Utterance, part: Part, parts: Sequence[Part], venue: Venue | None
) -> c.Ask | None:
    """A question that the tracker took for a request, or passed over beside other business."""
    valued = any(overlap(part.span, (s.start, s.end)) for s in utterance.stretches)
    if valued or _only_orders(utterance, parts) or Intent.CHANGE in utterance.intents:
        return None
    link = _linked(utterance, part.span, venue) if venue and parts[1:] else None
    told = isinstance(link, c.Ask) and link.field and link.confidence > _PLAIN_LINK
    if isinstance(link, c.Ask) and told and utterance.domain.kind(link.field or "") in _TOLD_BESIDE:
        return link
    return plain_entry(utterance, part.span)


def plain_entry(utterance: Utterance, span: Span | None = None) -> c.Ask | None:
    """The FAQ entry that the turn, or that span of it, is plainly about."""
    link = _linked(utterance, span or (0, len(utterance.text)), utterance.venue())
    if isinstance(link, c.Ask) and link.entry and link.confidence > _PLAIN_LINK:
        return replace(link, field=None)
    return None


def _only_orders(utterance: Utterance, parts: Sequence[Part]) -> bool:
    """A request for a service resembles any FAQ entry that names it."""
    ordering = utterance.intents & {Intent.BOOK, Intent.AVAILABILITY, Intent.SOONEST}
    return bool(ordering) and Intent.AMENITY not in utterance.intents and len(parts) == 1


def _is_of_the_venue(utterance: Utterance, link: c.Command) -> bool:
    """ "How long does it take?" is about what is in hand, and resembles an FAQ entry by chance."""
    return isinstance(link, c.Ask) and not link.field and _is_bare(utterance, link.text)


def _is_bare(utterance: Utterance, text: str) -> bool:
    """Whether a short question has no telling word but "it", or the catalogue's own."""
    marked = fold(" ".join(utterance.text[mark.start : mark.end] for mark in utterance.marks))
    words, own = fold(text).split(), {*marked.split(), *utterance.domain.cues}
    rest = [word for word in words if word not in own and word.removesuffix("s") not in own]
    pointed = "it" in words or not {*marked.split()}.isdisjoint(words)
    return pointed and len(rest) <= _BARE and (EVERYDAY | _DOING).issuperset(rest)


def _outranks(link: c.Command, asks: list[c.Ask], venue: Venue | None, domain: Domain) -> bool:
    """ "How much is corkage?" does not ask for the price range."""
    if isinstance(link, c.Unheard):
        return bool(link.options) and all(ask.field in _VAGUE for ask in asks)
    if not isinstance(link, c.Ask):
        return False
    blank = any(not _has(venue, a.field) if venue else a.field not in domain.fields for a in asks)
    same = any(ask.field == link.field or {ask.field, link.field} <= _PRICES for ask in asks)
    if link.field and domain.kind(link.field) is Kind.TERM and not (same or blank):
        return False  # "how much for a small dog?" does not ask for sizes
    return (
        same
        or blank
        or (link.confidence > _PLAIN_LINK and not link.field)
        or (
            link.confidence > _CLEAR_LINK
            and (bool(link.entry and link.entry.venue_id) or all(a.field in _VAGUE for a in asks))
        )
    )


def stray_questions(utterance: Utterance) -> list[c.Ask]:
    """The operator's words may answer what the tracker took for another subject, or for nothing."""

    def clear(span: Span) -> list[c.Ask]:
        found = _linked(utterance, span, utterance.venue())
        return [found] if isinstance(found, c.Ask) and found.confidence > _CLEAR_LINK else []

    whole = clear((0, len(utterance.text)))
    spans = [part.span for part in parts_of(utterance.text) if part.asks][:_MOST_LINKED]
    parts = [ask for span in spans for ask in clear(span)] if whole and spans[1:] else []
    return list({(ask.field, ask.entry): ask for ask in parts}.values()) or whole


def _requests(utterance: Utterance, taken: Sequence[c.Command]) -> Iterator[c.Command]:
    world, state = utterance.world, utterance.state
    wished = {(each.domain, each.field) for each in taken if isinstance(each, c.Want) and each.span}
    for owner, fact in utterance.tracked.requests:
        domain = world.schema[owner] if owner in state.focus else utterance.domain
        if fact == "reference":
            yield c.Ask(domain=domain.name, field=fact)
        elif fact == "name" and names_a_row(domain) and not utterance.own:
            yield c.Pick()  # to ask for a name is to leave the choice to us
        elif fact != "name" and (domain.name, fact) not in wished:
            field = column_for(domain, fact)
            if field and _asks_what_it_covers(utterance.text, domain, field):
                continue
            if (
                fact == "price"
                and field != fact
                and not _has(utterance.venue(taken, domain.name), field)
            ):
                field = "pricerange" if "pricerange" in domain.fields else field
            yield c.Ask(domain=domain.name, field=field or fact)


def _linked(utterance: Utterance, span: Span, venue: Venue | None) -> c.Command:
    domain, linker, words = utterance.domain, utterance.linker, utterance.at(span)
    clause = utterance.text  # an allergy may be in the sentence before
    link = linker.question(words["text"][: len(clause)], clause, domain, venue) if linker else None
    by_entry = link and link.entry and not _is_bare(utterance, words["text"])
    if domain.rules.holds and fold(words["text"]).startswith("who ") and not by_entry:
        return c.Ask(domain=domain.name, field=domain.rules.holds, source=LINKER)
    if link and link.field and _asks_what_it_covers(words["text"], domain, link.field):
        link = replace(link, field=None)
    if (
        link
        and link.topic
        and link.topic in domain.fields
        and not (link.field or link.entry or link.careful)
    ):
        link = replace(link, field=link.topic) if domain.kind(link.topic) is Kind.TERM else link
    linked = link and (link.field or link.entry)
    vague = not link or link.field == domain.label or (not link.field and link.score < _PLAIN_LINK)
    if (vague or not linked) and not (link and link.careful):
        least = 2 if link and link.entry else 1
        if held := in_the_rows(utterance, span, venue, least=least):
            return held
    listing = fold(words["text"]).startswith(("what", "which")) or not utterance.own
    if link and link.field == domain.label and not listing:
        link, linked = replace(link, field=None), None
    if not link or not linked:
        confidence = max(
            (tag.confidence for tag in utterance.tags(Tag.ASKED, on=span)), default=1.0
        )
        return c.Unheard(
            gap=Gap.QUESTION,
            domain=domain.name,
            options=(link.topic,) if link and link.topic else (),
            source=LINKER,
            confidence=confidence,
            **words,
        )
    prices = [
        name for name in domain.fields if domain.kind(name) is Kind.MONEY and _has(venue, name)
    ]
    banded = (domain.name, "pricerange") in utterance.tracked.requests and _has(venue, "pricerange")
    if link.field == "pricerange" and prices and not banded:  # a figure says more than a band
        link = replace(link, field=prices[0])
    words["span"] = None if span == (0, len(utterance.text)) else span
    return c.Ask(
        domain=domain.name,
        field=link.field,
        entry=link.entry,
        source=LINKER,
        confidence=link.score,
        **words,
    )


def _asks_what_it_covers(text: str, domain: Domain, field: str) -> bool:
    """ "Does the price include tax?" is not answered by the price."""
    words = fold(text).split()
    includes = any(word.startswith("inclu") for word in words) and "much" not in words
    return includes and domain.kind(field) is Kind.MONEY


def _has(venue: Venue | None, field: str | None) -> bool:
    return bool(venue) and any(
        each in venue.facts for each in (HOURS if field in HOURS else (field,)) if venue
    )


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
    if not isinstance(command, c.Ask) or not command.field or venue:
        return command
    if utterance.own and not narrows:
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


def _with_its_moment(utterance: Utterance, command: c.Command) -> Iterator[c.Command]:
    """The day and the time of "are you open on Monday at 3?" belong to the question."""
    ordering = utterance.intents & {Intent.BOOK, Intent.CHANGE}
    if isinstance(command, c.Ask) and command.field in HOURS:
        command = replace(command, general=_OF_A_PART.isdisjoint(fold(utterance.text).split()))
    if (
        isinstance(command, c.Ask)
        and command.field in HOURS
        and _is_not_of_hours(utterance, command)
    ):
        return
    if not isinstance(command, c.Ask) or command.field not in HOURS or ordering:
        yield command
        return
    world, date, time, spans = utterance.world, None, None, [command.span] if command.span else []
    for stretch in utterance.stretches:
        phrase = utterance.text[stretch.start : stretch.end]
        if stretch.shape is Shape.DATE:
            read = parse_date(phrase, today=world.today, locale=world.assistant.locale)
            date = read if isinstance(read, dt.date) else date
        elif stretch.shape is Shape.NUMBER and utterance.text[: stretch.start].endswith("for "):
            continue
        elif stretch.shape in (Shape.TIME, Shape.NUMBER):
            clock = parse_time(phrase, dining=not utterance.domain.declared, context=utterance.text)
            time = clock if isinstance(clock, str) else time
        elif stretch.shape is Shape.DELAY:
            date, time = world.today, f"{world.now:%H:%M}"
        elif stretch.shape not in (Shape.WINDOW, Shape.STAY):
            continue
        spans.append((stretch.start, stretch.end))
    if not (date or time) and "now" in fold(utterance.text).split():
        time = f"{world.now:%H:%M}"
    span = (min(s[0] for s in spans), max(s[1] for s in spans)) if spans else None
    yield replace(
        command, date=date or (world.today if time else None), time=time, **utterance.at(span)
    )


def _is_not_of_hours(utterance: Utterance, ask: c.Ask) -> bool:
    """To the linker, which knows no diary, any talk of times looks like opening hours."""
    opening = any(word.startswith(_OF_HOURS) for word in fold(utterance.text).split())
    timed = Intent.AVAILABILITY in utterance.intents or utterance.tags(Tag.TIME)
    if ask.source == LINKER and timed and not opening:
        return True
    gives = utterance.tags(Tag.TIME, Tag.DAY) and not utterance.tags(Tag.ASKED)
    return bool(gives) and not opening and not any(part.asks for part in parts_of(utterance.text))
