"""Makes a booking the subject of a turn that was heard before the booking was known."""

from collections.abc import Iterator, Sequence

from dora.dialogue import commands as c
from dora.dialogue.bookings import Booking, Customer
from dora.dialogue.commands import Heard
from dora.dialogue.desk.held import ask_which
from dora.dialogue.desk.holds import minutes
from dora.dialogue.desk.orders import MOST_OPENED, holding, in_hand
from dora.dialogue.frozen import replace
from dora.dialogue.pending import OF_A_BOOKING, Lookup, Purpose
from dora.dialogue.scene import Outcome, Scene
from dora.dialogue.searching import search
from dora.dialogue.tracking import apply

WEEKLY, MONTHLY = "weekly", "monthly"
"""Among a lookup's values, they say that the day was given only by its weekday, or its number."""

STEP = "+"
"""It begins the key of a slot that is to be shifted, and not set."""

_PURPOSES: dict[Purpose, type[c.Command]] = {
    "cancel": c.Cancel,
    "change": c.Change,
    "recall": c.Recall,
}


def recalled(purpose: Purpose) -> c.Command:
    """What they asked for before our question. It is old, so it leads only to a read-back."""
    return _PURPOSES[purpose](confidence=c.DOUBTFUL, source="answer")


def opened(scene: Scene, bookings: Sequence[Booking], lookup: Lookup) -> Scene | Outcome:
    """The turn once its booking is found, or a question if several are."""
    new = not set(scene.state.opened).issuperset(booking.reference for booking in bookings)
    state = replace(scene.state, opened=in_hand(scene.state, bookings))
    # A name and a number that find a booking are not new details for it.
    scene = replace(scene, state=replace(state, customer=Customer()) if new else state)
    pending = scene.before.pending
    if isinstance(pending, OF_A_BOOKING) and pending.reference != bookings[0].reference:
        scene = replace(scene, before=replace(scene.before, pending=None))  # they have moved on
    if len(bookings) > 1:
        scene = replace(scene, state=replace(scene.state, domains=(bookings[0].domain,)))
        return ask_which(scene, bookings[-MOST_OPENED:], lookup.purpose)
    commands = list(_about(scene, bookings[0], lookup, new=new))
    if not any(isinstance(each, c.Change | c.Shift) for each in commands):
        # Their day and time only describe it.
        counts = [each for each in commands if _corrects(each, bookings[0], scene)]
        loose = any(isinstance(each, c.Unheard) and not each.field for each in commands)
        commands = [each for each in commands if not isinstance(each, c.Wish | c.Unheard)]
        commands += [c.Unheard(gap=c.Gap.RIVAL)] * loose  # so that a write is read back
        if counts:
            commands = [each for each in commands if not isinstance(each, c.Recall)]
            commands += [*counts, recalled("change")]
    commands = [each for each in commands if not _says_which(each, bookings[0], scene)]
    return adopted(replace(scene, heard=Heard(commands=tuple(commands))), bookings[0])


def _says_which(command: c.Command, booking: Booking, scene: Scene) -> bool:
    """Beside another service, "on Friday evening" only describes a booking that is then."""
    starts, wants = minutes(booking.details.get("time")), scene.heard.all(c.Want)
    if (
        not isinstance(command, c.Want)
        or not command.bound
        or command.field != "time"
        or not starts
    ):
        return False
    swaps = any(w.field == scene.domain.label and w.values[0] != booking.venue for w in wants)
    return swaps and (command.bound.least or 0) <= starts <= (command.bound.most or starts)


def _corrects(command: c.Command, booking: Booking, scene: Scene) -> bool:
    """ "It's only three of us now" asks for a change, though it does not say so."""
    if not isinstance(command, c.Want) or scene.has(c.Cancel, c.Undo, c.Message):
        return False
    return command.field == "people" and command.values[0] != booking.details.get("people")


def adopted(scene: Scene, booking: Booking) -> Scene:
    """The turn again, as if the booking had been the subject all along."""
    name, world = booking.domain, scene.world
    before = replace(holding(scene, scene.before, booking), domains=(name,))
    before = before if scene.before.domain == name else replace(before, pending=None)
    known = (*world.schema[name].slots, *world.schema[name].fields, "rooms")
    commands = [
        replace(each, domain=name) if isinstance(each, c.Wish | c.Ask) else each
        for each in scene.heard.commands
        if not isinstance(each, c.Wish) or each.field in known
        if each.source != c.STATE
    ]
    applied = apply(before, Heard((name,), tuple(commands)), world.schema, world.now)
    state = replace(applied.state, opened=scene.state.opened, customer=scene.state.customer)
    return search(replace(applied, state=state), world, scene.caller)


def _about(scene: Scene, booking: Booking, lookup: Lookup, *, new: bool) -> Iterator[c.Command]:
    yield c.Pick(reference=booking.reference, source="ledger")
    if booking.status == "cancelled" and not scene.has(c.Undo, c.Message):
        yield c.Recall(source="ledger")
        return
    if not scene.has(c.Cancel, c.Change, c.Undo, c.Message, c.Shift):
        yield recalled(lookup.purpose)
        for slot in sorted(lookup.values.keys() - {WEEKLY, MONTHLY}):
            if slot.startswith(STEP):
                by, field = int(lookup.values[slot]), slot.removeprefix(STEP)
                yield c.Shift(domain=booking.domain, field=field, by=by, source="answer")
                continue
            yield c.Want(
                domain=booking.domain,
                field=slot,
                values=(lookup.values[slot],),
                weekly=WEEKLY in lookup.values,
                monthly=MONTHLY in lookup.values,
                source="answer",
            )
    spent = (c.Book, c.Affirm, c.Deny, *[c.Identify] * new)
    yield from (each for each in scene.heard.commands if not isinstance(each, spent))
