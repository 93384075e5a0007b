"""Changing a booking. Until the ledger takes a change, the belief state keeps the old details."""

from dataclasses import replace

from dora.dialogue import commands as c
from dora.dialogue.actions import GENERAL, Act, Action
from dora.dialogue.bookings import Booking, Customer, Order, Refusal
from dora.dialogue.desk import consent
from dora.dialogue.desk.availability import free_times
from dora.dialogue.desk.booking import first_with_room, is_the_same
from dora.dialogue.desk.held import ask_which, is_over, meant
from dora.dialogue.desk.lookup import adopted
from dora.dialogue.desk.orders import holding, missing, orders_of, read_booking, read_order, written
from dora.dialogue.desk.refusals import refuse
from dora.dialogue.offers import refused_values
from dora.dialogue.pending import Amendment, Choice, Offer, Stage
from dora.dialogue.scene import Outcome, Scene
from dora.dialogue.schema import Way


def change(scene: Scene) -> Outcome | None:
    pending = scene.before.pending if not scene.switched else None
    amending = pending if isinstance(pending, Amendment) else None
    name = scene.state.domain
    if not scene.held(name) or (
        name in scene.before.wanted and not amending and not scene.has(c.HasBooking)
    ):
        return None
    bookings = [b for b in scene.held(name) if amending and b.reference == amending.reference]
    bookings = bookings or meant(scene, by_details=False) or scene.held(name)
    if amending and scene.has(c.Deny, c.Hold) and not scene.has(c.Wish):
        state = holding(scene, replace(scene.state.unwanted(name), note=""), bookings[-1])
        asked = scene.has(c.Recall) or any(slot == "reference" for _, slot in scene.requests)
        again = read_booking(scene, Act.RECALL, bookings[-1]) if asked else []
        return Outcome([Action(GENERAL, Act.NOTED, "unchanged"), *again], state)
    if not _is_a_change(scene, bookings[-1], amending):
        return None
    if len(bookings) > 1 and not scene.followed(Act.BOOK, Act.CHANGE):
        return ask_which(scene, bookings, "change")
    booking = bookings[-1]
    if is_over(scene, booking):
        return Outcome([Action(GENERAL, Act.RECALL, "past")], scene.state.unwanted(name))
    checking = scene.state.checking == name
    scene = adopted(scene, booking)
    scene = replace(scene, state=replace(scene.state.unwanted(name), checking=name * checking))
    if not scene.venue and scene.among(scene.changed, scene.domain.search):
        return None  # repair says that nothing matches
    return _amend(scene, booking, amending)


def _is_a_change(scene: Scene, booking: Booking, amending: Amendment | None) -> bool:
    """Whether the turn is about this booking, and not about a further one."""
    domain, state = scene.domain, scene.state
    wishes = consent.details_given(scene) or scene.among(scene.said, domain.booking)
    searched = scene.among(scene.changed, domain.searchable)
    on_it = scene.before.focus.get(domain.name, booking.venue_id) == booking.venue_id
    if scene.has(c.Change, c.Shift, c.Reopen):
        return bool(wishes or on_it) and not (
            searched
            and not domain.timetabled
            and not domain.declared
            and domain.label not in searched
            and not scene.accepted
        )
    if (
        amending
        and (wishes or scene.accepted or scene.has(c.Affirm, c.Note))
        and not (scene.has(c.Book) and not scene.has(c.Affirm) and wishes)
    ):
        return True
    if (
        amending
        and amending.stage == "read_back"
        and scene.has(c.Ask, c.Thank, c.Book)
        and not wishes
    ):
        return True  # the question is still open
    steps = domain.timetabled and any(
        n.towards in (c.Towards.EARLIER, c.Towards.LATER) for n in scene.heard.all(c.Next)
    )
    if not on_it or (scene.has(c.Next) and not steps):
        return False
    if scene.has(c.Note) or any(each.detail != "reference" for each in scene.heard.all(c.Identify)):
        return not (scene.has(c.Book) and (wishes or searched))
    another_day = state.dates.get(domain.name, booking.date) != booking.date
    another_journey = bool(scene.among(scene.changed, domain.required))
    new = consent.consents(scene) and (
        scene.has(c.Book) or another_day or scene.followed(Act.OFFERBOOK)
    )
    elsewhere = searched and not domain.timetabled and domain.rules.holds not in searched
    if new or another_journey or elsewhere or (state.checking and another_day):
        return False
    return bool(wishes or steps or searched or scene.has(c.CheckAvailability))


