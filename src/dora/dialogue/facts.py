"""A venue's facts as actions."""

from dora.dialogue.actions import GENERAL, Act, Action
from dora.dialogue.queries import OPEN
from dora.dialogue.scene import Scene
from dora.dialogue.schema import Domain
from dora.dialogue.state import EITHER
from dora.dialogue.venues import Query, Venue

HOURS = ("openhours", "hours", "days", "opens", "closes", "closed")


def fact(venue: Venue, field: str, act: Act = Act.INFORM) -> Action:
    return Action(venue.domain, act, field, venue.facts.get(field), venue.remarks.get(field))


def has_fact(venue: Venue | None, field: str | None) -> bool:
    return bool(venue) and any(
        each in venue.facts for each in (HOURS if field in HOURS else (field,)) if venue
    )


def answer(domain: Domain, venue: Venue, field: str) -> list[Action]:
    """A blank is unknown, and never a no."""
    if field == "pricerange" and field not in venue.facts and "rate" in venue.facts:
        field = "rate"
    known = (
        hours_of(domain, venue)
        if field in HOURS
        else [fact(venue, field)] * (field in venue.facts or field in venue.remarks)
    )
    unheard_of = domain.declared and field not in domain.fields
    return known or [
        Action(GENERAL, Act.UNKNOWN) if unheard_of else Action(domain.name, Act.UNKNOWN, field)
    ]


def hours_of(domain: Domain, venue: Venue) -> list[Action]:
    fields = [name for name in HOURS if name in venue.facts and name in domain.fields]
    return [fact(venue, name) for name in fields if name != "hours" or "openhours" not in fields]


def wish(scene: Scene, slot: str, act: Act) -> Action:
    """One of the search's wishes, in the catalogue's spelling or the customer's figures."""
    name, query, limit = scene.state.domain, scene.query, scene.state.limit(slot)
    if limit and slot in query.bounds and not scene.domain.timetabled:
        return Action(name, act, slot, limit.words[-1], limit.words[0] or None)
    value = scene.state.value(slot) or ""
    if slot == OPEN:
        return Action(name, act, slot, value if value == "now" else f"at {value}")
    values = query.any_of.get(slot) or (query.constraints.get(slot, value.replace(EITHER, " or ")),)
    return Action(name, act, slot, " or ".join(values))


def whom_to_ask(scene: Scene) -> list[Action]:
    """The assistant file's contact, or else the phone number of the site's own business."""
    world = scene.world
    rows = (row for name in sorted(world.own) for row in world.catalogue.search(Query(name)).venues)
    contact = world.assistant.contact or next(
        filter(None, (row.facts.get("phone") for row in rows)), None
    )
    return [Action(GENERAL, Act.INFORM, "contact", contact)] if contact else []
