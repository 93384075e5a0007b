"""What a stay, a party or several services come to, and what is charged on top."""

from collections.abc import Iterator, Sequence

from dora.dialogue import opening_hours
from dora.dialogue.actions import Act, Action
from dora.dialogue.desk.orders import diary_of, order_of
from dora.dialogue.desk.rates import is_per_head, summed
from dora.dialogue.facts import fact
from dora.dialogue.lettings import is_let
from dora.dialogue.pending import Amendment, ReadBack
from dora.dialogue.scene import Scene
from dora.dialogue.schema import Kind, Way
from dora.dialogue.venues import Venue


def of_the_stay(scene: Scene, venue: Venue) -> Iterator[Action]:
    """What the nights that they spoke of would cost, unless that depends on who is coming."""
    state = scene.state
    one = is_let(scene.domain) and "capacity" not in venue.facts  # it is let whole
    sized = state.value("people") or one or venue.facts.get("rooms") == "1"
    known = venue.domain == state.domain and state.value("stay") and sized
    read_back = isinstance(scene.before.pending, ReadBack | Amendment)  # which gives it again
    if known and not read_back and (total := diary_of(scene).total(order_of(scene, venue))):
        yield Action(venue.domain, Act.INFORM, "stay", state.value("stay"))
        yield Action(venue.domain, Act.INFORM, "total", total)


def for_the_party(scene: Scene, venue: Venue, field: str) -> list[Action]:
    domain, people = scene.world.schema[venue.domain], scene.state.value("people", venue.domain)
    each = domain.kind(field) is Kind.MONEY and is_per_head(venue, field)
    if not each or domain.way is Way.NIGHTS or people in (None, "1"):
        return []
    return _total(venue, summed(_charged(venue, field, people), field, by_head=True))


def of_both(scene: Scene, rows: Sequence[Venue], field: str) -> list[Action]:
    """The two services that they asked about, if each has one price whoever gives it."""
    domain, people = scene.domain, scene.state.value("people")
    priced = list({(row.label, row.facts.get(field)): row for row in rows}.values())
    two = len(priced) == len({row.label for row in rows}) == 2
    if not two or domain.way is not Way.APPOINTMENT or domain.kind(field) is not Kind.MONEY:
        return []
    charged = [each for row in priced for each in _charged(row, field, people)]
    return _total(rows[0], summed(charged, field, by_head=bool(people)))


def bill(scene: Scene, field: str) -> list[Action]:
    """The price of each service that they have booked or are ordering, and the sum."""
    domain, world, state = scene.domain, scene.world, scene.state
    held, people = scene.held(domain.name), state.value("people")
    rows = [(world.venue(each.venue_id), each.details.get("people")) for each in held]
    ordering = domain.name in scene.before.wanted
    rows += [(scene.venue, people)] * ordering
    sequels = (r for r in opening_hours.every_row(world, domain) if r.label == state.then)
    rows += [(next(sequels, None), people)]
    priced = [row for row, _ in rows if row]
    sittings = domain.way is Way.SITTING and len({row.id for row in priced}) > 1
    by_head = sittings and all(is_per_head(row, field) for row in priced)
    services = by_head or domain.way is Way.APPOINTMENT
    charged = [e for row, party in rows if row and services for e in _charged(row, field, party)]
    if is_let(domain) and field == "rate":
        stays = [(v, b.details) for b in held if (v := world.venue(b.venue_id))]
        if ordering and scene.venue and state.value("stay"):
            stays.append((scene.venue, order_of(scene, scene.venue).details))
        priced = [room for room, _ in stays]
        charged = [v for v, of in stays for _ in range(int(of["stay"]) * int(of.get("rooms", 1)))]
    charged = [row for row in charged if row.numbers.get(field) != 0]  # "Free" has no currency
    total = summed(charged, field, by_head=services) if priced[1:] else None
    each = [fact(row, slot, Act.COMPARE) for row in priced for slot in (domain.label, field)]
    return [*each, *_total(priced[0], total)] if total or (sittings and domain.declared) else []


def on_top(scene: Scene, said: Sequence[Action]) -> list[Action]:
    """Beside the first total for a row, the terms of what they wished it to have: "£15 a dog"."""
    domain, state = scene.domain, scene.state
    venue, slots = scene.in_focus(), {action.slot for action in said}
    again = any(action.slot == "total" for action in scene.before.last_actions)
    again = again and scene.before.focus.get(domain.name) == state.focus.get(domain.name)
    if not venue or "total" not in slots or again:
        return []
    wished = (s for s in venue.remarks if domain.kind(s) is Kind.FLAG and state.value(s) == "yes")
    terms = [fact(venue, slot) for slot in wished if slot not in slots]
    return [fact(venue, domain.label), *terms] if terms else []


def depends_on_who(scene: Scene, venue: Venue, fields: Sequence[str]) -> bool:
    """Whether others give the same service at another price, or in another time."""
    domain = scene.domain
    staffed = domain.rules.holds not in (None, domain.label)
    rows = opening_hours.every_row(scene.world, domain) if staffed else ()
    alike = [row for row in rows if row.label == venue.label]
    return any(row.numbers.get(f) != venue.numbers.get(f) for row in alike for f in fields)


def their_price(scene: Scene, said: Sequence[Action]) -> list[Action]:
    """Beside the first offer of somebody whom they did not choose, where that decides the price."""
    domain, venue, before = scene.domain, scene.in_focus(), scene.before
    holds = domain.rules.holds or ""
    offered = any(a.slot == holds and a.act in (Act.AVAILABLE, Act.OFFERBOOK) for a in said)
    again = any(a.slot == holds for a in before.last_actions) and before.focus == scene.state.focus
    told = any(action.slot == "price" or action.act is Act.BOOK for action in said)
    if not (venue and offered) or again or told or scene.state.value(holds):
        return []
    slots = (domain.label, holds, "price") if depends_on_who(scene, venue, ["price"]) else ()
    return [fact(venue, slot) for slot in slots]


def _charged(row: Venue, field: str, people: str | None) -> list[Venue]:
    return [row] * (int(people or 1) if is_per_head(row, field) else 1)


def _total(row: Venue, total: str | None) -> list[Action]:
    return [Action(row.domain, Act.INFORM, "total", total)] if total else []
