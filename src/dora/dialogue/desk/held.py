"""Bookings that exist: reading them back, cancelling them, and undoing the last write."""

import datetime as dt
from collections.abc import Sequence

from dora.dialogue import commands as c
from dora.dialogue.actions import GENERAL, Act, Action
from dora.dialogue.bookings import Booking, Order, Refusal
from dora.dialogue.commands import Gap
from dora.dialogue.desk import consent
from dora.dialogue.desk.orders import diary_of, read_booking, written
from dora.dialogue.frozen import replace
from dora.dialogue.pending import Amendment, Cancellation, Purpose, ReadBack, Undoing, Which
from dora.dialogue.scene import Outcome, Scene
from dora.dialogue.text import fold

NO_BOOKING = Action(GENERAL, Act.RECALL)
_MOST_READ = 8
_WRITES = (Act.BOOK, Act.CHANGE, Act.CANCEL)


def meant(scene: Scene, *, by_details: bool) -> list[Booking]:
    """The confirmed bookings that the turn points at: by reference, venue or details."""
    state, domain = scene.state, scene.domain
    references = {pick.reference for pick in scene.heard.all(c.Pick)}
    if quoted := [booking for booking in scene.held() if booking.reference in references]:
        return quoted
    tests = (
        {domain.label: state.value(domain.label)}
        if (domain.name, domain.label) in scene.said
        else {}
    )
    tests |= {s: state.value(s) for s in scene.among(scene.said, domain.booking) if by_details}
    return [
        booking
        for booking in scene.held(domain.name)
        if tests
        and all(
            fold({domain.label: booking.venue, **booking.details}.get(s, "")) == fold(v or "")
            for s, v in tests.items()
        )
    ]


def is_over(scene: Scene, booking: Booking) -> bool:
    return booking.date + dt.timedelta(int(booking.details.get("stay", 0))) < scene.world.today


def ask_which(scene: Scene, bookings: Sequence[Booking], purpose: Purpose) -> Outcome:
    shown = bookings[-_MOST_READ:]
    actions = [action for each in shown for action in read_booking(scene, Act.RECALL, each)]
    actions += [Action(shown[-1].domain, Act.SELECT, "booking", each.reference) for each in shown]
    pending = Which(purpose, tuple(each.reference for each in shown))
    return Outcome(actions, replace(scene.state, pending=pending))


def cancel(scene: Scene) -> Outcome | None:
    pending, order, name = scene.before.pending, scene.heard.first(c.Cancel), scene.state.domain
    if isinstance(pending, Cancellation):
        if order and order.confidence <= c.DOUBTFUL and scene.has(c.Deny):
            order = None  # a no to our question has none of the words that cancel
        proposed = [b for b in scene.held() if b.reference == pending.reference]
        again = order and not (scene.switched or scene.said or scene.has(c.Deny, c.Pick))
        if proposed and (again or (consent.says_yes(scene) and not scene.said)):
            act = _cancel if consent.is_as_read(scene, proposed[0]) else _ask_to_cancel
            return act(scene, proposed[0], every=pending.every)
        if proposed and scene.has(c.Deny, c.Hold, c.Undo) and not (order or scene.said):
            return Outcome([Action(GENERAL, Act.NOTED, "unchanged")], scene.state)
        asks = scene.has(c.Ask, c.Recall, c.HasBooking, c.Affirm) or scene.heard.gaps(Gap.QUESTION)
        if proposed and asks and not (order or scene.said or scene.switched):  # it is still open
            return _ask_to_cancel(scene, proposed[0], every=pending.every)
    if not order:
        return None
    unmade = name in scene.before.wanted or isinstance(pending, ReadBack) or scene.before.checking
    if unmade and not scene.has(c.HasBooking, c.Pick) and not (order.every and scene.held()):
        return Outcome([Action(GENERAL, Act.NOBOOK)], replace(scene.state.unwanted(name), note=""))
    held = [booking for booking in scene.held() if not is_over(scene, booking)]
    if not held:
        last = scene.bookings[-1:]
        over = [Action(GENERAL, Act.RECALL, "past")] if scene.held() else []
        return Outcome(
            over or (read_booking(scene, Act.CANCEL, last[0]) if last else [NO_BOOKING]),
            scene.state,
        )
    pointed = [booking for booking in meant(scene, by_details=True) if booking in held]
    choices = pointed or [booking for booking in held if booking.domain == name]
    if len(choices) > 1 and not order.every:
        if not scene.followed(*_WRITES):
            return ask_which(scene, choices, "cancel")
        return _ask_to_cancel(scene, choices[-1], every=False)
    described_another = scene.changed and not pointed
    plain = consent.is_sure(scene) and (choices or order.every) and not described_another
    booking = (choices or held)[-1]
    sure = plain and scene.world.schema[booking.domain].rules.confirm != "always"
    return (_cancel if sure else _ask_to_cancel)(scene, booking, every=order.every)


def recall(scene: Scene) -> Outcome | None:
    order, name = scene.heard.first(c.Recall), scene.state.domain
    if not order and all(slot != "reference" for _, slot in scene.requests):
        return None
    pointed = scene.has(c.Pick) and meant(scene, by_details=False)
    awaited = name in scene.state.wanted and not scene.held()
    booked = any(booking.venue_id == scene.state.focus.get(name) for booking in scene.held())
    new = scene.among(scene.changed, scene.domain.booking) and not scene.has(c.HasBooking)
    if not pointed and (awaited or new or (consent.consents(scene) and not booked)):
        return None
    state = replace(scene.state, wanted=scene.before.wanted)
    # To ask for a reference is about the booking in hand. "What have I got booked?" is about all.
    one = scene.requests and not (order and order.every)
    own = meant(scene, by_details=False) or (scene.held(name) if one else [])
    if bookings := sorted(own or scene.held(), key=lambda booking: booking.date)[-_MOST_READ:]:
        return Outcome(
            [a for each in bookings for a in read_booking(scene, Act.RECALL, each)], state
        )
    if scene.bookings:
        return Outcome(read_booking(scene, Act.CANCEL, scene.bookings[-1]), state)
    return None if scene.searching else Outcome([NO_BOOKING], state)