def _amend(scene: Scene, booking: Booking, amending: Amendment | None) -> Outcome:
    domain, state, name = scene.domain, scene.state, booking.domain
    moves = (
        scene.among(scene.changed, domain.search) or scene.has(c.Next) or scene.accepted or amending
    )
    venue = (scene.venue if moves else None) or scene.world.venue(booking.venue_id)

    # A value that was refused is asked for again, and so leaves no doubt behind.
    taken = replace(
        scene.heard, commands=tuple(e for e in scene.heard.commands if e not in scene.invalid)
    )

    def left_open(outcome: Outcome, stage: Stage = "asking") -> Outcome:
        """The wishes so far wait for the answer, and the belief state is the booking's again."""
        said = scene.among(scene.said, (*domain.slots, "rooms"))
        values = {
            slot: str(state.dates[name]) if slot == "day" else state.value(slot) or ""
            for slot in said
            if state.value(slot)
        }
        offer = outcome.state.pending
        values |= offer.values if isinstance(offer, Offer) else {}
        stage = "offering" if isinstance(offer, Offer) else stage
        after = holding(scene, replace(outcome.state, belief=scene.before.belief), booking)
        pending = Amendment(booking.reference, values, stage)
        plain = scene.has(c.Change, c.Shift, c.Reopen) or (amending and not scene.before.doubted)
        doubted = not (
            plain and not state.checking and consent.is_sure(replace(scene, heard=taken))
        )
        return Outcome(
            outcome.actions, replace(after, pending=pending, checking="", doubted=doubted)
        )

    if scene.invalid or not venue:
        gone = [Action(name, Act.NOBOOK, "reason", Refusal.GONE)]
        return left_open(refused_values(scene) if scene.invalid else Outcome(gone, state))
    orders = orders_of(scene, venue)
    if slots := missing(scene):
        if slots == ["time"] and (state.limit("time") or state.checking):
            outcome = free_times(replace(scene, state=replace(state, checking=name)), orders, slots)
            if isinstance(outcome.state.pending, Choice | Offer):
                return left_open(outcome)
        return left_open(Outcome([Action(name, Act.REQUEST, slot) for slot in slots], state))
    if is_the_same(booking, orders[:1]) and state.customer == Customer():
        actions = read_booking(scene, Act.RECALL, booking)
        if scene.has(c.Change) and not (scene.has(c.Affirm) and amending):
            return left_open(Outcome([*actions, Action(name, Act.REQUEST, "change")], state))
        return Outcome(actions, state)
    orders = [_with_its_note(order, booking) for order in orders]
    order, refusal = first_with_room(scene, orders, replacing=booking.reference)
    if not refusal and _is_agreed(scene, booking, order, amending):
        result = scene.world.ledger.change(booking.reference, order, scene.origin)
        if not isinstance(result, Refusal):
            return written(scene, Act.CHANGE, result)
        refusal = result
    if refusal:
        return left_open(refuse(scene, orders, refusal, replacing=booking.reference))
    actions = read_order(scene, Act.AVAILABLE, order) if state.checking else []
    actions += [*read_order(scene, Act.OFFERBOOK, order), Action(name, Act.OFFERBOOK, "change")]
    return left_open(Outcome(actions, replace(state, offered=(order.venue.id,))), "read_back")


def _is_agreed(scene: Scene, booking: Booking, order: Order, amending: Amendment | None) -> bool:
    if amending and amending.stage == "read_back" and scene.accepted:
        if scene.has(c.Book) and consent.details_given(scene):
            return False  # an order is no answer to "shall I change it?"
        return consent.says_yes(scene) or (scene.has(c.Change) and not scene.has(c.Unheard))
    just_found = (
        booking.reference not in scene.before.opened and booking.reference in scene.state.opened
    )
    elsewhere = order.venue.id != booking.venue_id and scene.domain.way not in (
        Way.SEATS,
        Way.APPOINTMENT,
    )
    if (
        just_found
        or scene.state.checking
        or not consent.is_sure(scene)
        or (elsewhere and not scene.accepted)
    ):
        return False
    answers = amending and amending.stage != "read_back" and not consent.objects(scene)
    if amending and scene.before.doubted:
        return False
    only_a_note = scene.has(c.Note) and not scene.said
    return bool(answers or only_a_note or (scene.has(c.Change, c.Shift) and not scene.has(c.Deny)))


def _with_its_note(order: Order, booking: Booking) -> Order:
    """A further request is added to the note, and does not replace it."""
    old, new = booking.details.get("note"), order.details.get("note")
    note = f"{old}; {new}" if old and new and new not in old and len(old) < 1000 else old or new
    return replace(order, details={**order.details, "note": note}) if note else order
