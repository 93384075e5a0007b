"""A booking that the ledger refused: the true reason, and the nearest that it would take."""

import datetime as dt
from collections.abc import Iterator
from dataclasses import replace

from dora.dialogue.actions import Act, Action
from dora.dialogue.bookings import Order, Refusal
from dora.dialogue.control.facts import answer
from dora.dialogue.control.journeys import offer_train
from dora.dialogue.control.orders import read_order
from dora.dialogue.control.repair import offer_instead
from dora.dialogue.dates import spoken_date
from dora.dialogue.draft import Draft
from dora.dialogue.queries import query_for
from dora.dialogue.schema import DOMAINS, WEEKDAYS
from dora.dialogue.understanding.trains import timetable
from dora.dialogue.venues import Query, Venue

_REASONS = {
    Refusal.FULL: "there is not enough room left",
    Refusal.CLOSED: "it is closed then",
    Refusal.TOO_LARGE: "it cannot take so many people",
    Refusal.GONE: "it is no longer available",
}
_TRIED = 8  # of each kind of alternative; each costs a query
_SHIFTS = (30, -30, 60, -60, 90, -90, 120, -120)  # minutes


def refuse(
    draft: Draft, order: Order, refusal: Refusal, *, replacing: str | None = None
) -> list[Action]:
    venue = order.venue
    draft.focus[venue.domain] = venue.id
    actions = read_order(draft, Act.NOBOOK, order)
    actions.append(Action(venue.domain, Act.NOBOOK, "reason", _REASONS[refusal]))
    if refusal is Refusal.CLOSED:
        actions += answer(venue, "openhours")
    same_venue = refusal in (Refusal.FULL, Refusal.CLOSED)
    options = (
        *(_other_times(draft, order, refusal) if same_venue else ()),
        *(replace(order, venue=other) for other in _other_venues(draft, venue)),
        *(
            _other_days(order)
            if refusal is Refusal.FULL and not DOMAINS[venue.domain].timetabled
            else ()
        ),
    )
    for option in options:
        if draft.world.ledger.check(option, replacing=replacing) is None:
            return [*actions, *_offer(draft, option, order)]
    slot = {Refusal.TOO_LARGE: "people", Refusal.CLOSED: "time"}.get(refusal, "day")
    return [*actions, Action(venue.domain, Act.REQUEST, slot)]


def _offer(draft: Draft, option: Order, refused: Order) -> list[Action]:
    domain = option.venue.domain
    if option.venue != refused.venue and DOMAINS[domain].timetabled:
        return offer_train(draft, option.venue, option.date)
    if option.venue != refused.venue:
        return offer_instead(draft, option.venue)
    draft.offered = (option.venue.id,)
    if option.date != refused.date:
        draft.proposal["day"] = option.date.isoformat()
        return [Action(domain, Act.ALTERNATIVE, "day", spoken_date(option.date))]
    draft.proposal["time"] = option.details["time"]
    return [Action(domain, Act.ALTERNATIVE, "time", option.details["time"])]


def _other_times(draft: Draft, order: Order, refusal: Refusal) -> Iterator[Order]:
    if "time" not in order.details:
        return
    asked = _moment(order.date, order.details["time"])
    moments = [asked + dt.timedelta(minutes=shift) for shift in _SHIFTS]
    if refusal is Refusal.CLOSED:
        hours = order.venue.facts
        opening = _moment(order.date, hours.get("opens", "00:00"))
        last_sitting = _moment(order.date, hours.get("closes", "23:59")) - dt.timedelta(hours=1)
        moments = sorted((opening, last_sitting), key=lambda moment: abs(moment - asked))
    for moment in moments:
        if moment.date() == order.date and moment > draft.world.now.replace(tzinfo=None):
            yield replace(order, details={**order.details, "time": f"{moment:%H:%M}"})


def _other_days(order: Order) -> Iterator[Order]:
    for days in range(1, _TRIED):
        date = order.date + dt.timedelta(days)
        yield replace(order, date=date, details={**order.details, "day": WEEKDAYS[date.weekday()]})


def _other_venues(draft: Draft, venue: Venue) -> list[Venue]:
    """Those that meet the search, the ones most like this venue first."""
    domain = DOMAINS[venue.domain]
    if domain.timetabled:
        trains, leave = timetable(draft, domain.name), venue.facts["leave"]
        if draft.value("arrive") and not draft.value("leave"):
            return [train for train in reversed(trains) if train.facts["leave"] < leave][:_TRIED]
        return [train for train in trains if train.facts["leave"] > leave][:_TRIED]
    wishes = {s: v for s, v in draft.belief.get(domain.name, {}).items() if s != "name"}
    query = query_for(domain.name, {domain.name: wishes}, draft.world.lexicon, draft.excluded)
    traits = [(slot, venue.facts[slot]) for slot in domain.search[1:3] if slot in venue.facts]
    searches = [
        Query(
            domain.name,
            {**dict(like), **query.constraints},
            query.excluded,
            (venue.id, *draft.passed),
        )
        for like in (traits, traits[:1], traits[1:], [])
    ]
    found = (
        v for each in searches for v in draft.world.catalogue.search(each, limit=_TRIED).venues
    )
    return list({other.id: other for other in found}.values())[:_TRIED]


def _moment(date: dt.date, time: str) -> dt.datetime:
    return dt.datetime.combine(date, dt.time.fromisoformat(time))
