"""Coming back: finds a booking that was made elsewhere, or else takes a message for the staff."""

from dora.dialogue import commands as c
from dora.dialogue.actions import GENERAL, Act, Action
from dora.dialogue.bookings import Booking, Customer
from dora.dialogue.commands import Gap
from dora.dialogue.desk.adopting import MONTHLY, STEP, WEEKLY, opened, recalled
from dora.dialogue.desk.held import NO_BOOKING
from dora.dialogue.desk.messages import take_message
from dora.dialogue.desk.orders import merged
from dora.dialogue.facts import whom_to_ask
from dora.dialogue.frozen import replace
from dora.dialogue.pending import Lookup, Purpose, Reach, ReadBack, Which
from dora.dialogue.scene import Outcome, Scene
from dora.dialogue.schema import Way
from dora.dialogue.state import State
from dora.dialogue.text import clip

MOST_GUESSES = 5
_LONGEST_MESSAGE = 160  # bytes, while it waits in the state
_UNFOUND = Action(GENERAL, Act.RECALL, "unfound")
_OFF = Action(GENERAL, Act.RECALL, "off")


def recognise(scene: Scene) -> Scene | Outcome:
    """The scene with the booking that the turn is about, or else the question that may find it."""
    picked = (pick.reference for pick in scene.heard.all(c.Pick))
    quoted = (each.value for each in scene.heard.all(c.Identify) if each.detail == "reference")
    if reference := next(filter(None, (*picked, *quoted)), None):
        return _by_reference(scene, reference)
    pending = scene.before.pending
    if isinstance(pending, Reach) and scene.has(c.Identify) and not scene.has(c.Cancel, c.Change):
        return scene  # it is for the staff to reach them by
    if isinstance(pending, Which) and scene.said and not scene.has(c.Book, c.Cancel, c.Change):
        commands = (*scene.heard.commands, recalled(pending.purpose))  # "the one on Friday"
        return replace(scene, heard=replace(scene.heard, commands=commands))
    if not _answers_us(scene) and not _is_about_an_unknown_booking(scene):
        return scene
    return _by_contact(scene) or _ask_how(scene)


def _answers_us(scene: Scene) -> bool:
    leaves = scene.has(c.Book, c.Bye, c.Thank, c.Person, c.OffTopic, c.Restart)
    leaves = leaves or (scene.has(c.Deny, c.Hold) and scene.searching)  # "no, I want a new one"
    asks = any(ask.field != "reference" for ask in scene.heard.all(c.Ask))
    return isinstance(scene.before.pending, Lookup) and not (leaves or asks)


def _is_about_an_unknown_booking(scene: Scene) -> bool:
    before, claim, order = scene.before, scene.heard.first(c.HasBooking), scene.heard.first(c.Book)
    insists = claim and scene.has(c.Cancel, c.Recall) and before.doubted  # we may have misheard
    begun = (before.wanted or before.checking) and not insists
    in_the_making = begun or isinstance(before.pending, ReadBack)
    only_tells = scene.has(c.Message) and not scene.has(c.Cancel, c.Change)
    if claim and claim.source == "answer":  # it did not answer us, and claims nothing itself
        claim = None
    orders = order and (not claim or order.confidence > claim.confidence)
    if (
        in_the_making
        or only_tells
        or orders
        or not (claim or scene.has(c.Cancel, c.Change, c.Recall))
    ):
        return False
    if scene.bookings:
        return False
    if not claim:  # "make it Thursday" may change a search
        return scene.has(c.Cancel) or not (before.belief or scene.has(c.Shift))
    if scene.has(c.Cancel, c.Change, c.Recall):
        return True
    # The booking may be only the background to a question, a taxi or a further search.
    if scene.has(c.Ask, c.Thank, c.Bye) or scene.heard.gaps(Gap.QUESTION):
        return False
    if not scene.state.domain:
        return True
    searches_on = scene.searching and before.belief and not scene.own
    return scene.domain.way not in (Way.RIDE, None) and not searches_on


def _by_reference(scene: Scene, reference: str) -> Scene | Outcome:
    if own := [booking for booking in scene.bookings if booking.reference == reference]:
        return opened(scene, own, _lookup(scene))
    if "reference" not in _ways(scene):
        return _leave_it_to_staff(scene, [_OFF], reference)
    booking = scene.world.ledger.find(reference)
    if not booking or not _allows(scene, booking, "reference"):
        return _missed(scene, "reference")
    return opened(scene, [booking], _lookup(scene))


