"""Making a change. Until the ledger takes it, the belief state keeps the booking's old details."""

from dora.dialogue import commands as c
from dora.dialogue.actions import Act, Action
from dora.dialogue.bookings import Booking, Customer, Order, Refusal
from dora.dialogue.desk import consent
from dora.dialogue.desk.availability import free_times
from dora.dialogue.desk.booking import first_with_room, is_the_same
from dora.dialogue.desk.orders import holding, missing, orders_of, read_booking, read_order, written
from dora.dialogue.desk.refusals import refuse
from dora.dialogue.frozen import replace
from dora.dialogue.lettings import is_let
from dora.dialogue.offers import refused_values
from dora.dialogue.pending import Amendment, Choice, Offer, ReadBack, Stage
from dora.dialogue.scene import Outcome, Scene
from dora.dialogue.schema import Way

_LONGEST_NOTE = 1000  # characters; past it, a further request takes the note's place


def open_amendment(scene: Scene) -> Amendment | None:
    pending = scene.before.pending
    return pending if isinstance(pending, Amendment) and not scene.switched else None


def amend(scene: Scene, booking: Booking) -> Outcome:
    name, state = booking.domain, scene.state
    wishes = scene.said if is_let(scene.domain) else scene.changed
    any_row = scene.domain.label == scene.domain.rules.holds
    telling = scene.domain.searchable if any_row else scene.domain.search
    moves = scene.among(wishes, telling) or scene.has(c.Next, c.Rank)
    venue = scene.venue if moves or open_amendment(scene) else None
    venue = venue or scene.world.venue(booking.venue_id)
    if scene.invalid:
        return _left_open(scene, booking, refused_values(scene))
    if not venue:
        return Outcome([Action(name, Act.NOBOOK, "reason", Refusal.GONE)], state)
    orders = orders_of(scene, venue)
    if (holds := scene.domain.rules.holds) and not scene.has(c.Next):  # the same person, if free
        orders.sort(key=lambda order: order.venue.facts.get(holds) != booking.details.get(holds))
    amendment = open_amendment(scene)
    if amendment and amendment.stage == "read_back" and scene.accepted:  # the row that they heard
        orders = [order for order in orders if order.venue.id in scene.before.offered] or orders
    if (slots := missing(scene)) == ["time"] and (time := _only_time(scene, orders)):
        state = replace(state.put(name, "time", time), checking=name)
        return amend(replace(scene, state=state, said=scene.said | {(name, "time")}), booking)
    if slots:
        return _left_open(scene, booking, _ask(scene, orders, slots))
    orders = [_with_its_note(order, booking) for order in orders]
    if is_the_same(booking, orders[:1]) and state.customer == Customer():
        state = replace(state, note="")  # it has that already
        actions = read_booking(scene, Act.RECALL, booking)
        if not scene.has(c.Change) or scene.accepted:
            return Outcome(actions, state)
        question = Outcome([*actions, Action(name, Act.REQUEST, "change")], state)
        return _left_open(scene, booking, question)
    return _check_and_write(scene, booking, orders)


def _only_time(scene: Scene, orders: list[Order]) -> str | None:
    """The one start in the part of the day that they asked for."""
    if not scene.state.limit("time"):
        return None
    found = free_times(scene, orders, ["time"]).state
    return found.value("time") if isinstance(found.pending, ReadBack) else None


def _ask(scene: Scene, orders: list[Order], slots: list[str]) -> Outcome:
    state = scene.state
    if slots == ["time"] and (state.limit("time") or state.checking):
        times = free_times(
            replace(scene, state=replace(state, checking=state.domain)), orders, slots
        )
        if isinstance(times.state.pending, Choice | Offer):
            return times
    return Outcome([Action(state.domain, Act.REQUEST, slot) for slot in slots], state)


def _check_and_write(scene: Scene, booking: Booking, orders: list[Order]) -> Outcome:
    order, refusal = first_with_room(scene, orders, replacing=booking.reference)
    if not refusal and _is_agreed(scene, booking, order):
        result = scene.world.ledger.change(booking.reference, order, scene.origin)
        if not isinstance(result, Refusal):
            return written(scene, Act.CHANGE, result)
        refusal = result
    if refusal:
        return _left_open(
            scene, booking, refuse(scene, orders, refusal, replacing=booking.reference)
        )
    actions = read_order(scene, Act.AVAILABLE, order) if scene.state.checking else []
    actions += [
        a for a in read_order(scene, Act.OFFERBOOK, order) if a.slot != "note" or scene.state.note
    ]
    actions.append(Action(booking.domain, Act.OFFERBOOK, "change"))
    plain = {slot: value for slot, value in order.details.items() if slot != "note"}
    if scene.state.note and is_the_same(booking, [replace(order, details=plain)]):
        actions.append(Action(booking.domain, Act.OFFERBOOK, "addition"))
    question = Outcome(actions, replace(scene.state, offered=(order.venue.id,)))
    return _left_open(scene, booking, question, "read_back")


def _left_open(
    scene: Scene, booking: Booking, outcome: Outcome, stage: Stage = "asking"
) -> Outcome:
    """The wishes so far wait for the answer, and the belief state is the booking's again."""
    values = scene.values_said((*scene.domain.slots, "rooms"))
    if isinstance(offer := outcome.state.pending, Offer):
        values, stage = {**values, **offer.values}, "offering"
    # A value that was refused is asked for again, and so leaves no doubt behind.
    taken = tuple(each for each in scene.heard.commands if each not in scene.invalid)
    sure = consent.is_sure(replace(scene, heard=replace(scene.heard, commands=taken)))
    goes_on = open_amendment(scene) and not scene.before.doubted
    plain = (scene.has(c.Change, c.Shift, c.Reopen) or goes_on) and not scene.state.checking
    state = holding(scene, replace(outcome.state, belief=scene.before.belief), booking)
    pending = Amendment(booking.reference, values, stage, booking.version)
    return Outcome(
        outcome.actions, replace(state, pending=pending, checking="", doubted=not (plain and sure))
    )


def _is_agreed(scene: Scene, booking: Booking, order: Order) -> bool:
    amendment = open_amendment(scene)
    if (
        amendment
        and amendment.reference == booking.reference
        and not consent.is_as_read(scene, booking)
    ):
        return False
    if amendment and amendment.stage == "read_back" and scene.accepted:
        # An order is no answer to "shall I change it?"
        orders = scene.has(c.Book) and consent.details_given(scene)
        return consent.says_yes(scene) and not orders
    just_found = booking.reference in set(scene.state.opened) - set(scene.before.opened)
    by_row = scene.domain.way in (Way.SEATS, Way.APPOINTMENT) or scene.accepted
    elsewhere = order.venue.id != booking.venue_id and not by_row
    doubted = amendment and scene.before.doubted
    if just_found or elsewhere or doubted or scene.state.checking or not consent.is_sure(scene):
        return False
    answers = amendment and amendment.stage != "read_back" and not consent.objects(scene)
    answers = answers and all(yes.confidence >= consent.SURE for yes in scene.heard.all(c.Affirm))
    only_a_note = scene.has(c.Note) and not scene.said
    return bool(answers or only_a_note or (scene.has(c.Change, c.Shift) and not scene.has(c.Deny)))


def _with_its_note(order: Order, booking: Booking) -> Order:
    """A further request is added to the note, and does not replace it."""
    old, new = booking.details.get("note", ""), order.details.get("note", "")
    note = old if new in old else f"{old}; {new}" if 0 < len(old) < _LONGEST_NOTE else new
    return replace(order, details={**order.details, "note": note}) if note else order
