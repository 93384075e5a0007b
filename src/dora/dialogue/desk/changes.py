"""Whether a turn changes a booking, and which. `amending` then makes the change."""

from dora.dialogue import commands as c
from dora.dialogue.actions import GENERAL, Act, Action
from dora.dialogue.bookings import Booking
from dora.dialogue.desk import consent
from dora.dialogue.desk.adopting import adopted
from dora.dialogue.desk.amending import amend, open_amendment
from dora.dialogue.desk.held import ask_which, is_over, meant
from dora.dialogue.desk.orders import holding, read_booking
from dora.dialogue.frozen import replace
from dora.dialogue.pending import Amendment
from dora.dialogue.scene import Outcome, Scene


def change(scene: Scene) -> Outcome | None:
    name, amendment = scene.state.domain, open_amendment(scene)
    ordering = name in scene.before.wanted and not amendment and not scene.has(c.HasBooking)
    ordering = ordering and not any(pick.reference for pick in scene.heard.all(c.Pick))
    if ordering or not (held := scene.held(name)):
        return None
    bookings = [b for b in held if amendment and b.reference == amendment.reference]
    bookings = bookings or meant(scene, by_details=False) or held
    booking = bookings[-1]
    if amendment and scene.has(c.Deny, c.Hold) and not scene.has(c.Wish):
        return _unchanged(scene, booking)
    if not _is_a_change(scene, booking, amendment):
        return None
    if bookings[1:] and not scene.followed(Act.BOOK, Act.CHANGE):
        return ask_which(scene, bookings, "change")
    if is_over(scene, booking):
        return Outcome([Action(GENERAL, Act.RECALL, "past")], scene.state.unwanted(name))
    checking = scene.state.checking
    scene = adopted(scene, booking)
    if not scene.venue and scene.among(scene.changed, scene.domain.search):
        return None  # repair says that nothing matches
    return amend(
        replace(scene, state=replace(scene.state.unwanted(name), checking=checking)), booking
    )


def _unchanged(scene: Scene, booking: Booking) -> Outcome:
    state = holding(scene, replace(scene.state.unwanted(booking.domain), note=""), booking)
    asked = scene.has(c.Recall, c.Undo) or any(slot == "reference" for _, slot in scene.requests)
    again = read_booking(scene, Act.RECALL, booking) if asked else []
    return Outcome([Action(GENERAL, Act.NOTED, "unchanged"), *again], state)


def _is_a_change(scene: Scene, booking: Booking, amendment: Amendment | None) -> bool:
    """Whether the turn is about this booking, and not about a further one."""
    on_it = scene.before.focus.get(booking.domain, booking.venue_id) == booking.venue_id
    named = scene.domain.declared and (booking.domain, scene.domain.label) in scene.said
    further = (
        named
        and scene.has(c.Book)
        and scene.state.value(scene.domain.label) != booking.venue.lower()
    )
    # The step of "a shave too, the next day" only says when.
    if scene.has(c.Change, c.Reopen) or (scene.has(c.Shift) and not further):
        return bool(_details(scene) or on_it or named) and not _searches_anew(scene)
    if amendment and _goes_on(scene, amendment):
        return True
    if not on_it or (scene.has(c.Next) and not (_steps(scene) or scene.has(c.CheckAvailability))):
        return False
    searched = scene.among(scene.changed, scene.domain.searchable)
    if scene.has(c.Note) or any(each.detail != "reference" for each in scene.heard.all(c.Identify)):
        return not (scene.has(c.Book) and (_details(scene) or searched))
    moves = _details(scene) or _steps(scene) or searched or scene.has(c.CheckAvailability)
    return bool(moves) and not _is_a_further_one(scene, booking)


def _details(scene: Scene) -> list[str]:
    return consent.details_given(scene) or scene.among(scene.said, scene.domain.booking)


def _steps(scene: Scene) -> bool:
    """To an earlier or a later departure or time."""
    moves = {each.towards for each in scene.heard.all(c.Next)}
    timed = scene.domain.timetabled or "time" in scene.domain.slots
    return timed and bool(moves & {c.Towards.EARLIER, c.Towards.LATER})


def _searches_anew(scene: Scene) -> bool:
    """ "Make it Chinese instead" changes the search. To name a venue moves the booking."""
    domain = scene.domain
    searched = scene.among(scene.changed, domain.searchable)
    by_row = domain.timetabled or domain.declared or domain.label in searched or scene.accepted
    return bool(searched) and not by_row


def _goes_on(scene: Scene, amendment: Amendment) -> bool:
    """Whether the turn answers our question about the change, or leaves it open."""
    if _details(scene):
        return scene.has(c.Affirm) or not scene.has(c.Book) or scene.followed(Act.NOBOOK)
    waits = amendment.stage != "asking" and scene.has(c.Ask, c.Thank, c.Book)
    return waits or scene.accepted or scene.has(c.Affirm, c.Note)


def _is_a_further_one(scene: Scene, booking: Booking) -> bool:
    domain = scene.domain
    searched = scene.among(scene.changed, domain.searchable)
    another_day = scene.state.dates.get(domain.name, booking.date) != booking.date
    another_journey = scene.among(scene.changed, domain.required)
    another_venue = searched and not domain.timetabled and domain.rules.holds not in searched
    plainly = scene.has(c.Book) or another_day or scene.followed(Act.OFFERBOOK)
    ordered = (consent.consents(scene) and plainly) or (scene.state.checking and another_day)
    return bool(ordered or another_journey or another_venue)
