"""Coming back: finds a booking that was made elsewhere, or else takes a message for the staff."""

from collections.abc import Sequence
from dataclasses import replace

from dora.dialogue import commands as c
from dora.dialogue.actions import GENERAL, Act, Action
from dora.dialogue.bookings import Booking, Customer
from dora.dialogue.commands import Gap, Heard
from dora.dialogue.desk.held import NO_BOOKING, ask_which
from dora.dialogue.desk.messages import take_message
from dora.dialogue.desk.orders import MOST_OPENED, holding, in_hand, merged
from dora.dialogue.pending import Lookup, Purpose, ReadBack, Which
from dora.dialogue.scene import Outcome, Scene
from dora.dialogue.schema import Way
from dora.dialogue.searching import search
from dora.dialogue.state import State
from dora.dialogue.text import clip
from dora.dialogue.tracking import apply

MOST_GUESSES = 5
_LONGEST_MESSAGE = 160  # bytes, while it waits in the state
_PURPOSES: dict[Purpose, type[c.Command]] = {
    "cancel": c.Cancel,
    "change": c.Change,
    "recall": c.Recall,
}


def recognise(scene: Scene) -> Scene | Outcome:
    """The scene with the booking that the turn is about, or else the question that may find it."""
    pending = scene.before.pending
    picked = (pick.reference for pick in scene.heard.all(c.Pick))
    quoted = (each.value for each in scene.heard.all(c.Identify) if each.detail == "reference")
    if reference := next(filter(None, (*picked, *quoted)), None):
        own = [booking for booking in scene.bookings if booking.reference == reference]
        return _opened(scene, own) if own else _by_reference(scene, reference)
    if isinstance(pending, Which) and scene.said and not scene.has(c.Book, c.Cancel, c.Change):
        purpose = _PURPOSES[pending.purpose](confidence=0.5, source="answer")
        return replace(scene, heard=replace(scene.heard, commands=(*scene.heard.commands, purpose)))
    answering = isinstance(pending, Lookup) and not scene.has(
        c.Book, c.Bye, c.Thank, c.Person, c.OffTopic, c.Restart
    )
    answering = answering and all(ask.field == "reference" for ask in scene.heard.all(c.Ask))
    if not answering and not _is_about_an_unknown_booking(scene):
        return scene
    customer = merged(scene.caller.customer, scene.state.customer) or Customer()
    ways = _ways(scene)
    fresh = not answering or scene.has(c.Identify)
    if "contact" in ways and customer.name and customer.phone and fresh:
        found = scene.world.ledger.find_by_contact(
            customer.name, customer.phone, since=scene.world.today
        )
        found = tuple(each for each in found if _allows(scene, each, "contact"))
        confirmed = [each for each in found if each.status == "confirmed"]
        return _opened(scene, confirmed or found[-1:]) if found else _missed(scene, "contact")
    lookup = _lookup(scene)
    if not ways:
        return _instead(scene, lookup, [Action(GENERAL, Act.RECALL, "off")])
    state = replace(_as_it_was(scene), pending=lookup)
    if not answering:
        lead = [NO_BOOKING] * (not scene.has(c.HasBooking))
        if "reference" in ways:
            remark = "contact" if "contact" in ways else None
            return Outcome([*lead, Action(GENERAL, Act.REQUEST, "reference", remark=remark)], state)
    asked = any(
        action.slot in ("customer_name", "customer_phone") for action in scene.before.last_actions
    )
    lacking = [detail for detail in ("name", "phone") if not getattr(customer, detail)]
    if "contact" in ways and lacking and (scene.has(c.Identify) or not asked):
        return Outcome(
            [Action(GENERAL, Act.REQUEST, f"customer_{d}", remark="lookup") for d in lacking], state
        )
    return _instead(scene, lookup, [])


def adopted(scene: Scene, booking: Booking, more: Sequence[c.Command] = ()) -> Scene:
    """The turn again, as if the booking had been the subject all along."""
    name, domain = booking.domain, scene.world.schema[booking.domain]
    before = replace(holding(scene, scene.before, booking), domains=(name,))
    before = before if scene.before.domain == name else replace(before, pending=None)
    commands = [
        replace(each, domain=name) if isinstance(each, c.Wish | c.Ask) else each
        for each in (*more, *scene.heard.commands)
        if not isinstance(each, c.Wish) or each.field in (*domain.slots, "rooms")
        if not (isinstance(each, c.Unheard) and each.source == c.STATE)
    ]
    applied = apply(before, Heard((name,), tuple(commands)), scene.world.schema, scene.world.now)
    state = replace(applied.state, opened=scene.state.opened, customer=scene.state.customer)
    return search(replace(applied, state=state), scene.world, scene.caller)


def _is_about_an_unknown_booking(scene: Scene) -> bool:
    before, state = scene.before, scene.state
    in_the_making = before.wanted or before.checking or isinstance(before.pending, ReadBack)
    if (
        scene.bookings
        or in_the_making
        or (scene.has(c.Message) and not scene.has(c.Cancel, c.Change))
    ):
        return False
    claim, order = scene.heard.first(c.HasBooking), scene.heard.first(c.Book)
    if order and (not claim or order.confidence > claim.confidence):
        return False
    if scene.has(c.Cancel) or (
        scene.has(c.Change, c.Recall) and (claim or not (before.belief or scene.has(c.Shift)))
    ):
        return True
    if not claim or scene.has(c.Ask, c.Thank, c.Bye) or scene.heard.gaps(Gap.QUESTION):
        return False
    domain = scene.domain if state.domain else None
    return not domain or not (
        domain.way in (Way.RIDE, None) or (scene.searching and not scene.own and before.belief)
    )


