"""Whether the user asked for a write, and how surely. The policy's `book` is no proof of it."""

from dataclasses import astuple

from dora.dialogue import commands as c
from dora.dialogue.actions import GENERAL, Act, Action
from dora.dialogue.bookings import Booking
from dora.dialogue.coherence import BOUNDS
from dora.dialogue.commands import Gap
from dora.dialogue.frozen import replace
from dora.dialogue.pending import OF_A_BOOKING, Cancellation, Offer, ReadBack, Undoing
from dora.dialogue.scene import Scene
from dora.dialogue.schema import Way

SURE = 0.6
"""The least confidence of an order, and of each of its values, that needs no read-back."""

_SURE_TO_TAKE_BACK = 0.9  # no words vouch for an undo, as "cancel" does for a cancellation
_SURE_NAME = 0.9  # of one that comes with the yes, and so was not read back

_ABOUT_A_VENUE = (Act.INFORM, Act.RECOMMEND, Act.OFFERBOOK, Act.REQUEST, Act.BOOK)
_READ_BACKS = (ReadBack, Cancellation, Undoing)  # details do not answer these
_WRITES = (c.Book, c.Change, c.Cancel, c.Undo, c.Identify, c.Note)


def with_consent(scene: Scene) -> Scene:
    """A wish to book, or only to check, lasts until it is met or withdrawn. So does a doubt."""
    state, domain = scene.state, scene.domain
    if not domain.way:
        return scene
    name = domain.name
    state = replace(state, doubted=False) if scene.switched and state.doubted else state
    if _checks(scene):
        state = replace(state.unwanted(name), checking=name)
    elif _withdraws(scene) or (
        state.checking == name
        and not any(map(state.value, domain.booking))
        and not scene.said
        and scene.has(c.Ask)
    ):
        state = state.unwanted(name)
    elif consents(scene):
        state = replace(state, wanted=tuple(dict.fromkeys((*state.wanted, name))), checking="")
    elif scene.own and state.checking != name and not scene.held(name) and _hints(scene):
        state = replace(state, wanted=tuple(dict.fromkeys((*state.wanted, name))), doubted=True)
    ordering = name in state.wanted or details_given(scene)
    doubted = state.doubted or bool(ordering and _is_doubtful(scene))
    state = replace(state, doubted=doubted or _orders_by_chance(scene))
    return scene if state == scene.state else replace(scene, state=state)


def consents(scene: Scene) -> bool:
    """Whether this turn asks for a booking, or agrees to one."""
    if not scene.domain.way or _checks(scene) or _withdraws(scene):
        return False
    return scene.has(c.Book) or _agrees(scene) or _orders_by_asking(scene)


def is_sure(scene: Scene) -> bool:
    """Whether a write that the turn asks for may go ahead with no read-back."""
    careful = scene.domain.rules.confirm == "always"
    return not (careful or scene.has(c.Unheard, c.Hold) or _is_doubtful(scene))


def says_yes(scene: Scene) -> bool:
    """A plain yes: it changes nothing, leaves nothing unheard and hangs on no question."""
    aside = any(slot != "reference" for _, slot in scene.requests)
    doubts = (
        scene.has(c.Deny, c.Hold, c.Unheard, c.Next, c.Reopen, c.CheckAvailability) or scene.defers
    )
    yes = any(each.confidence >= SURE for each in scene.heard.all(c.Affirm))
    outright = any(each.source == c.OUTRIGHT for each in scene.heard.all(c.Affirm))
    waits = not outright and (aside or _asks_the_faq(scene))
    return yes and not (doubts or scene.switched or waits)


def is_as_read(scene: Scene, booking: Booking) -> bool:
    """A yes is to the version that we asked about, and not to what others have made of it since."""
    pending = scene.before.pending
    asked = isinstance(pending, OF_A_BOOKING) and pending.version
    return not asked or asked == booking.version