def _by_contact(scene: Scene) -> Scene | Outcome | None:
    """A name and a phone that missed are not tried again until one of them is given anew."""
    customer, world = _customer(scene), scene.world
    tried = _answers_us(scene) and not scene.has(c.Identify)
    if tried or not (customer.name and customer.phone) or "contact" not in _ways(scene):
        return None
    found = world.ledger.find_by_contact(customer.name, customer.phone, since=world.today)
    found = tuple(each for each in found if _allows(scene, each, "contact"))
    confirmed = [each for each in found if each.status == "confirmed"]
    return (
        opened(scene, confirmed or found[-1:], _lookup(scene))
        if found
        else _missed(scene, "contact")
    )


def _ask_how(scene: Scene) -> Outcome:
    """For the reference first, then for a name and a phone, and then no more."""
    ways, state = _ways(scene), replace(_as_it_was(scene), pending=_lookup(scene))
    if "reference" in ways and not _answers_us(scene):
        lead = [NO_BOOKING] * (not scene.has(c.HasBooking))
        remark = "contact" if "contact" in ways else None
        return Outcome([*lead, Action(GENERAL, Act.REQUEST, "reference", remark=remark)], state)
    lacking = [f"customer_{d}" for d in ("name", "phone") if not getattr(_customer(scene), d)]
    ignored = not scene.has(c.Identify) and any(
        a.slot in lacking for a in scene.before.last_actions
    )
    if "contact" in ways and lacking and not ignored:
        return Outcome([Action(GENERAL, Act.REQUEST, s, remark="lookup") for s in lacking], state)
    return _leave_it_to_staff(scene, [_UNFOUND] if ways else [_OFF])


def _ways(scene: Scene) -> set[str]:
    if not scene.caller.may_look_up or scene.state.guesses >= MOST_GUESSES:
        return set()
    served = (scene.world.schema[name] for name in scene.world.sizes)
    return {way for domain in served if domain.way for way in domain.rules.lookup}


def _allows(scene: Scene, booking: Booking, way: str) -> bool:
    domain = scene.world.schema.get(booking.domain)
    return domain is not None and way in domain.rules.lookup


def _customer(scene: Scene) -> Customer:
    return merged(scene.caller.customer, scene.state.customer) or Customer()


def _lookup(scene: Scene) -> Lookup:
    """What they came back for, whether they said so in this turn or before our question."""
    pending = scene.before.pending
    if isinstance(pending, Which):
        return Lookup(pending.purpose)
    earlier = pending if isinstance(pending, Lookup) else Lookup("recall")
    changes = scene.has(c.Change, c.Shift, c.Note)
    purpose: Purpose = "cancel" if scene.has(c.Cancel) else "change" if changes else earlier.purpose
    values = scene.values_said(scene.domain.booking) if changes and scene.state.domain else {}
    if values and any(want.weekly for want in scene.heard.all(c.Want)):
        values[WEEKLY] = "yes"
    if values and any(want.monthly for want in scene.heard.all(c.Want)):
        values[MONTHLY] = "yes"
    steps = {f"{STEP}{shift.field}": str(shift.by) for shift in scene.heard.all(c.Shift)}
    values |= steps
    message = earlier.message or clip(_words(scene), _LONGEST_MESSAGE)
    return Lookup(purpose, message, values or earlier.values)


def _words(scene: Scene) -> str:
    claim = scene.heard.first(c.HasBooking) or scene.heard.first(c.Cancel)
    return claim.text if claim else ""


def _missed(scene: Scene, way: str) -> Outcome:
    missed = Action(GENERAL, Act.RECALL, way)
    scene = replace(scene, state=replace(scene.state, guesses=scene.state.guesses + 1))
    if scene.state.guesses >= MOST_GUESSES:
        return _leave_it_to_staff(scene, [missed])
    state = replace(_as_it_was(scene), pending=_lookup(scene))
    advice = whom_to_ask(scene) if way == "contact" else []
    return Outcome([missed, *advice, Action(GENERAL, Act.REQUEST, "reference")], state)


def _leave_it_to_staff(scene: Scene, lead: list[Action], reference: str | None = None) -> Outcome:
    pending = scene.before.pending
    earlier = pending.message if isinstance(pending, Lookup) else ""
    text = f"{earlier} {_words(scene)}".strip() or f"Asked to {_lookup(scene).purpose} a booking."
    taken = take_message(replace(scene, state=_as_it_was(scene)), text, reference=reference)
    return Outcome([*lead, *taken.actions], taken.state)


def _as_it_was(scene: Scene) -> State:
    """The details that describe an existing booking are no wishes for a new one."""
    before = scene.before
    state = scene.state.unwanted(before.domain)
    return replace(state, belief=before.belief, dates=before.dates, limits=before.limits)
