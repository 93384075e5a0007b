"""A new booking: asks for what is missing, checks the rules and the room, and only then writes."""

from dora.dialogue import commands as c
from dora.dialogue.actions import GENERAL, Act, Action
from dora.dialogue.bookings import Booking, Order, Refusal
from dora.dialogue.desk import consent
from dora.dialogue.desk.availability import either_day, free_times, is_open_ended, there_is_room
from dora.dialogue.desk.orders import (
    customer_of,
    diary_of,
    missing,
    orders_of,
    read_booking,
    read_order,
    unknown_details,
    written,
)
from dora.dialogue.desk.refusals import early_refusal, instead_of_the_past, refuse
from dora.dialogue.frozen import replace
from dora.dialogue.lettings import is_let
from dora.dialogue.narrowing import is_blind, next_question, which_branch
from dora.dialogue.offers import list_venues
from dora.dialogue.pending import Amendment, ReadBack
from dora.dialogue.scene import Outcome, Scene
from dora.dialogue.schema import Way
from dora.dialogue.venues import Venue


def book(scene: Scene, *, guessed: bool) -> Outcome | None:
    """`guessed` is the policy's `book`, which at most leads to a read-back."""
    domain, state, venue = scene.domain, scene.state, scene.venue
    if not domain.way:
        asked = scene.has(c.Book) and not (scene.said or scene.switched or scene.requests)
        return Outcome([Action(domain.name, Act.NOBOOK)], state) if asked else None
    browsing = scene.has(c.List, c.Compare) and domain.search and not scene.has(c.CheckAvailability)
    browsing = browsing and not (is_let(domain) and state.dates and len(scene.candidates) == 1)
    if venue and (later := instead_of_the_past(scene, venue)):
        return later
    if venue and scene.invalid and (either := either_day(scene, venue)):
        return either
    if not venue or scene.invalid or browsing or which_branch(scene):
        return None
    if domain.name not in state.wanted and state.checking != domain.name:
        return _unasked(scene, venue, guessed=guessed)
    acts = consent.consents(scene) or consent.details_given(scene) or scene.searching
    if not acts and scene.has(c.Thank) and not scene.has(c.Identify, c.Note):
        return None
    blind = is_blind(scene) and (domain.declared or not scene.followed(Act.REQUEST))
    blind = blind and not (is_let(domain) and len(scene.candidates) == 1)
    if blind and (question := next_question(scene)):
        return question
    chose = scene.searching or (domain.name, domain.label) in scene.said
    if scene.followed(Act.SELECT) and scene.before.offered and not chose:
        listed = [each for each in map(scene.world.venue, scene.before.offered) if each]
        return list_venues(scene, listed) if scene.own else None  # "book it" does not say which
    orders = orders_of(scene, venue)
    if slots := missing(scene):
        return early_refusal(scene, orders, slots) or _ask(scene, orders, slots)
    if scene.has(c.Next) and scene.has(c.Book):  # "another, at the same time"
        orders = [o for o in orders if not any(is_the_same(b, [o]) for b in scene.held())] or orders
    if consent.confirms_the_read_back(scene):
        orders = orders[:1]  # the row that they heard
    if same := next((b for b in scene.held() if is_the_same(b, orders)), None):
        return Outcome(read_booking(scene, Act.RECALL, same), state.unwanted(domain.name))
    order, refusal = first_with_room(scene, orders)
    if refusal:
        return _refuse_whoever(scene, order, refusal)
    return there_is_room(scene, order) if state.checking == domain.name else _place(scene, order)


def _refuse_whoever(scene: Scene, order: Order, refusal: Refusal) -> Outcome:
    """If only the person whom we read back has been taken since, the reply says who."""
    orders, holds = orders_of(scene, order.venue), scene.domain.rules.holds
    other, refused = first_with_room(scene, orders) if orders[1:] else (order, refusal)
    if refused or not holds:
        return refuse(scene, orders, refusal)
    state = scene.state.put(order.venue.domain, holds, order.venue.facts[holds])
    return refuse(replace(scene, state=state), [order], refusal, nearest=other)


def first_with_room(
    scene: Scene, orders: list[Order], *, replacing: str | None = None
) -> tuple[Order, Refusal | None]:
    diary, refusals = diary_of(scene), []
    for order in orders:
        if (refusal := diary.refusal(order, replacing=replacing)) is None:
            return order, None
        refusals.append(refusal)
    return orders[0], Refusal.FULL if Refusal.FULL in refusals else refusals[0]


def read_back(scene: Scene, order: Order, *, overlaps: bool = False) -> Outcome:
    name = order.venue.domain
    warning = [Action(name, Act.OFFERBOOK, "overlap")] * overlaps
    state = replace(
        scene.state.focused(name, order.venue.id), pending=ReadBack(overlaps), doubted=False
    )
    return Outcome([*warning, *read_order(scene, Act.OFFERBOOK, order)], state)