def confirms_the_read_back(scene: Scene) -> bool:
    if not isinstance(scene.before.pending, ReadBack) or scene.switched:
        return False
    name, venue = scene.state.domain, scene.world.venue(scene.before.focus.get(scene.state.domain))
    # To name the stylist that we read back changes nothing.
    facts = venue.facts if venue and scene.domain.declared else {}
    moved = any(
        owner == name and facts.get(slot, "").lower() != scene.state.value(slot)
        for owner, slot in scene.changed
    )
    given = zip(astuple(scene.before.customer), astuple(scene.state.customer), strict=True)
    moved = moved or any(old and old != new for old, new in given)  # a correction is no yes
    ordered = any(order.confidence >= SURE for order in scene.heard.all(c.Book))
    ordered = ordered and not scene.has(c.Deny, c.Hold, c.Unheard)
    names = (each for each in scene.heard.all(c.Identify) if each.detail == "name")
    unheard = not scene.before.customer.name and any(n.confidence < _SURE_NAME for n in names)
    return not (moved or unheard) and (says_yes(scene) or ordered)


def objects(scene: Scene) -> bool:
    """Whether the turn is a no, and not only an answer that begins with one."""
    domain = scene.domain
    known = scene.before.belief.get(domain.name, {})
    said = scene.among(scene.said, tuple(domain.slots))
    answers = said and all(slot in domain.details and slot not in known for slot in said)
    return scene.has(c.Deny) and not (answers and scene.followed(Act.REQUEST))


def details_given(scene: Scene) -> list[str]:
    refused = {(each.domain, each.field) for each in scene.invalid}
    return scene.among(scene.said | refused, (*scene.domain.details, "rooms"))


def leaves_it_to_us(scene: Scene) -> bool:
    """ "You pick", or "I don't mind" from somebody who has already said what they want."""
    slots, state = scene.domain.search, scene.state
    said = scene.among(scene.said, slots)
    indifferent = said and not any(map(state.value, said))
    return scene.defers or bool(indifferent and any(map(state.value, slots)))


def _checks(scene: Scene) -> bool:
    """Asking whether there is room is no consent, nor is an answer to what we ask meanwhile."""
    if scene.has(c.CheckAvailability) and not scene.has(c.Book):
        return True
    if scene.before.checking != scene.state.domain or scene.switched:
        return False
    answers = details_given(scene) or scene.among(scene.said, scene.domain.search)
    asked = scene.followed(Act.REQUEST, Act.SELECT, Act.ALTERNATIVE, Act.NOBOOK)
    agrees = scene.followed(Act.OFFERBOOK) and not scene.changed and scene.has(c.Affirm)
    agrees = agrees or (scene.accepted and scene.has(c.Book) and not scene.has(c.Want))
    return bool(answers or scene.accepted) and (asked or not scene.has(c.Book)) and not agrees


def _withdraws(scene: Scene) -> bool:
    if scene.has(c.Hold, c.Cancel, c.Undo):
        return True
    goes_on = scene.has(c.Book, c.Next, c.Reopen, c.Change, c.Identify, c.Note) or scene.said
    asked = any(
        a.act is Act.REQUEST and a.domain == GENERAL and a.slot for a in scene.before.last_actions
    )
    return (scene.has(c.Bye) or (scene.has(c.Deny) and not asked)) and not (
        goes_on or scene.invalid
    )


def _hints(scene: Scene) -> bool:
    """On a business's own site, a day or a party can only be for a booking."""
    return bool(details_given(scene) or scene.has(c.Soonest)) and not scene.has(c.Ask, c.HasBooking)


def _agrees(scene: Scene) -> bool:
    """A yes to an offer to book, the details that it needs, or asking for its reference."""
    domain, asked = scene.domain, {slot for _, slot in scene.requests}
    if not details_given(scene):
        return _takes_the_offer(scene, asked)
    if scene.has(c.Affirm) or "reference" in asked:
        return True
    questioned = any(
        action.act is Act.REQUEST and action.domain == domain.name and action.slot in domain.booking
        for action in scene.before.last_actions
    )
    # After a booking, we may have asked for the sake of a change.
    questioned = questioned and (domain.name in scene.before.wanted or not scene.bookings)
    searched = set(scene.among(scene.said, domain.search)) - {"day", domain.label}
    moved = domain.timetabled and scene.among(scene.changed, ("day",)) and not scene.accepted
    searches_on = searched or moved or scene.has(c.Change, c.Shift)
    offered = scene.followed(Act.OFFERBOOK) and not isinstance(scene.before.pending, _READ_BACKS)
    invited = questioned or scene.followed(Act.NOBOOK) or (offered and not searches_on)
    return invited and not objects(scene)