def undo(scene: Scene) -> Outcome | None:
    """The version before the last write. Only straight after that write does it need no yes."""
    pending, ledger = scene.before.pending, scene.world.ledger
    agreed = isinstance(pending, Undoing) and (consent.says_yes(scene) or scene.has(c.Undo))
    if isinstance(pending, Undoing) and not agreed and scene.has(c.Deny, c.Hold):
        return Outcome([Action(GENERAL, Act.NOTED, "unchanged")], scene.state)
    # On hearing its price, "forget it" is about the booking, since we have offered nothing.
    told = all(action.act is Act.INFORM for action in scene.before.last_actions)
    told = told and scene.own and bool(scene.before.opened) and not scene.before.wanted
    regrets = scene.has(c.Hold) and (told or scene.followed(Act.BOOK)) and not scene.said
    if not (agreed or regrets or scene.has(c.Undo)):
        return None
    # A booking that was cancelled elsewhere is read back with `cancel` too.
    written_last = ledger.latest(scene.state.conversation)
    fresh = any(action.act in _WRITES for action in scene.before.last_actions) and (
        scene.bookings[-1:] == (written_last,)
    )
    if isinstance(pending, ReadBack | Amendment) or (scene.before.wanted and not fresh):
        kept = (
            Action(GENERAL, Act.NOTED, "unchanged")
            if isinstance(pending, Amendment)
            else Action(GENERAL, Act.NOBOOK)
        )
        return Outcome([kept], scene.state)
    references = [pick.reference for pick in scene.heard.all(c.Pick) if pick.reference]
    references += (
        [pending.reference]
        if isinstance(pending, Undoing)
        else scene.state.opened[-1:] * (not fresh)
    )
    latest = ledger.find(references[0]) if references else written_last
    before = (
        ledger.previous(latest.reference)
        if latest and latest.domain in scene.world.schema
        else Refusal.NOTHING
    )
    if not latest or isinstance(before, Refusal):
        reason = "staff" if before is Refusal.STAFF else "nothing"
        return Outcome([Action(GENERAL, Act.UNDO, reason)], scene.state)
    venue = scene.world.venue(before.venue_id)
    refusal = None if before.status == "cancelled" else Refusal.GONE
    if refusal and venue:
        replacing = latest.reference if latest.status == "confirmed" else None
        refusal = diary_of(scene).refusal(
            Order(venue, before.date, before.details), replacing=replacing
        )
    sure = scene.has(c.Undo) and fresh and consent.is_sure(scene) and not scene.changed
    if not refusal and (agreed or sure) and consent.is_as_read(scene, latest):
        result = ledger.undo(latest.reference, scene.origin)
        if not isinstance(result, Refusal):
            return undone(scene, result, was=latest)
        refusal = result
    facts = [a for a in read_booking(scene, Act.OFFERBOOK, before) if a.slot != "reference"]
    if refusal:
        actions = [
            *(replace(a, act=Act.NOBOOK) for a in facts),
            Action(before.domain, Act.NOBOOK, "reason", refusal),
        ]
        return Outcome(
            [*actions, *[Action(GENERAL, Act.UNDO, "kept")] * (latest.status == "confirmed")],
            scene.state,
        )
    if before.status == "cancelled":
        return _ask_to_cancel(scene, latest, every=False)
    question = [*facts, Action(before.domain, Act.OFFERBOOK, "undo")]
    return Outcome(
        question, replace(scene.state, pending=Undoing(latest.reference, latest.version))
    )


def undone(scene: Scene, booking: Booking, *, was: Booking | None = None) -> Outcome:
    act = Act.CANCEL if booking.status == "cancelled" else Act.CHANGE
    outcome = written(scene, Act.BOOK if was and was.status == "cancelled" else act, booking)
    return replace(outcome, actions=[Action(GENERAL, Act.UNDO), *outcome.actions])


def _cancel(scene: Scene, booking: Booking, *, every: bool) -> Outcome:
    """A request writes once, so that its retry is safe. Further bookings wait for a yes."""
    rest = [other for other in scene.held() if other != booking and not is_over(scene, other)]
    done = written(scene, Act.CANCEL, scene.world.ledger.cancel(booking.reference, scene.origin))
    if not (every and rest):
        return done
    question = _ask_to_cancel(replace(scene, state=done.state), rest[-1], every=True)
    return Outcome([*done.actions, *question.actions], question.state, done.booking)


def _ask_to_cancel(scene: Scene, booking: Booking, *, every: bool) -> Outcome:
    question = [Action(booking.domain, act, "cancel") for act in (Act.OFFERBOOK, Act.REQUEST)]
    state = replace(scene.state, pending=Cancellation(booking.reference, every, booking.version))
    known = scene.followed(Act.RECALL) and scene.held() == [booking]  # we have just read it
    careful = scene.world.schema[booking.domain].rules.confirm == "always"
    known = known and not careful and consent.is_as_read(scene, booking)
    facts = [] if known else read_booking(scene, Act.RECALL, booking)
    return Outcome([*facts, *question], state)