def _unasked(scene: Scene, venue: Venue, *, guessed: bool) -> Outcome | None:
    """Whole details that come with no order, or a read-back that is still open, get a read-back."""
    details, name = consent.details_given(scene), scene.state.domain
    hinted = (guessed or details) and (details or not scene.held(name)) and not is_blind(scene)
    still_open = (
        isinstance(scene.before.pending, ReadBack) and not scene.switched and not scene.searching
    )
    if (
        not (hinted or still_open)
        or scene.has(c.Hold, c.Bye)
        or (scene.has(c.Deny) and not details)
        or missing(scene)
    ):
        return None
    orders = orders_of(scene, venue)
    if any(is_the_same(b, orders) for b in scene.held()):
        return None
    order, refusal = first_with_room(scene, orders)
    if refusal:
        return refuse(replace(scene, state=replace(scene.state, checking=name)), orders, refusal)
    return read_back(scene, order)


def _ask(scene: Scene, orders: list[Order], slots: list[str]) -> Outcome:
    domain, state, venue = scene.domain, scene.state, orders[0].venue
    if is_open_ended(scene, slots):
        return free_times(scene, orders, slots)
    questions = [Action(domain.name, Act.REQUEST, slot) for slot in slots]
    known = scene.before.focus.get(domain.name) == venue.id or (
        scene.own and domain.name in scene.world.sole
    )
    if known or not domain.search or "leave" in slots:
        return Outcome(questions, state)
    wishes = [slot for slot in scene.among(scene.said, domain.search) if slot != "day"]
    facts = dict.fromkeys((domain.label, *wishes, *["leave", "arrive"] * domain.timetabled))
    if domain.way is Way.APPOINTMENT:
        facts = {domain.label: None} if (domain.name, domain.label) in scene.said else {}
    elif is_let(domain):
        facts = dict.fromkeys((domain.label, "sleeps", "rate"))
    told = [Action(domain.name, Act.INFORM, s, venue.facts[s]) for s in facts if s in venue.facts]
    return Outcome([*told, *questions], state.focused(domain.name, venue.id))


def _place(scene: Scene, order: Order) -> Outcome | None:
    """There is room. What is left is who is coming, and their consent."""
    domain, state, ledger = scene.domain, scene.state, scene.world.ledger
    if not scene.caller.may_book:
        refused = [
            *read_order(scene, Act.NOBOOK, order),
            Action(domain.name, Act.NOBOOK, "reason", "limit"),
        ]
        return Outcome([*refused, Action(GENERAL, Act.HANDOFF)], state.unwanted(domain.name))
    if questions := [Action(GENERAL, Act.REQUEST, slot) for slot in unknown_details(scene)]:
        room = read_order(scene, Act.AVAILABLE, order) if scene.changed else []
        return Outcome([*room, *questions], state.focused(domain.name, order.venue.id))
    order, pending = replace(order, customer=customer_of(scene)), scene.before.pending
    confirmed = consent.confirms_the_read_back(scene)
    warned = confirmed and isinstance(pending, ReadBack) and pending.overlaps
    if not warned and ledger.overlapping(order, conversation=state.conversation):
        return read_back(scene, order, overlaps=True)
    if not confirmed and not _is_plain(scene):
        spoke = (
            scene.searching
            or scene.said
            or scene.has(c.Identify, c.Note)
            or consent.consents(scene)
        )
        return read_back(scene, order) if spoke or isinstance(pending, ReadBack) else None
    result = ledger.book(order, scene.origin)
    return (
        refuse(scene, [order], result)
        if isinstance(result, Refusal)
        else written(scene, Act.BOOK, result)
    )


def _is_plain(scene: Scene) -> bool:
    """Whether the turn completes an order so surely that it needs no read-back."""
    domain, details = scene.domain, consent.details_given(scene)
    if scene.state.doubted or not consent.is_sure(scene) or is_blind(scene):
        return False
    if isinstance(scene.before.pending, Amendment):
        return False  # an order is no answer to our question about a change
    # The details of an earlier booking may not be those of this one.
    if (
        scene.held(domain.name)
        and not details
        and not scene.followed(Act.NOBOOK)
        and not scene.has(c.Identify)
    ):
        return False
    if consent.consents(scene):
        return True
    if consent.objects(scene) or isinstance(scene.before.pending, ReadBack):
        return False
    named = (domain.name, domain.label) in scene.said and not scene.has(c.Ask)
    restated = scene.said and not scene.changed and scene.followed(Act.REQUEST)
    timed = domain.timetabled and scene.among(scene.changed, domain.search)
    chosen = scene.accepted or named or consent.leaves_it_to_us(scene)
    return bool(details or chosen or restated or timed or scene.has(c.Identify))


def is_the_same(booking: Booking, orders: list[Order]) -> bool:
    return any(
        (order.venue.id, order.date) == (booking.venue_id, booking.date)
        and all(booking.details.get(slot) == value for slot, value in order.details.items())
        for order in orders
    )