def _takes_the_offer(scene: Scene, asked: set[str]) -> bool:
    name = scene.state.domain
    if scene.among(scene.changed, scene.domain.search) and not scene.accepted:
        return False
    awaited = name in scene.before.wanted and not scene.held(name)
    if "reference" in asked and not scene.held(name):
        spoken_of = scene.followed(*_ABOUT_A_VENUE) and name in scene.state.focus
        return awaited or (scene.has(c.Affirm) and spoken_of)
    # A yes to "anything else?" is no yes to a booking.
    closed = scene.has(c.Thank) or Action(GENERAL, Act.REQMORE) in scene.before.last_actions
    return (scene.followed(Act.OFFERBOOK) or (awaited and not closed)) and says_yes(scene)


def _orders_by_asking(scene: Scene) -> bool:
    """A ride is not searched for, so to ask for one is to order it; but not to ask its fare."""
    name = scene.state.domain
    enquires = scene.heard.gaps(Gap.QUESTION) or (name, "price") in scene.requests
    if scene.domain.way is not Way.RIDE or enquires or _asks_the_faq(scene):
        return False
    begins = scene.switched and not scene.requests and not scene.held(name)
    return begins or bool(details_given(scene))


def _asks_the_faq(scene: Scene) -> bool:
    return any(ask.entry for ask in scene.heard.all(c.Ask))


def _orders_by_chance(scene: Scene) -> bool:
    """A step from nothing, or a yes to nothing, may lead into an order that was never asked for."""
    if scene.has(c.Book) or scene.state.domain in scene.before.wanted:
        return False
    stray = scene.has(c.Affirm) and scene.followed(Act.BOOK, Act.CHANGE) and details_given(scene)
    return bool((scene.has(c.Shift) and scene.invalid) or (stray and not scene.before.pending))


def _takes_it_on_other_terms(scene: Scene) -> bool:
    """Offered another venue, "book it a week later" may mean the one that was refused."""
    before, name = scene.before, scene.state.domain
    if not (scene.accepted and isinstance(before.pending, Offer) and scene.followed(Act.NOBOOK)):
        return False
    moved = set(scene.among(scene.changed, scene.domain.details)) - before.pending.values.keys()
    elsewhere = scene.state.focus.get(name) != before.focus.get(name)
    return elsewhere and any(before.value(slot, name) for slot in moved)


def _is_doubtful(scene: Scene) -> bool:
    domain = scene.domain
    # An order that answers our offer, or that is for a ride, rests on more than its own words.
    invited = domain.way is Way.RIDE or _agrees(scene)
    recorded = (*domain.booking, domain.label, "rooms")
    for command in scene.heard.commands:
        matters = (
            isinstance(command, c.Wish)
            and command.field in (*recorded, *BOUNDS * isinstance(command, c.Want))
            and command.domain == domain.name
        )
        matters = matters and (not isinstance(command, c.Copy) or command.source != c.MODEL)
        if (
            matters
            or (isinstance(command, _WRITES) and not (invited and isinstance(command, c.Book)))
        ) and command.confidence < SURE:
            return True
        if isinstance(command, c.Undo) and command.confidence < _SURE_TO_TAKE_BACK:
            return True
    if _takes_it_on_other_terms(scene):
        return True
    loose = any(not each.field for each in scene.heard.gaps(Gap.VALUE, Gap.RIVAL))
    return loose or (
        scene.has(c.HasBooking)
        and not scene.held(domain.name)
        and domain.way is not Way.RIDE
        and not scene.before.wanted
    )