def _ways(scene: Scene) -> set[str]:
    if not scene.caller.may_look_up or scene.state.guesses >= MOST_GUESSES:
        return set()
    bookable = (scene.world.schema[name] for name in scene.world.sizes)
    return {way for domain in bookable if domain.way for way in domain.rules.lookup}


def _allows(scene: Scene, booking: Booking, way: str) -> bool:
    domain = scene.world.schema.get(booking.domain)
    return domain is not None and way in domain.rules.lookup


def _by_reference(scene: Scene, reference: str) -> Scene | Outcome:
    if "reference" not in _ways(scene):
        return _instead(scene, _lookup(scene), [Action(GENERAL, Act.RECALL, "off")], reference)
    booking = scene.world.ledger.find(reference)
    return (
        _opened(scene, [booking])
        if booking and _allows(scene, booking, "reference")
        else _missed(scene, "reference")
    )


def _opened(scene: Scene, bookings: Sequence[Booking]) -> Scene | Outcome:
    lookup, own = _lookup(scene), {booking.reference for booking in scene.bookings}
    new = [booking.reference for booking in bookings if booking.reference not in own]
    state = replace(scene.state, opened=in_hand(scene.state, bookings))
    # A name and a number that find a booking are not new details for it.
    state = replace(state, customer=Customer()) if new or lookup.purpose != "change" else state
    scene = replace(scene, state=state)
    if len(bookings) > 1:
        scene = replace(scene, state=replace(state, domains=(bookings[0].domain,)))
        return ask_which(scene, bookings[-MOST_OPENED:], lookup.purpose)
    booking, more = (
        bookings[0],
        list[c.Command]([c.Pick(reference=bookings[0].reference, source="ledger")]),
    )
    kept = tuple(
        each
        for each in scene.heard.commands
        if not isinstance(each, c.Identify | c.Book | c.Affirm | c.Deny)
        or (isinstance(each, c.Identify) and not new)
    )
    if booking.status == "cancelled" and not scene.has(c.Undo, c.Message):
        kept, more = (), [*more, c.Recall(source="ledger")]
    elif not scene.has(c.Cancel, c.Change, c.Undo, c.Message, c.Shift):
        more.append(_PURPOSES[lookup.purpose](confidence=0.5, source="answer"))
        more += [
            c.Want(domain=booking.domain, field=s, values=(v,), source="answer")
            for s, v in lookup.values.items()
        ]
    if not any(isinstance(each, c.Change | c.Shift) for each in (*more, *kept)):
        kept = tuple(
            each for each in kept if not isinstance(each, c.Wish | c.Unheard)
        )  # it describes it
    return adopted(replace(scene, heard=replace(scene.heard, commands=kept)), booking, more)


def _lookup(scene: Scene) -> Lookup:
    """What they came back for, whether they said so in this turn or before our question."""
    pending, state = scene.before.pending, scene.state
    if isinstance(pending, Which):
        return Lookup(pending.purpose)
    earlier = pending if isinstance(pending, Lookup) else Lookup("recall")
    changes = scene.has(c.Change, c.Shift, c.Note)
    purpose: Purpose = "cancel" if scene.has(c.Cancel) else "change" if changes else earlier.purpose
    claim = (
        scene.heard.first(c.HasBooking)
        or scene.heard.first(c.Cancel)
        or scene.heard.first(c.Change)
    )
    said = scene.among(scene.said, scene.domain.booking) if state.domain and changes else []
    values = {
        s: str(state.dates[state.domain]) if s == "day" else state.value(s) or ""
        for s in said
        if state.value(s)
    }
    return Lookup(
        purpose,
        earlier.message or clip(claim.text if claim else "", _LONGEST_MESSAGE),
        values or earlier.values,
    )


def _missed(scene: Scene, way: str) -> Outcome:
    state = replace(_as_it_was(scene), guesses=scene.state.guesses + 1, pending=_lookup(scene))
    actions = [Action(GENERAL, Act.RECALL, way), Action(GENERAL, Act.REQUEST, "reference")]
    if state.guesses >= MOST_GUESSES:
        return _instead(replace(scene, state=state), _lookup(scene), actions[:1])
    return Outcome(actions, state)


def _instead(
    scene: Scene, lookup: Lookup, lead: list[Action], reference: str | None = None
) -> Outcome:
    now = (
        each.text
        for each in scene.heard.all(c.HasBooking)
        if not each.text.startswith(lookup.message or "\0")
    )
    whole = next(
        (
            each.text
            for each in scene.heard.all(c.HasBooking)
            if lookup.message and each.text.startswith(lookup.message)
        ),
        lookup.message,
    )
    text = " ".join(filter(None, (whole, *now))) or f"Asked to {lookup.purpose} a booking."
    scene = replace(scene, state=replace(_as_it_was(scene), guesses=scene.state.guesses))
    taken = take_message(scene, text, reference=reference)
    return Outcome([*lead, *taken.actions], taken.state)


def _as_it_was(scene: Scene) -> State:
    """The details that describe an existing booking are no wishes for a new one."""
    before = scene.before
    return replace(scene.state, belief=before.belief, dates=before.dates, limits=before.limits)
